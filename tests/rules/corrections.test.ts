import { expect, test } from 'vitest'
import { afterEditing, isCorrection } from '../../shared/lists/corrections'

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

test.each([
  ['horse', 'house', true, false],
  ['cafe', 'café', true, true],
  ['foto', 'photo', false, true],
  ['zebar', 'garden', false, false],
])('%s to %s, where a dictionary says %s of the first: %s', (before, after, wasWord, expected) => {
  expect(isCorrection(before, after, wasWord)).toBe(expected)
})

test('a word takes over results where that is suggested or chosen', () => {
  const rows = [
    { text: 'friend', saved: 'frend', was: ['freind'] },
    { text: 'garden', saved: 'house', was: ['hous'] },
    { text: 'Paris', saved: 'paris' },
    { text: 'photo', saved: 'foto', keepsResults: true },
    { text: 'dessert', saved: 'desert', keepsResults: false },
  ]
  expect(afterEditing(rows, 'en')).toEqual([
    { text: 'friend', was: ['freind'], corrects: 'frend' },
    { text: 'garden' },
    { text: 'Paris' },
    { text: 'photo', corrects: 'foto' },
    { text: 'dessert' },
  ])
})
