import { expect, test } from 'vitest'
import { afterEditing, afterImporting, isCorrection } from '../../shared/lists/corrections'

test.each([
  ['freind', 'friend', true],
  ['teh', 'the', true],
  ['eleve', 'élève', true],
  ['nife', 'knife', true],
  ['acomodate', 'accommodate', true],
  ['icecream', 'ice cream', true],
  ['cat', 'cap', false],
  ['house', 'mouse', false],
  ['house', 'garden', false],
  ['', 'newt', false],
])('%s to %s is a correction: %s', (before, after, expected) => {
  expect(isCorrection(before, after)).toBe(expected)
})

test('editing keeps the spellings of the same word, and never one that is in the list', () => {
  const rows = [
    { text: 'friend', saved: 'frend', was: ['freind'] },
    { text: 'garden', saved: 'house', was: ['hous'] },
    { text: 'Paris', saved: 'paris' },
    { text: 'dessert', saved: 'desert' },
    { text: 'desert' },
  ]
  expect(afterEditing(rows, 'en').map(({ was }) => was)).toEqual([
    ['freind', 'frend'],
    ...Array(4).fill(undefined),
  ])
})

test('an older copy of a list finds the results of a word that was corrected here', () => {
  const held = [{ text: 'friend', was: ['freind'] }]
  expect(afterImporting([{ text: 'freind' }], held, 'en')).toEqual([{ text: 'freind', was: ['friend'] }])
})
