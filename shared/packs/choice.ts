// What a choice of category and level holds. The chooser and the dealer both go by this.
import { DIFFICULTIES, LARGE_LIST } from './categories'

/** First words are a part of Easy, so `first` counts entries that `easy` counts too. */
export const LEVELS = ['first', ...DIFFICULTIES] as const
export type Level = (typeof LEVELS)[number]

export interface Choice {
  /** A category, or `all`. */
  category: string
  level: Level | 'any'
}

/** With fewer entries than this, a player soon knows them all. */
export const SMALLEST_CHOICE = 8

export const isAtLevel = (entry: { difficulty?: string; first?: true }, level: Choice['level']): boolean =>
  level === 'any' || (level === 'first' ? entry.first === true : entry.difficulty === level)

export function sizeIn(
  categories: { id: string; counts: Record<Level, number> }[],
  { category, level }: Choice,
): number {
  return categories
    .filter(({ id }) => (category === 'all' ? id !== LARGE_LIST : id === category))
    .flatMap(({ counts }) => (level === 'any' ? DIFFICULTIES.map((each) => counts[each]) : counts[level]))
    .reduce((sum, count) => sum + count, 0)
}

const FOR_THE_YOUNG: readonly Choice['level'][] = ['first', 'easy']

/** The nearest choice that is large enough. A young child keeps the level; anyone else keeps the category. */
export function widened({ category, level }: Choice, sizeOf: (choice: Choice) => number): Choice {
  const nearest: Choice[] = [
    { category, level },
    ...(FOR_THE_YOUNG.includes(level) ? [] : [{ category, level: 'any' } as const]),
    { category: 'all', level },
  ]
  return nearest.find((choice) => sizeOf(choice) >= SMALLEST_CHOICE) ?? { category: 'all', level: 'any' }
}
