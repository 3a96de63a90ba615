import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { expectAccessible } from './axe'
import { hasSpeechService, startSpeechService } from './speech-service'

test.use({ hasMotion: true })

const chooser = (app) => app.page.getByTitle('Choose what to play')
const keys = (app) => app.page.getByRole('toolbar').getByRole('button')
const offered = (app, label) => app.field(label).locator('option')

async function choose(app, fields) {
  await chooser(app).click()
  for (const [name, label] of Object.entries(fields)) await app.field(name).selectOption({ label })
}

test('a child plays First words by pictures and keys alone', async ({ app }) => {
  await app.tab('Hangman')
  await choose(app, { Language: 'Español', Category: 'Jobs', Difficulty: 'First words' })
  await expect(app.field('Category')).toHaveValue('all')
  await app.button('Play').click()
  await app.resize(800, 600)

  const picture = app.round.getByRole('img', { name: 'A picture of the word' })
  await app.settle()
  expect((await picture.boundingBox()).width).toBeGreaterThan(200)
  await expect(keys(app)).toHaveText(Array(8).fill(/^\p{Ll}$/u))
  for (const key of await keys(app).all()) await expect(key).toBeInViewport({ ratio: 1 })
  const letters = await keys(app).allTextContents()

  await app.type([...'aeosrnlit'].find((letter) => !letters.includes(letter)))
  await expect(app.message).toContainText('is not one of the keys')
  await expect(app.round).toHaveAttribute('data-misses', '0')

  for (const key of await keys(app).all()) await key.click()
  await expect(app.round).toHaveAttribute('data-status', 'won')
  await expect(app.page.getByTestId('meaning')).toHaveText(/^In English: \w+/)
  await expectAccessible(app)
  const before = await picture.getAttribute('src')
  await app.button('Next word').dblclick({ delay: 80 })
  await expect(app.round).toHaveAttribute('data-status', 'open')
  await expect(picture).not.toHaveAttribute('src', before)

  await app.tab('Phrase')
  await expect(keys(app)).toHaveCount(8)
  await app.button('Grown-ups').click()
  await expect(chooser(app)).toHaveText('Español · First words')
  await choose(app, { Difficulty: 'Hard' })
  await app.button('Play').click()
  await expect(keys(app)).toHaveCount(27)
  await expect(app.button('Grown-ups')).toHaveCount(0)
})

test('no click of a child opens a dialog, and a second tap on the arrow does nothing', async ({ app }) => {
  await choose(app, { Difficulty: 'First words' })
  await app.button('Play').click()
  await expect(keys(app)).toHaveCount(8)
  const controls = app.page.locator('main button:visible, header button:not([role=tab]):visible')
  const names = await controls.evaluateAll((all) =>
    all.filter((one) => !one.closest('[role=toolbar]')).map((one) => one.ariaLabel ?? one.textContent.trim()),
  )
  expect(names).toEqual(['Playing as Guest', 'Letter hint', 'Give up', 'Grown-ups'])
  for (const name of names.toSpliced(3, 0, 'Album')) {
    await app.button(name).click()
    await app.settle()
    await expect(app.page.locator('dialog[open]')).toHaveCount(0)
    await expect(app.button('Settings')).toHaveCount(Number(name === 'Grown-ups'))
    await app.page.keyboard.press('Escape')
    await app.tab('Hangman')
  }
  const { x, y, width, height } = await app.button('Next word').boundingBox()
  await app.button('Next word').click()
  await expect(app.round).toHaveAttribute('data-status', 'open')
  await expect(app.button('Settings')).toHaveCount(0)
  const isControl = ([x, y]) => Boolean(document.elementFromPoint(x, y).closest('button'))
  for (const share of [0.1, 0.5, 0.9])
    expect(await app.page.evaluate(isControl, [x + share * width, y + height / 2])).toBe(false)
})

test('the chooser counts its words, leaves out small choices and names what is in play', async ({ app }) => {
  await app.tab('Hangman')
  await choose(app, { Language: 'Español', Category: 'Jobs' })
  await expect(app.page.getByRole('dialog').getByRole('status')).toContainText('15 words')
  await expect(offered(app, 'Difficulty')).not.toContainText(['Medium'])
  await app.field('Category').selectOption('all')
  await app.field('Difficulty').selectOption('medium')
  await expect(offered(app, 'Category')).toContainText(['Animals'])
  await expect(offered(app, 'Category')).not.toContainText(['Jobs'])

  await app.field('Language').selectOption('en')
  await app.field('Category').selectOption('countries')
  await app.field('Difficulty').selectOption('hard')
  await app.button('Play').click()
  await expect(chooser(app)).toHaveText('English · Countries · Hard')
  await app.type('!')
  await expect(app.round).toHaveAttribute('data-status', 'given-up')

  await app.tab('Letter')
  await choose(app, { Language: 'Deutsch' })
  await app.button('Play').click()
  await expect(chooser(app)).toHaveText('Deutsch')
  await app.tab('Hangman')
  await expect(chooser(app)).toHaveText('English · Countries · Hard')
  await app.button('New game').click()
  await expect(chooser(app)).toHaveText('Deutsch · Hard')
  await app.setSecret('gato', { language: 'es' })
  await expect(chooser(app)).toHaveText('Español')
})

test('a tap on the picture says the word, and is recorded as the clue', async ({ closedApp: app }) => {
  test.skip(!hasSpeechService, 'needs speech-dispatcher with eSpeak NG')
  test.slow()
  const service = await startSpeechService(app)
  try {
    await app.launch()
    await app.tab('Hangman')
    await choose(app, { Difficulty: 'First words' })
    await app.button('Play').click()
    await expect(app.button('Hear it')).toBeVisible({ timeout: 30_000 })
    await app.round.getByRole('img', { name: 'A picture of the word' }).click({ force: true })
    await expect.poll(service.said).toHaveLength(1)
    const [word] = service.said()
    await app.type(word)
    await expect(app.round).toHaveAttribute('data-status', 'won')
    await expect.poll(service.said).toEqual([word, word])

    const file = join(app.scratch, 'history.json')
    await app.answerFileDialogs(file)
    await app.call('exportHistory', 'json', {})
    expect(JSON.parse(readFileSync(file, 'utf8')).rounds).toMatchObject([{ clueTurn: 0 }])
  } finally {
    service.stop()
  }
})
