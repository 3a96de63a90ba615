// Playing together. A match is ordinary rounds that share `match.id`; scores and turns follow from their guesses.
import { parseDeck, type MatchLength } from '../choices'
import { AppError } from '../errors'
import { GAMES, type GameId } from '../games'
import { LIMITS } from '../limits'
import type { Guess, Match, Round } from '../records'
import { suitsStarterAlone } from './first-words'
import { progressOf, requireOpen } from './replay'

const ABOUT_ROUNDS = { short: 4, medium: 8, long: 12 }

export type MatchRound = Round & { match: Match }
export const isMatchRound = (round: Round): round is MatchRound => round.match !== undefined

export const hasMatches = (game: GameId): boolean => GAMES[game].points !== undefined

/** A multiple of the sides, so that each starts equally often. */
export const roundsIn = (length: MatchLength, sides: number): number =>
  Math.round(ABOUT_ROUNDS[length] / sides) * sides

type Seating = Pick<Match, 'number' | 'sides' | 'mode'>

/** The side that sets this round's secret and sits it out. Sides are counted from 0, rounds from 1. */
export const setterOf = ({ number, sides, mode }: Seating): number | undefined =>
  mode === 'secrets' ? (number - 1) % sides.length : undefined

function sideAfter(side: number, match: Seating): number {
  const next = (side + 1) % match.sides.length
  return next === setterOf(match) ? sideAfter(next, match) : next
}

export const starterOf = (match: Seating): number => sideAfter(match.number - 2, match)

export interface Move {
  side: number
  points: number
}

export interface MatchView extends Match {
  /** Who made each guess of this round, and what it scored. */
  moves: Move[]
  scores: number[]
  /** The side to play; between rounds, the one to start the next. Nobody once the match is over. */
  turn?: number
  over: boolean
  /** The match's list was deleted, so this round has a built-in word. */
  listGone?: true
  /** This round is its starter's alone: the turn never passes. */
  alone?: true
}

const isAlone = ({ rulesVersion, puzzle, match }: MatchRound): boolean =>
  rulesVersion >= 3 && suitsStarterAlone(puzzle, match)

function playOut(round: MatchRound) {
  const { status, outcomes } = progressOf(round)
  let turn = starterOf(round.match)
  const moves = outcomes.map((outcome, index): Move => {
    const side = turn
    if (!outcome.hit && !isAlone(round)) turn = sideAfter(side, round.match)
    return { side, points: GAMES[round.game].points?.(round.guesses[index] as Guess, outcome) ?? 0 }
  })
  return { moves, turn, isOpen: status === 'open' }
}

/** The scores count the earlier rounds of the match that are among `others`. */
export function matchViewOf(round: MatchRound, others: readonly Round[] = []): MatchView {
  const { match } = round
  const { moves, turn, isOpen } = playOut(round)
  const all = others
    .filter(isMatchRound)
    .filter((one) => one.match.id === match.id && one.match.number < match.number)
    .flatMap((one) => playOut(one).moves)
    .concat(moves)
  const scores = match.sides.map((_, index) =>
    all.reduce((sum, { side, points }) => sum + (side === index ? points : 0), 0),
  )
  const over = !isOpen && (match.number === match.rounds || match.stopped === true)
  const next = isOpen ? turn : starterOf({ ...match, number: match.number + 1 })
  const listGone = parseDeck(match.words.deck).kind !== 'pack' && round.puzzle.source === 'pack'
  return {
    ...match,
    moves,
    scores,
    over,
    turn: over ? undefined : next,
    ...(listGone && { listGone }),
    ...(isAlone(round) && { alone: true }),
  }
}

/** The move is kept apart, which tells this round from an older copy that still has it. */
export function withoutLastMove(round: MatchRound): MatchRound {
  requireOpen(round)
  const { guesses, takenBack = [], hintTurns, clueTurn } = round
  const last = guesses.at(-1)
  if (!last) throw new AppError('noMove')
  if (takenBack.length >= LIMITS.guesses) throw new AppError('tooManyGuesses', { limit: LIMITS.guesses })
  // Help that was seen after the move has still been seen.
  const notAfter = (turn: number) => Math.min(turn, guesses.length - 1)
  return {
    ...round,
    guesses: guesses.slice(0, -1),
    takenBack: [...takenBack, last],
    ...(hintTurns && { hintTurns: [...new Set(hintTurns.map(notAfter))] }),
    ...(clueTurn !== undefined && { clueTurn: notAfter(clueTurn) }),
  }
}

/** Each side's place. Equal scores share one, and the next is left out: 1, 1, 3. */
export const placesOf = (scores: readonly number[]): number[] =>
  scores.map((score) => 1 + scores.filter((other) => other > score).length)
