import { expect, test } from './app'
import { expectAccessible } from './axe'

async function paste(app, text) {
  await app.tab('Word lists')
  await app.button('New list').click()
  await app.field('Type or paste the words').fill(text)
  await app.field('List name').fill('Words')
}

test('a list is given its language, and a wrong choice is questioned', async ({ app }) => {
  await paste(app, 'кіт\nсобака\nвікно\nшкола\nптах\nсир')
  const language = app.page.getByRole('dialog').getByLabel('Language', { exact: true })
  await expect(language).toHaveValue('uk')
  const names = await language.getByRole('option').allTextContents()
  expect(new Set(names).size).toBeGreaterThan(130)
  // A language that Electron cannot name would show as its code.
  expect(names.filter((name) => /^[a-z]{2,3}$/.test(name))).toEqual([])

  await language.selectOption('ru')
  await expect(language).toHaveAccessibleDescription(/it has no і\. These words look like Ukrainian/)
  await expectAccessible(app)
  await app.button('Use Ukrainian').click()
  await expect(language).toHaveValue('uk')
  await expect(language).toBeFocused()
  await expect(app.button('Use Ukrainian')).toHaveCount(0)
})

test('a pointed Hebrew word is played from right to left, across a restart', async ({ app }) => {
  await paste(app, 'שָׁלוֹם')
  await app.button('Save').click()
  await app.button('Play Hangman').click()
  await expect(app.board).toHaveAttribute('data-text', '_ _ _ _')
  const left = async (locator) => (await locator.boundingBox()).x
  expect(await left(app.button('א'))).toBeGreaterThan(await left(app.button('ב')))
  await app.button('מ').focus()
  await app.page.keyboard.press('ArrowLeft')
  await expect(app.button('נ')).toBeFocused()

  await app.button('מ').click()
  await expect(app.board).toHaveAttribute('data-text', '_ _ _ ם')
  expect(await left(app.board.locator('.found'))).toBeLessThan(
    await left(app.board.locator('.hidden').last()),
  )
  await app.restart()
  await app.tab('Hangman')
  await app.button('Solve').click()
  await app.field('Answer').fill('שלום')
  await app.page.keyboard.press('Enter')
  await expect(app.round).toHaveAttribute('data-status', 'won')
})
