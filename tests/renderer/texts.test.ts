import { expect, test } from 'vitest'
import { openPage } from './page'

test('a text gets its values as they are, and the plural form of its language', async () => {
  const { setLanguage } = await openPage()
  const { t } = await import('../../renderer/i18n')
  expect([1, 1200].map((n) => t('daily.guesses', { n }))).toEqual(['1 guess', '1,200 guesses'])
  expect(t('app.deleteTitle', { name: '{n} | $& @:app' })).toContain('{n} | $& @:app')
  await setLanguage('ru')
  const [one, few, many, oneAgain] = [1, 2, 5, 21].map((n) => t('daily.guesses', { n }).replace(/\d+/, ''))
  expect(new Set([one, few, many]).size).toBe(3)
  expect(oneAgain).toBe(one)
})
