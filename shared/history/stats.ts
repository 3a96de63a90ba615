// Every function here takes finished rounds, oldest first.
import { GAME_IDS, type GameId } from '../games'
import type { RoundSummary } from './summary'

export interface Totals {
  rounds: number
  /** Rounds won. */
  correct: number
  guesses: number
  currentStreak: number
  bestStreak: number
}

export interface Figures extends Totals {
  /** The guesses of the rounds that were won. Giving up early must not look like skill. */
  guessesInWins: number
}

export interface Period extends Figures {
  from: string
  to: string
}

export interface GameStats extends Figures {
  /** At each index, the number of rounds with that many misses. Only programs ask for it. */
  missCounts: number[]
  progress: Period[]
}

export interface PlayerStats {
  overall: Totals
  games: Record<GameId, GameStats>
}

/** `before` holds the totals of earlier rounds, to carry on from. */
export function totalsOf(rounds: readonly RoundSummary[], before?: Totals): Totals {
  const totals = { rounds: 0, correct: 0, guesses: 0, currentStreak: 0, bestStreak: 0, ...before }
  for (const round of rounds) {
    const won = round.result === 'won'
    totals.rounds++
    totals.guesses += round.guessCount
    totals.correct += won ? 1 : 0
    totals.currentStreak = won ? totals.currentStreak + 1 : 0
    totals.bestStreak = Math.max(totals.bestStreak, totals.currentStreak)
  }
  return totals
}

const figuresOf = (rounds: readonly RoundSummary[]): Figures => ({
  ...totalsOf(rounds),
  guessesInWins: totalsOf(rounds.filter(({ result }) => result === 'won')).guesses,
})

const MOST_PERIODS = 12
const FEWEST_ROUNDS_IN_PERIOD = 3

/** Equal runs of rounds rather than calendar weeks, so that one afternoon and five years both draw a line. */
function periodsOf(rounds: readonly RoundSummary[]): Period[] {
  const count = Math.min(MOST_PERIODS, Math.ceil(rounds.length / FEWEST_ROUNDS_IN_PERIOD))
  const edge = (index: number): number => Math.round((index * rounds.length) / count)
  return Array.from({ length: count }, (_, index) => {
    const run = rounds.slice(edge(index), edge(index + 1))
    return { ...figuresOf(run), from: run[0]?.endedAt ?? '', to: run.at(-1)?.endedAt ?? '' }
  })
}

function gameStats(rounds: readonly RoundSummary[]): GameStats {
  const counts: (number | undefined)[] = []
  for (const { misses } of rounds) counts[misses] = (counts[misses] ?? 0) + 1
  return {
    ...figuresOf(rounds),
    missCounts: Array.from(counts, (count) => count ?? 0),
    progress: periodsOf(rounds),
  }
}

export function perGame<T>(
  rounds: readonly RoundSummary[],
  measure: (rounds: RoundSummary[]) => T,
): Record<GameId, T> {
  const games = GAME_IDS.map((game) => [game, measure(rounds.filter((round) => round.game === game))])
  return Object.fromEntries(games) as Record<GameId, T>
}

export function playerStats(rounds: readonly RoundSummary[]): PlayerStats {
  return { overall: totalsOf(rounds), games: perGame(rounds, gameStats) }
}
