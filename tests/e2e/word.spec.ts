import { expect, test } from './app'
import { expectAccessible } from './axe'
import { addPlayerFromMenu, expectNoScrolling, switchPlayer } from './play'

test('Word is a level of the Letter tab, played by typing or with the keys on screen', async ({ app }) => {
  await app.tab('Letter')
  await app.button('Word').click()
  await app.setSecret('garden')
  await app.type('mouse\ndog\ngate\n')
  await expect(app.guessed).toHaveAttribute('data-text', 'mouse, dog, gate')
  await expect(app.message).toHaveText('The word comes before "gate"')
  await expect(app.round).toContainText(/After\s*dog.*Before\s*gate/)

  await app.type('gzzq\n')
  await expect(app.message).toContainText('not in the dictionary')
  await expect(app.field('Your guess')).toHaveValue('gzzq')
  await app.type('game\n')
  await expect(app.board).toHaveAttribute('data-text', 'ga…')
  await app.button('Word hint').click()
  await expect(app.message).toContainText(/Try "ga/)
  await expect(app.field('Your guess')).toHaveValue(/^ga/)
  await expectAccessible(app)

  await app.tab('Hangman')
  await app.tab('Letter')
  await expect(app.board).toHaveAttribute('data-text', 'ga…')
  await app.tab('Hangman')
  await app.type('e')
  await expect(app.guessed).toHaveAttribute('data-text', 'e')
  await app.restart()
  await app.tab('Letter')
  await expect(app.board).toHaveAttribute('data-text', 'ga…')
  const keys = app.page.getByRole('toolbar', { name: 'Keys' })
  for (const letter of 'GARDEM') await keys.getByText(letter, { exact: true }).click()
  await app.button('Erase a letter').click()
  await keys.getByText('N', { exact: true }).click()
  await app.button('Guess').click()
  await expect(app.message).toHaveText('You took 5 guesses to guess "garden"')
  await expectAccessible(app)
  await app.button('Review').click()
  await expect(app.page.getByRole('dialog')).toContainText(/coach/i)
  await app.page.keyboard.press('Escape')
  await app.button('Next round').click()
  await expect(app.board).toHaveAttribute('data-text', '…')
})

test('a result shows the streak and celebrates a new best, and Letter has one alphabet', async ({ app }) => {
  await app.tab('Letter')
  for (const keys of ['mwts', 'mts']) {
    await app.setSecret('s')
    await app.type(keys.slice(0, -1))
    await expect(app.round).toContainText(/After\s*M.*Before\s*T/)
    await app.type('s')
    await expect(app.round).toHaveAttribute('data-status', 'won')
  }
  await expect(app.round).toContainText(/Streak: 2\s*New best: 3 guesses/)
  await expectAccessible(app)
  await app.tab('Hangman')
  await app.setSecret('ox')
  await app.type('ox')
  await expect(app.round).toContainText(/Streak: 1\s*Best: 1/)
})

test('Word fits the smallest window with a picture and three rows of keys', async ({ app }) => {
  await app.resize(800, 600)
  await app.call('setPreferences', 'guest', { language: 'ru' })
  await app.tab('Letter')
  await app.button('Word').click()
  await app.field('Your guess').fill('ааа')
  await app.button('Guess').click()
  await app.button('Clue').click()
  await expect(app.round.locator('img')).toBeVisible()
  await app.settle()
  await expectNoScrolling(app)
})

test('Enter plays a hint, and forty guesses all stay in view', async ({ app }) => {
  await app.resize(800, 600)
  await app.tab('Letter')
  await app.button('Word').click()
  await app.setSecret('Zorbl')
  await app.button('Word hint').click()
  await expect(app.field('Your guess')).not.toHaveValue('')
  const hinted = await app.field('Your guess').inputValue()
  await app.type('\n')
  await expect(app.guessed).toHaveAttribute('data-text', hinted)
  const words = Array.from({ length: 39 }, (_, at) => `word${'abc'[at % 3]}${'abcdefghijklm'[at % 13]}`)
  for (const word of words) {
    await app.page.keyboard.insertText(word)
    await app.page.keyboard.press('Enter')
  }
  await expect(app.guessed).toHaveAttribute('data-text', [hinted, ...words].join(', '))
  const hidden = (element) => [
    element.scrollWidth - element.clientWidth,
    element.scrollHeight - element.clientHeight,
  ]
  expect([await app.guessed.evaluate(hidden), await app.page.locator('main').evaluate(hidden)]).toEqual([
    [0, 0],
    [0, 0],
  ])
})

test('each player keeps their level of the Letter tab, also over a restart', async ({ app }) => {
  await app.tab('Letter')
  await app.button('Word').click()
  await addPlayerFromMenu(app, 'Ann')
  await expect(app.button('Word')).toBeVisible()
  await switchPlayer(app, 'Guest')
  await expect(app.button('Word hint')).toBeVisible()
  await app.restart()
  await expect(app.button('Word hint')).toBeVisible()
})
