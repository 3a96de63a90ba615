// Words in a round's order, and what two of them prove about a word that lies between.
import { keysIn, type Alphabet } from './alphabet'

/**
 * A word in a form whose plain comparison is the dictionary's order: a character for each letter that it sorts by.
 * Where a key sorts as other letters, `TIE` and the keys follow, which puts schön straight after schon.
 */
export type Rank = string

const FIRST = 0x100
const TIE = '\0'
const LAST_OF_TIES = `${TIE}\uffff`

const placesIn = (order: readonly string[], letters: readonly string[]): string =>
  String.fromCharCode(...letters.map((letter) => FIRST + order.indexOf(letter)))

export function rankOf(word: string, alphabet: Alphabet): Rank {
  const { letters, sortsAs } = alphabet.order
  const keys = keysIn(word, alphabet)
  if (!keys.some((key) => sortsAs.has(key))) return placesIn(letters, keys)
  const plain = keys.flatMap((key) => sortsAs.get(key) ?? key)
  return placesIn(letters, plain) + TIE + placesIn(alphabet.letters, keys)
}

/** The part of a rank that words which differ only by a tie have in common. */
export const stemOf = (rank: Rank): Rank => rank.split(TIE)[0] ?? ''

const lettersOf = (stem: Rank, { order }: Alphabet): string =>
  Array.from(stem, (place) => order.letters[place.charCodeAt(0) - FIRST]).join('')

/** The secret lies strictly between the two. Empty `low` is the start of the dictionary, and no `high` its end. */
export interface Bounds {
  low: Rank
  high?: Rank
}

export const isBetween = (rank: Rank, { low, high }: Bounds): boolean =>
  rank > low && (high === undefined || rank < high)

/** Whether the secret may have just these letters, or keys that sort as them. */
function mayEndAt(stem: Rank, { low, high }: Bounds, alphabet: Alphabet): boolean {
  const written = lettersOf(stem, alphabet)
  const hasTies = [...alphabet.order.sortsAs.values()].some((plain) => written.includes(plain.join('')))
  return (hasTies ? stem + LAST_OF_TIES : stem) > low && (high === undefined || stem < high)
}

/** The place of the last letter that may follow a prefix. It is -1 where none may. */
function lastAfter(prefix: Rank, { high }: Bounds, { order }: Alphabet): number {
  if (!high?.startsWith(prefix)) return order.letters.length - 1
  if (stemOf(high) === prefix) return -1
  // Whatever begins with all of `high` comes after it.
  return high.charCodeAt(prefix.length) - FIRST - Number(high.length === prefix.length + 1)
}

/** How the secret must begin, and the places in the order of the first and last letter that may come next. */
export function provenBy(bounds: Bounds, alphabet: Alphabet): { prefix: Rank; first: number; last: number } {
  const low = stemOf(bounds.low)
  for (let prefix = ''; ;) {
    const at = prefix.length
    const first = low.startsWith(prefix) && low.length > at ? low.charCodeAt(at) - FIRST : 0
    const last = lastAfter(prefix, bounds, alphabet)
    if (first !== last || mayEndAt(prefix, bounds, alphabet)) return { prefix, first, last }
    prefix += String.fromCharCode(FIRST + first)
  }
}

/** Whether the bounds show that a key cannot come after the letters that they prove. */
export function rulesOutNext(key: string, bounds: Bounds, alphabet: Alphabet): boolean {
  const { first, last } = provenBy(bounds, alphabet)
  const place = rankOf(key, alphabet).charCodeAt(0) - FIRST
  return place < first || place > last
}

/** Of the words that sort as `plain`, one in bounds that settles the first key still in doubt. */
function tieBetween(plain: string, bounds: Bounds, alphabet: Alphabet): string {
  let word = plain
  for (let at = 0; at < word.length; at++) {
    const tie = [...alphabet.order.sortsAs].find(([, letters]) => word.startsWith(letters.join(''), at))
    if (!tie) continue
    const marked = word.slice(0, at) + tie[0] + word.slice(at + tie[1].length)
    const rank = rankOf(marked, alphabet)
    if (isBetween(rank, bounds)) return marked
    if (rank <= bounds.low) word = marked
  }
  return word
}

/** Letters that lie in bounds and halve those that may come next, for when no known word does. */
export function halfway(bounds: Bounds, alphabet: Alphabet): string {
  const { prefix, first, last } = provenBy(bounds, alphabet)
  const proven = lettersOf(prefix, alphabet)
  if (isBetween(prefix, bounds)) return proven
  return first > last
    ? tieBetween(proven, bounds, alphabet)
    : proven + alphabet.order.letters[Math.ceil((first + last) / 2)]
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
