/** Lengths are in graphemes. */
export const LIMITS = {
  name: 40,
  listName: 80,
  secret: 100,
  missesAllowed: 25,
  importMegabytes: 200,
  page: 200,
}
export const DEFAULT_MISSES_ALLOWED = 5
