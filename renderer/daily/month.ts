// Months as `YYYY-MM`. They belong to no time zone, so all is counted in UTC.

export const monthOf = (day: string): string => day.slice(0, 7)

const firstOf = (month: string): Date => new Date(`${month}-01T00:00:00Z`)

export function monthAfter(month: string, count: number): string {
  const first = firstOf(month)
  first.setUTCMonth(first.getUTCMonth() + count)
  return monthOf(first.toISOString())
}

export function daysIn(month: string): string[] {
  const last = firstOf(monthAfter(month, 1))
  last.setUTCDate(0)
  return Array.from({ length: last.getUTCDate() }, (_, at) => `${month}-${String(at + 1).padStart(2, '0')}`)
}

/** The empty places in the month's first week. Weekdays are counted from 1 for Monday to 7 for Sunday. */
export const blanksBefore = (month: string, firstWeekday: number): number =>
  (firstOf(month).getUTCDay() + 7 - firstWeekday) % 7
