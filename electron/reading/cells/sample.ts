/** Detection looks at no more than this many rows and columns. */
export const SAMPLE = 200

/** The fraction of the items that pass the test, or 0 if there are none. */
export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length
}
