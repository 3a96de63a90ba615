// Calendar days, as YYYY-MM-DD, and the weeks that tasks fall in.

const DAY_MS = 86_400_000
export const DAYS_A_WEEK = 7

interface Days {
  from: string
  due?: string
}

/** By this computer's time zone. */
export function dayOf(time: Date | string): string {
  const date = new Date(time)
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

export const daysLater = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10)

export const daysBetween = (earlier: string, later: string): number =>
  (Date.parse(later) - Date.parse(earlier)) / DAY_MS

export const mondayOf = (day: string): string =>
  daysLater(day, -((new Date(day).getUTCDay() + 6) % DAYS_A_WEEK))

/** By its due day, so that practice from Wednesday stands with the test on the Tuesday after. */
export const weekOf = ({ from, due }: Days): string => mondayOf(due ?? from)

export const hasBegun = ({ from }: Days, today: string): boolean => from <= today

/** A task without a due day never is. */
export const isPast = ({ due }: Days, today: string): boolean => due !== undefined && due < today
