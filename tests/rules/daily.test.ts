import fc from 'fast-check'
import { expect, test } from 'vitest'
import { dailyEntry, dailyStreak, dayNumber, localDay, resultMarks } from '../../shared/round/daily'
import { makeGuess, withHint } from '../../shared/round/replay'
import { viewOf } from '../../shared/round/view'
import { AT, play, roundOf } from './play'

const pool = ['ant', 'bee', 'cat', 'dog'].map((text) => ({ text }))

test.each([
  ['2023-03-12T05:30:00Z', 'America/New_York', '2023-03-12'],
  ['2023-03-13T04:30:00Z', 'America/New_York', '2023-03-13'],
  ['2023-11-06T04:30:00Z', 'America/New_York', '2023-11-05'],
  ['2023-12-31T10:00:00Z', 'Pacific/Kiritimati', '2024-01-01'],
  ['2023-12-31T10:00:00Z', 'Pacific/Pago_Pago', '2023-12-30'],
])('%s in %s is %s', (instant, timeZone, day) => {
  expect(localDay(new Date(instant), timeZone)).toBe(day)
})

test('days count from 1970, one by one over a change of the clocks', () => {
  expect(['1970-01-01', '2023-03-12', '2023-03-13'].map(dayNumber)).toEqual([0, 19428, 19429])
})

// Computers with different releases must agree, so these values never change.
test('a fixed pool gives the same puzzles, whatever its order', () => {
  for (const entries of [pool, pool.toReversed()]) {
    const texts = [10, 11, 12, 13, 14, 15].map(
      (day) => dailyEntry(entries, 'hangman en', `2023-03-${day}`).text,
    )
    expect(texts).toEqual(['dog', 'cat', 'ant', 'cat', 'bee', 'dog'])
  }
})

test('a pass has every entry once', () => {
  fc.assert(
    fc.property(fc.nat(10_000), fc.string(), (pass, series) => {
      const days = pool.map((_, step) =>
        new Date(Date.UTC(1970, 0, 1 + pass * 4 + step)).toISOString().slice(0, 10),
      )
      expect(days.map((day) => dailyEntry(pool, series, day).text).sort()).toEqual([
        'ant',
        'bee',
        'cat',
        'dog',
      ])
    }),
  )
})

test.each([
  [{}, 0],
  [{ '02-28': 'won', '02-29': 'won', '03-01': 'won' }, 3],
  [{ '02-28': 'won', '02-29': 'won' }, 2],
  [{ '02-28': 'won' }, 0],
  [{ '02-28': 'won', '03-01': 'won' }, 1],
  [{ '02-29': 'won', '03-01': 'lost' }, 0],
  [{ '02-28': 'won', '02-29': 'given-up', '03-01': 'won' }, 1],
  [{ '03-01': 'won', '03-02': 'won' }, 1],
] as const)('on 1 March 2024, %j is a streak of %i', (results, streak) => {
  const dailies = Object.entries(results).map(([day, result]) => ({ day: `2024-${day}`, result }))
  expect(dailyStreak(dailies, '2024-03-01')).toBe(streak)
})

test('marks give away no letter, length or direction, and show a miss only where there is one', () => {
  expect(resultMarks(play('hangman', 'banana', 'a x b n'))).toBe('✅❌✅✅')
  expect(resultMarks(play('hangman', 'cut', 'u e c t'))).toBe('✅❌✅✅')
  expect(resultMarks(play('letter', 's', 'm t s'))).toBe('🟦🟦✅')
  expect(resultMarks(play('word', 'garden', 'mouse dog garden'))).toBe('🟦🟦✅')
  expect(resultMarks(viewOf(makeGuess(withHint(roundOf('letter', 's', 'z')), 's', AT)))).toBe('🟦💡✅')
})
