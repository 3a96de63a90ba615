import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isSlipping, mostMissed } from '../../shared/marks/findings'
import { dayOf, daysLater, mondayOf, weekOf } from '../../shared/tasks/days'

const marks = (...rights) =>
  rights.map((right) => ({ right, of: 10, answered: 10, isDone: true, isLate: false }))

test.each([
  [[9, 9, 7, 7], true],
  [[9, 9, 8, 7], false],
  [[9, 9, 9, 2], false],
  [[10, 3, 3], false],
  [[3, 3, 3, 3], false],
])('the marks %j are slipping: %s', (rights, expected) => {
  expect(isSlipping(marks(...rights))).toBe(expected)
})

test('unfinished work is no slip', () => {
  const unfinished = marks(1, 1).map((mark) => ({ ...mark, answered: 1, isDone: false }))
  expect(isSlipping([...marks(9, 9), ...unfinished])).toBe(false)
})

test('a word that one pupil missed is not one that the class keeps missing', () => {
  const answers = (word, ...results) => results.map((isRight) => ({ entryId: word, word, isRight }))
  const all = [
    ...answers('once', false, true),
    ...answers('twice', false, false, true),
    ...answers('often', false, false, false),
  ]
  expect(mostMissed(all, 10)).toEqual([
    { word: 'often', missed: 3, asked: 3 },
    { word: 'twice', missed: 2, asked: 3 },
  ])
})

test('practice from Wednesday stands in the week of its Tuesday', () => {
  expect(weekOf({ from: '2026-12-23', due: '2026-12-29' })).toBe('2026-12-28')
})

test('every day lies in the seven from its Monday, and is the day that the clock shows', () => {
  fc.assert(
    fc.property(
      fc.date({ min: new Date('2000-01-01'), max: new Date('2100-01-01'), noInvalidDate: true }),
      (time) => {
        const day = dayOf(time)
        expect(day).toBe(time.toLocaleDateString('sv'))
        expect(new Date(mondayOf(day)).getUTCDay()).toBe(1)
        expect(Array.from({ length: 7 }, (_, at) => daysLater(mondayOf(day), at))).toContain(day)
      },
    ),
  )
})
