import type { Alphabet } from '../language/alphabet'

/** A word has two different letters or more, so the decoys are too few to lose with. */
export const FEW_KEYS = 8

/** Letters that a beginner mixes up, by their shape or their sound. */
// prettier-ignore
const ALIKE = [
  'bdpq', 'mn', 'nñń', 'nu', 'iıjl', 'iy', 'ckq', 'csçćśş', 'sßzźż', 'bv', 'fvw', 'gjğ', 'lł', 'aäą', 'eäę', 'oöó', 'uüó',
  'ий', 'иы', 'еёэ', 'шщц', 'ьъы', 'ао', 'зэ', 'ιηυ', 'οω', 'νυ', 'ζξ', 'θφ',
]

const areAlike = (a: string, b: string): boolean => ALIKE.some((set) => set.includes(a) && set.includes(b))

/**
 * The keys of a First words round, in the alphabet's order: the secret's letters and some decoys.
 * Decoys are drawn from the letters of `words`, so that a rare letter among the keys gives nothing away.
 */
export function fewKeys(secret: string, words: string[], alphabet: Alphabet, random: () => number): string[] {
  const keysOf = (text: string) => Array.from(text).flatMap((letter) => alphabet.keysFor(letter))
  const needed = keysOf(secret)
  const keys = new Set(needed)
  const fair = new Set(alphabet.letters.filter((key) => !needed.some((own) => areAlike(own, key))))
  let decoys = keysOf(words.join('')).filter((key) => fair.has(key))
  while (keys.size < FEW_KEYS && (decoys = decoys.filter((key) => !keys.has(key))).length > 0) {
    keys.add(decoys[Math.floor(random() * decoys.length)] ?? '')
  }
  return alphabet.letters.filter((key) => keys.has(key))
}
