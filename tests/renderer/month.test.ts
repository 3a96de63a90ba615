import { expect, test } from 'vitest'
import { blanksBefore, daysIn, monthAfter } from '../../renderer/daily/month'

test('months follow each other over the end of a year, and have their days', () => {
  expect([monthAfter('2026-01', -1), monthAfter('2026-12', 1)]).toEqual(['2025-12', '2027-01'])
  expect(['2027-02', '2028-02', '2026-12'].map((month) => daysIn(month).at(-1))).toEqual([
    '2027-02-28',
    '2028-02-29',
    '2026-12-31',
  ])
})

test('a month that begins on a Sunday fills a week from Sunday, and ends one from Monday', () => {
  expect([7, 1, 6].map((firstWeekday) => blanksBefore('2026-03', firstWeekday))).toEqual([0, 6, 1])
})
