import type { RoundResult } from '../choices'
import { GAME_IDS, GAMES, takesFrom, type GameId } from '../games'
import type { Puzzle, Round } from '../records'
import { crc32, seededRandom } from './random'
import type { RoundView } from './view'

const DAY_MS = 86_400_000

export const HARD_MISSES_ALLOWED = 3

/** One puzzle a day, with a streak of its own. */
export interface Series {
  game: GameId
  level?: Puzzle['level']
}

export const DAILY_SERIES: readonly Series[] = [
  ...GAME_IDS.filter((game) => takesFrom(game, 'daily')).map((game) => ({ game })),
  ...GAME_IDS.filter((game) => takesFrom(game, 'hardDaily')).map((game) => ({
    game,
    level: 'hard' as const,
  })),
]

export const seriesOf = ({ game, puzzle }: Round): Series => ({ game, level: puzzle.level })

export const isSameSeries = (a: Series, b: Series): boolean => a.game === b.game && a.level === b.level

/** The calendar day, as YYYY-MM-DD, that an instant falls on in a time zone. */
export function localDay(instant: Date, timeZone: string): string {
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  })
  const parts = Object.fromEntries(format.formatToParts(instant).map(({ type, value }) => [type, value]))
  return `${parts.year}-${parts.month}-${parts.day}`
}

/** Counted on the calendar, not the clock, so that a day of 23 or 25 hours is still one day. */
export const dayNumber = (day: string): number => Date.parse(`${day}T00:00:00Z`) / DAY_MS

/** Walks a shuffle of the pool, a step a day: nothing repeats within one pass. */
export function dailyEntry<T extends { text: string }>(pool: readonly T[], series: string, day: string): T {
  const number = dayNumber(day)
  const pass = Math.floor(number / pool.length)
  const encoder = new TextEncoder()
  const shuffled = pool
    .map((entry) => ({
      entry,
      rank: seededRandom(crc32(encoder.encode(`${series} ${pass} ${entry.text}`)))(),
    }))
    .sort((a, b) => a.rank - b.rank || (a.entry.text < b.entry.text ? -1 : 1))
  const picked = shuffled[number - pass * pool.length]
  if (!picked) throw new Error('Nothing to deal')
  return picked.entry
}

/** Goes round a pool in its own order, so that no text comes again for as many days as it has texts. */
export function hardDailyText(pool: readonly string[], day: string, usual: readonly string[]): string {
  // A small pool lies within that of the usual dailies, whose answers the player may have just seen.
  const text = [0, 1 / 2, 1 / 4]
    .map((share) => pool.at((dayNumber(day) + Math.floor(share * pool.length)) % pool.length))
    .find((one) => one && !usual.includes(one))
  if (!text) throw new Error('Nothing to deal')
  return text
}

/**
 * Days won in a row, up to today. A puzzle that is still to be played today does not break the streak, and one
 * that was played late counts for nothing.
 */
export function dailyStreak(
  played: readonly { day?: string; result: RoundResult; late?: true }[],
  today: string,
): number {
  const dailies = played.filter(({ late }) => !late)
  const won = new Set(dailies.flatMap(({ day, result }) => (day && result === 'won' ? [dayNumber(day)] : [])))
  const start = dayNumber(today) - (dailies.some(({ day }) => day === today) ? 0 : 1)
  let streak = 0
  while (won.has(start - streak)) streak++
  return streak
}

/**
 * A mark for each guess. No letters, lengths or directions, which would help the next player. Where nothing loses,
 * a guess that does not win is a step and no miss.
 */
export function resultMarks({ game, guesses }: RoundView): string {
  const other = GAMES[game].losingMiss ? '❌' : '🟦'
  return guesses.map(({ hit, hinted }) => (hinted ? '💡' : '') + (hit ? '✅' : other)).join('')
}
