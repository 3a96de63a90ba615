import fc from 'fast-check'
import { expect, test } from 'vitest'
import { keyRows } from '../../renderer/play/key-rows'
import { fitTiles, partLengths } from '../../renderer/play/tile-layout'
import { alphabetOf } from '../../shared/language/alphabet'
import { lettersFor } from '../../shared/language/keyboard'
import { LANGUAGES } from '../../shared/language/languages'

const ROOM = { width: 470, height: 150, largest: 70, comfortable: 22 }

test('a short word gets the largest tiles, and a 30-letter word two readable rows', () => {
  expect(fitTiles([4], ROOM).size).toBe(70)
  expect(fitTiles([30], ROOM)).toEqual({ size: 31, perRow: 15 })
})

test('a word that fits a row at a comfortable size is never broken', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 21 }), { minLength: 1, maxLength: 20 }), (lengths) => {
      const { size, perRow } = fitTiles(lengths, ROOM)
      expect(perRow).toBeGreaterThanOrEqual(Math.max(...lengths))
      expect(size * perRow).toBeLessThan(ROOM.width)
    }),
  )
})

test('parts add up to the word and fit the row', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 40 }), (length, most) => {
      const parts = partLengths(length, most)
      expect(parts.reduce((sum, part) => sum + part)).toBe(length)
      expect(Math.max(...parts)).toBeLessThanOrEqual(most)
    }),
  )
})

test.each(LANGUAGES)('both key layouts hold every letter of %s once', (language) => {
  for (const letters of [alphabetOf({ language }).letters, lettersFor(language, ['quiz']) ?? ['å', 'b']]) {
    expect(keyRows(letters, language, 'alphabet').flat()).toEqual(letters)
    expect(keyRows(letters, language, 'keyboard').flat().sort()).toEqual([...letters].sort())
  }
  expect(keyRows(alphabetOf({ language }).letters, language, 'keyboard').flat()).not.toEqual(
    alphabetOf({ language }).letters,
  )
})
