import { expect, test } from './app'
import { expectAccessible } from './axe'
import { expectStatus, secretOnDisk, setClock } from './play'

test.use({ hasMotion: true })

test('a win brings a picture, and a gap brings the next word', async ({ app }) => {
  await app.setSecret('owl')
  await app.type('owl')
  await app.button('New in your album!').click()
  await expect(app.page.getByRole('heading', { name: 'Birds' })).toBeVisible()
  await expect(app.button('owl')).toBeInViewport()
  await expectAccessible(app)
  await app.button('Back').click()
  await expectStatus(app, 'won')

  await app.restart()
  await app.button('Playing as Guest').click()
  await app.button('Album').click()
  await app.page.getByRole('button', { name: /^Birds 1 of/ }).click()
  await app.button('Play for this picture').first().click()
  await expectStatus(app, 'open')
  const word = secretOnDisk(app)
  await app.type(word)
  await app.button('New in your album!').click()
  await expect(app.button(word)).toBeVisible()
  await expect(app.page.getByText(/^2 of \d+ pictures/)).toBeVisible()
})

test('the bear keeps a speller company, and celebrates a learned word and a finished list', async ({
  app,
}) => {
  const bear = app.page.getByTestId('bear')
  const list = await app.call('saveList', {
    name: 'Week 1',
    language: 'en',
    entries: [{ text: 'because' }, { text: 'enough' }],
  })
  await app.tab('Word lists')
  await app.page.getByRole('button', { name: 'Week 1' }).click()
  await setClock(app, '2024-06-05T11:00:00Z')
  // A word is learned only if it has once been spelled without being shown.
  const choice = { dictation: true, decks: { phrase: 'all', hangman: 'all', spell: `list:${list.id}` } }
  for (let word = 0; word < list.entries; word++) {
    const { id, secret } = await app.call('startRound', 'guest', 'spell', { kind: 'deal', choice }, true)
    await app.call('guess', id, 0, secret)
  }
  await app.call('setPreferences', 'guest', { dictation: false })
  await setClock(app, '2024-06-05T12:00:00Z')
  await app.button('Spell it').click()

  async function spell(celebrates, message) {
    await expect(app.button('Cover')).toBeVisible()
    await expect(bear).toHaveAttribute('data-celebrates', 'false')
    const word = await app.board.getAttribute('data-text')
    await app.button('Cover').click()
    await app.type(`${word}\n`)
    await expect(app.message).toContainText(message)
    await expect(bear).toHaveAttribute('data-celebrates', String(celebrates))
  }
  await spell(false, 'Well done')
  await app.button('Next word').click()
  await spell(true, 'Well done')
  await setClock(app, '2024-06-06T12:00:00Z')
  await app.button('Start again').click()
  await spell(true, 'You have learned')
})
