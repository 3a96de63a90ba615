// Words in the order of a language's keys, and what two of them prove about a word that lies between.
import type { Alphabet } from './alphabet'

/** A word as one character for each of its keys, so that plain comparison is the dictionary's order. */
export type Rank = string

const FIRST = 0x100

export function rankOf(word: string, alphabet: Alphabet): Rank {
  const keys = alphabet.tiles(word).flatMap((tile) => alphabet.keysFor(tile))
  return String.fromCharCode(...keys.map((key) => FIRST + alphabet.letters.indexOf(key)))
}

export const keysOf = (rank: Rank, { letters }: Alphabet): string =>
  Array.from(rank, (place) => letters[place.charCodeAt(0) - FIRST]).join('')

/** The secret lies strictly between the two. Empty `low` is the start of the dictionary, and no `high` its end. */
export interface Bounds {
  low: Rank
  high?: Rank
}

export const isBetween = (rank: Rank, { low, high }: Bounds): boolean =>
  rank > low && (high === undefined || rank < high)

/** How the secret must begin, and the first and last key that may come next. It may end there if `prefix` is in bounds. */
export function provenBy(bounds: Bounds, alphabet: Alphabet): { prefix: Rank; first: number; last: number } {
  const { low, high = '' } = bounds
  for (let prefix = ''; ;) {
    const at = prefix.length
    const first = low.startsWith(prefix) && low.length > at ? low.charCodeAt(at) - FIRST : 0
    // Whatever begins with all of `high` comes after it.
    const last =
      high.startsWith(prefix) && high.length > at
        ? high.charCodeAt(at) - FIRST - Number(high.length === at + 1)
        : alphabet.letters.length - 1
    if (first !== last || isBetween(prefix, bounds)) return { prefix, first, last }
    prefix += String.fromCharCode(FIRST + first)
  }
}

/** Letters that lie in bounds and halve the keys that may come next, for when no known word does. */
export function halfway(bounds: Bounds, alphabet: Alphabet): Rank {
  const { prefix, first, last } = provenBy(bounds, alphabet)
  return isBetween(prefix, bounds)
    ? prefix
    : prefix + String.fromCharCode(FIRST + Math.ceil((first + last) / 2))
}

/** The nearest guess on each side of the secret. */
export function nearest(
  guesses: readonly { text: string; direction?: 'before' | 'after' }[],
  alphabet: Alphabet,
) {
  const bounds: Bounds = { low: '' }
  const words: { low?: string; high?: string } = {}
  for (const { text, direction } of guesses) {
    const rank = rankOf(text, alphabet)
    if (!direction || !isBetween(rank, bounds)) continue
    const side = direction === 'after' ? 'low' : 'high'
    bounds[side] = rank
    words[side] = text
  }
  return { bounds, words }
}

/** Words by rank, in order. The tiers run from the familiar to the rare. */
export type Dictionary = Map<Rank, string>[]

export const createDictionary = (tiers: readonly (readonly string[])[], alphabet: Alphabet): Dictionary =>
  tiers.map((words) => {
    const playable = words.filter((word) =>
      alphabet.tiles(word).every((tile) => alphabet.keysFor(tile).length > 0),
    )
    const ranked = playable.map(
      (word) => [rankOf(word, alphabet), word.toLocaleLowerCase(alphabet.language)] as const,
    )
    return new Map(ranked.sort(([a], [b]) => (a < b ? -1 : Number(a > b))))
  })
