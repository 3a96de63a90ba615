import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { alphabetOf } from '../../shared/language/alphabet'
import { LANGUAGES } from '../../shared/language/languages'
import { FEW_KEYS, fewKeys } from '../../shared/round/first-words'
import { seededRandom } from '../../shared/round/random'

const firstWords = (language) =>
  JSON.parse(readFileSync(`electron/packs/data/${language}.json`, 'utf8'))
    .categories.flatMap(({ entries }) => entries)
    .flatMap(({ text, first }) => (first ? text : []))

test.each(LANGUAGES)(
  'every first word in %s has its keys, in order, and too few decoys to lose with',
  (language) => {
    const alphabet = alphabetOf({ language })
    const words = firstWords(language)
    const random = seededRandom(5)
    for (const word of words) {
      const keys = fewKeys(word, words, alphabet, random)
      const needed = new Set([...word].flatMap((letter) => alphabet.keysFor(letter)))
      expect(keys, word).toHaveLength(FEW_KEYS)
      expect(keys, word).toEqual(alphabet.letters.filter((key) => keys.includes(key)))
      expect(keys, word).toEqual(expect.arrayContaining([...needed]))
      expect(keys.length - needed.size, word).toBeLessThan(7)
    }
  },
)

test.each([
  ['en', 'dog', 'bpqj'],
  ['en', 'cat', 'ks'],
  ['es', 'piña', 'n'],
  ['tr', 'ayı', 'i'],
  ['pl', 'lis', 'łś'],
  ['el', 'φίδι', 'ηυθ'],
])('in %s, %s never has a decoy among %s, and its decoys vary', (language, word, alike) => {
  const words = firstWords(language)
  const random = seededRandom(6)
  const seen = new Set(
    Array.from({ length: 100 }, () => fewKeys(word, words, alphabetOf({ language }), random)).flat(),
  )
  expect([...alike].filter((letter) => seen.has(letter))).toEqual([])
  expect(seen.size).toBeGreaterThan(FEW_KEYS + 5)
})
