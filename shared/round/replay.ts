import type { Status } from '../choices'
import { AppError } from '../errors'
import { GAMES } from '../games'
import type { Outcome, Play } from '../games/game'
import { alphabetOf, keysIn, upper, type Alphabet } from '../language/alphabet'
import { LIMITS } from '../limits'
import type { Guess, Round } from '../records'
import { hasKeyFor } from './first-words'
import { isOwn, MATCH_OWNER } from './player'

export interface Progress {
  status: Status
  misses: number
  /** One for each guess, up to the one that ended the round. */
  outcomes: Outcome[]
  play: Play
}

export const alphabetOfRound = ({ puzzle, rulesVersion }: Pick<Round, 'puzzle' | 'rulesVersion'>): Alphabet =>
  alphabetOf(puzzle, rulesVersion)

/** Of all rounds with the same slot, one is in view. A match keeps each of its rounds there, for the scores. */
export const slotOf = ({ playerId, game, match }: Pick<Round, 'playerId' | 'game' | 'match'>): string =>
  match ? `match ${game} ${match.number}` : `${playerId} ${game}`

/** Replays a round. Everything that the app shows or counts follows from this. */
export function progressOf(round: Round): Progress {
  const { game, puzzle, guesses, gaveUp } = round
  const play = GAMES[game].play(puzzle, alphabetOfRound(round))
  const losingMiss = GAMES[game].losingMiss?.(puzzle)
  const outcomes: Outcome[] = []
  let misses = 0
  for (const guess of guesses) {
    const outcome = play.guess(guess)
    outcomes.push(outcome)
    if (!outcome.hit) misses++
    if (play.solved()) return { status: 'won', misses, outcomes, play }
    if (misses === losingMiss) return { status: 'lost', misses, outcomes, play }
  }
  return { status: gaveUp ? 'given-up' : 'open', misses, outcomes, play }
}

export const isOpen = (round: Round): boolean => progressOf(round).status === 'open'

/** A player's own round on which they have not begun. Nothing is lost when it is dealt again. */
export const isUntouched = (round: Round): boolean =>
  isOwn(round) && round.guesses.length === 0 && isOpen(round)

export const lastActivity = (round: Round): string =>
  round.gaveUp?.at ?? round.guesses.at(-1)?.at ?? round.startedAt

/** Giving up shows the secret, so a daily puzzle or a list's or a run's word then counts even without a guess. */
export const leavesRecord = ({ guesses, puzzle, gaveUp }: Round): boolean =>
  guesses.length > 0 || (Boolean(puzzle.day ?? puzzle.list ?? puzzle.run) && gaveUp?.how === 'asked')

export function requireOpen(round: Round): void {
  if (!isOpen(round)) throw new AppError('roundOver')
}

const withGuess = (round: Round, guess: Guess): Round => ({ ...round, guesses: [...round.guesses, guess] })

export function makeGuess(round: Round, input: string, at: string): Round {
  requireOpen(round)
  const game = GAMES[round.game]
  const alphabet = alphabetOfRound(round)
  const text = game.parseGuess(input, alphabet)
  if (!hasKeyFor(round.puzzle, text)) throw new AppError('guessHasNoKey', { text })
  if (round.guesses.length >= LIMITS.guesses) throw new AppError('tooManyGuesses', { limit: LIMITS.guesses })
  // By its keys, or Strasse would use up Straße.
  const spelled = (guess: string) => (game.takesWords ? keysIn(guess, alphabet).join('') : guess)
  if (round.guesses.some((guess) => !guess.solve && spelled(guess.text) === spelled(text))) {
    throw new AppError('alreadyGuessed', {
      text: game.takesWords ? `"${text}"` : upper(text, round.puzzle.language),
    })
  }
  return withGuess(round, { text, at })
}

export function guessAnswer(round: Round, input: string, at: string): Round {
  requireOpen(round)
  const { solving } = GAMES[round.game]
  if (!solving) throw new AppError('cannotSolve')
  const alphabet = alphabetOfRound(round)
  const text = solving.parse(input, alphabet)
  const tried = (guess: Guess): boolean => guess.solve === true && solving.isSame(text, guess.text, alphabet)
  if (round.guesses.some(tried)) throw new AppError('alreadyGuessed', { text: `"${text}"` })
  return withGuess(round, { text, at, solve: true })
}

export function giveUp(round: Round, how: 'asked' | 'replaced', at: string): Round {
  requireOpen(round)
  return { ...round, gaveUp: { at, how } }
}

export function withHint(round: Round): Round {
  requireOpen(round)
  const { hintTurns = [], guesses } = round
  return hintTurns.includes(guesses.length) ? round : { ...round, hintTurns: [...hintTurns, guesses.length] }
}

export function withClue(round: Round): Round {
  requireOpen(round)
  if (!round.puzzle.clue && !round.puzzle.picture) throw new AppError('noClue')
  return { ...round, clueTurn: round.clueTurn ?? round.guesses.length }
}

/** The round as it stood after `turn` guesses. */
export function rewind(round: Round, turn: number): Round {
  const clueTurn = round.clueTurn !== undefined && round.clueTurn <= turn ? round.clueTurn : undefined
  return { ...round, guesses: round.guesses.slice(0, turn), gaveUp: undefined, clueTurn }
}

/** Whether a round from a file could have been played under the rules. */
export function obeysRules(round: Round): boolean {
  const { game, puzzle, guesses } = round
  const alphabet = alphabetOfRound(round)
  const { parseSecret, parseGuess, solving, points } = GAMES[game]
  const texts = guesses.filter((guess) => !guess.solve).map((guess) => guess.text)
  try {
    if (parseSecret(puzzle.secret, alphabet) !== puzzle.secret) return false
    if (texts.some((text) => !alphabet.letters.includes(text) && parseGuess(text, alphabet) !== text))
      return false
  } catch (error) {
    if (error instanceof AppError) return false
    throw error
  }
  const { match, playerId } = round
  if (match && (!points || playerId !== MATCH_OWNER || match.number > match.rounds)) return false
  if (!texts.every((text) => hasKeyFor(puzzle, text))) return false
  if (new Set(texts).size < texts.length || (texts.length < guesses.length && !solving)) return false
  if ([...(round.hintTurns ?? []), round.clueTurn ?? 0].some((turn) => turn > guesses.length)) return false
  const { status, outcomes } = progressOf(round)
  return outcomes.length === guesses.length && (!round.gaveUp || status === 'given-up')
}
