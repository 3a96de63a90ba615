import fc from 'fast-check'
import { expect, test } from 'vitest'
import { editsBetween, isWithinOneEdit } from '../../shared/language/edits'

const edits = (a, b) => editsBetween([...a], [...b])
const word = fc.string({ unit: fc.constantFrom('a', 'b', 'c'), maxLength: 5 })

test.each([
  ['friend', 'friend', 0],
  ['freind', 'friend', 1],
  ['frend', 'friend', 1],
  ['foto', 'photo', 2],
  ['kitten', 'sitting', 3],
  ['', 'cat', 3],
])('from %j to %j takes %i edits', (a, b, count) => {
  expect([edits(a, b), edits(b, a)]).toEqual([count, count])
})

test('the quick test for one edit agrees with the count', () => {
  fc.assert(
    fc.property(word, word, (a, b) => isWithinOneEdit(a, b) === edits(a, b) <= 1),
    { numRuns: 2000 },
  )
})
