import type { Status } from '../choices'
import { GAMES, type GameId } from '../games'
import type { Outcome } from '../games/game'
import type { Puzzle, Round } from '../records'
import { isMatchRound, matchViewOf, type MatchView } from './match'
import { alphabetOfRound, progressOf, rewind } from './replay'
import { awaitsRetyping } from './retyping'

export interface Tile {
  /** Null while hidden. */
  text: string | null
  /** `given` is a non-letter; `missed` is a letter shown only because the round is over. */
  state: 'hidden' | 'found' | 'given' | 'missed'
}

export interface Key {
  letter: string
  state: 'free' | 'hit' | 'miss' | 'out'
}

export interface GuessView extends Outcome {
  text: string
  solve: boolean
  hinted: boolean
}

/** What the player may see of a round. While it is open, nothing here gives the secret away. */
export interface RoundView extends Pick<
  Puzzle,
  'language' | 'source' | 'category' | 'list' | 'day' | 'run' | 'level'
> {
  id: string
  game: GameId
  playerId: string
  rulesVersion: Round['rulesVersion']
  status: Status
  turn: number
  tiles: Tile[]
  keys: Key[]
  guesses: GuessView[]
  boardText: string
  guessedText: string
  misses: number
  missesAllowed?: number
  missesLeft?: number
  /** This many more misses lose. */
  missesToLose?: number
  /** A hint was given for the guess to come. */
  hinted: boolean
  /** It has only a few keys, and shows its picture from the start. */
  firstWords?: true
  hasClue: boolean
  clue?: { text?: string; picture?: string }
  /** Once the round is over, or all along in a game that shows it. */
  secret?: string
  /** The word was spelled wrongly, and is yet to be typed rightly. */
  toRetype?: true
  match?: MatchView
}

/** A match's scores count those of its earlier rounds that are among `others`. */
export function viewOf(round: Round, others?: readonly Round[]): RoundView {
  const { id, game, playerId, puzzle } = round
  const { language, source, category, list, day, run, level, fewKeys, picture } = puzzle
  const rules = GAMES[game]
  const alphabet = alphabetOfRound(round)
  const { status, misses, outcomes, play } = progressOf(round)

  const guesses = outcomes.map((outcome, turn): GuessView => {
    const { text = '', solve = false } = round.guesses[turn] ?? {}
    return { ...outcome, text, solve, hinted: round.hintTurns?.includes(turn) ?? false }
  })
  const tried = new Map(guesses.filter((guess) => !guess.solve).map((guess) => [guess.text, guess.hit]))

  const written = alphabet.tiles(puzzle.secret).map((text, index): Tile => {
    const keys = alphabet.keysFor(text)
    if (keys.length === 0) return { text, state: 'given' }
    if (status === 'won' || play.reveals(keys, index)) return { text, state: 'found' }
    return status === 'open' ? { text: null, state: 'hidden' } : { text, state: 'missed' }
  })
  const isCut = rules.hidesLength && status === 'open'
  const tiles: Tile[] = isCut
    ? [...written.filter(({ text }) => text !== null), { text: null, state: 'hidden' }]
    : written
  const keys = (fewKeys ?? alphabet.letters).map((letter): Key => {
    if (tried.has(letter) && !rules.takesWords) return { letter, state: tried.get(letter) ? 'hit' : 'miss' }
    return { letter, state: play.rulesOut(letter) ? 'out' : 'free' }
  })

  const losingMiss = rules.losingMiss?.(puzzle)
  // An allowance may be used up without losing; a picture loses with its last piece.
  const missesAllowed = losingMiss && losingMiss - Number(rules.hasAllowance)
  const hasClue = Boolean(puzzle.clue ?? picture)
  const showsSecret = status !== 'open' || rules.showsSecret
  const showsClue = hasClue && (round.clueTurn !== undefined || showsSecret)
  return {
    ...{ id, game, playerId, status, language, source, category, list, day, run, level },
    ...{ tiles, keys, guesses, misses, missesAllowed, hasClue },
    rulesVersion: round.rulesVersion,
    turn: guesses.length,
    hinted: status === 'open' && (round.hintTurns?.includes(guesses.length) ?? false),
    boardText: rules.boardText(tiles.map((tile) => tile.text)),
    guessedText: (rules.orderGuessed?.([...tried.keys()], alphabet) ?? [...tried.keys()]).join(', '),
    missesLeft: missesAllowed === undefined ? undefined : Math.max(0, missesAllowed - misses),
    missesToLose: losingMiss && losingMiss - misses,
    clue: showsClue ? { text: puzzle.clue, picture } : undefined,
    ...(fewKeys && { firstWords: true, clue: { picture } }),
    secret: showsSecret ? puzzle.secret : undefined,
    toRetype: awaitsRetyping(round) || undefined,
    ...(isMatchRound(round) && { match: matchViewOf(round, others) }),
  }
}

/** A finished round from its empty board to its end: a view for each guess, and one for giving up. */
export function replayOf(round: Round): RoundView[] {
  const steps = round.guesses.length + (round.gaveUp ? 1 : 0)
  return [...Array.from({ length: steps }, (_, turn) => viewOf(rewind(round, turn))), viewOf(round)]
}
