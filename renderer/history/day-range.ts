/** The instant at which a local calendar day, or one after it, begins. Not every day has a midnight. */
export function startOf(day: string, daysLater = 0): string {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number)
  return new Date(year, month - 1, date + daysLater).toISOString()
}

/** A year that is still being typed, such as 0020, is no date yet. */
export const isDay = (day: string): boolean => /^(?!9999)[1-9]\d{3}-\d\d-\d\d$/.test(day)
