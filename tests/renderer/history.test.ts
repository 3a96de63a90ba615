import { afterEach, expect, test, vi } from 'vitest'
import { isDay, startOf } from '../../renderer/history/day-range'
import { openPage } from './page'

afterEach(() => vi.unstubAllEnvs())

test('a day whose clocks change at midnight begins and ends where it should', () => {
  vi.stubEnv('TZ', 'America/Santiago')
  expect([startOf('2026-09-05', 1), startOf('2026-09-06'), startOf('2026-09-06', 1)]).toEqual([
    '2026-09-06T04:00:00.000Z',
    '2026-09-06T04:00:00.000Z',
    '2026-09-07T03:00:00.000Z',
  ])
})

test('a year that is half typed or far too long is no day', () => {
  expect(['2026-01-31', '', '0020-01-31', '20261-01-31'].map(isDay)).toEqual([true, false, false, false])
})

test('only all is 100%, and only none is 0%', async () => {
  await openPage()
  const { percent } = await import('../../renderer/i18n')
  expect([1, 249 / 250, 0.5, 1 / 250, 0].map(percent)).toEqual(['100%', '99%', '50%', '1%', '0%'])
})
