import { expect, test } from './app'
import { spellList } from './play'

test.use({ hasMotion: true })

test('the Korean keys join into syllables, and come off a jamo at a time', async ({ app }) => {
  await spellList(app, 'ko', [{ text: '학교', clue: '학교에 가요.' }])
  await app.button('Cover').click()
  await expect(app.board).toContainText('____에 가요.')
  const keys = app.page.getByRole('toolbar').filter({ hasText: 'ㄱ' })
  for (const name of 'ㅎㅏㄱㄱㅛㄴ') await keys.getByRole('button', { name, exact: true }).click()
  await expect(app.field('Spelling')).toHaveValue('학굔')
  await keys.locator('.tool').last().click()
  await expect(app.field('Spelling')).toHaveValue('학교')
  await app.type('\n')
  await expect(app.round).toHaveAttribute('data-status', 'won')
})

test('a wrong answer stands beside the nearest form, and any form is taken after it', async ({ app }) => {
  await spellList(app, 'en', [{ text: 'grey / gray' }])
  await app.button('Cover').click()
  await app.type('grai\n')
  await expect(app.page.getByTestId('word')).toHaveText('gray')
  await app.field('Spelling').fill('grey')
  await app.type('\n')
  await expect(app.message).toContainText('That’s it')
})
