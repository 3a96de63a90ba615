import type { RoundResult } from '../choices'
import { crc32, seededRandom } from './random'
import type { RoundView } from './view'

const DAY_MS = 86_400_000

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

/** Days won in a row, up to today. A puzzle that is still to be played today does not break the streak. */
export function dailyStreak(
  dailies: readonly { day?: string; result: RoundResult }[],
  today: string,
): number {
  const won = new Set(dailies.flatMap(({ day, result }) => (day && result === 'won' ? [dayNumber(day)] : [])))
  const start = dayNumber(today) - (dailies.some(({ day }) => day === today) ? 0 : 1)
  let streak = 0
  while (won.has(start - streak)) streak++
  return streak
}

/** Hits and misses in order. No letters, lengths or directions, which would help the next player. */
export const resultMarks = (view: RoundView): string =>
  view.guesses.map(({ hit, hinted }) => (hinted ? '💡' : '') + (hit ? '✅' : '❌')).join('')
