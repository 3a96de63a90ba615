import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { readSheet } from 'read-excel-file/node'
import { sampleHistory, seedStore } from '../../build/bench/sample-history'
import { GUEST } from '../../shared/players/names'
import { expect, test } from './app'

const uuid = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`
const SAM = { id: uuid(1), userName: 'Sam', firstName: 'Sam', lastName: 'Okafor' }
const FORMULA = { id: uuid(2), userName: '=1+1', firstName: '', lastName: '' }

function round(day, player, game, secret, keys) {
  // Late in the local day, which the date filter must include in any time zone.
  const at = new Date(2024, 2, day, 23, 30).toISOString()
  const puzzle = { secret, language: 'en', source: 'friend', ...(game === 'phrase' && { missesAllowed: 2 }) }
  const guesses = [...keys].map((text) => ({ text, at }))
  return { id: uuid(100 + day), playerId: player.id, game, rulesVersion: 1, startedAt: at, puzzle, guesses }
}

const HISTORY = {
  format: 'guesswork-history',
  version: 1,
  players: [GUEST, SAM, FORMULA],
  rounds: [
    round(1, SAM, 'hangman', 'safe', 'etasyf'),
    round(2, GUEST, 'letter', 's', 'mts'),
    round(3, SAM, 'phrase', '<b>A Black Cat</b>', 'axyz'),
    round(4, FORMULA, 'hangman', 'café', 'cafe'),
  ],
}
const CAT = '<b>A Black Cat</b>'

const secrets = (app) => app.page.getByRole('table').locator('tbody').getByRole('button')
const notices = (app) => app.page.getByRole('region', { name: 'Notices' })

async function importText(app, text) {
  const path = join(app.scratch, 'import.json')
  writeFileSync(path, text)
  await app.answerFileDialogs(path)
  await app.tab('History')
  await app.button('Import history').click()
}

async function importHistory(app) {
  await importText(app, JSON.stringify(HISTORY))
  await expect(secrets(app)).toHaveCount(4)
}

async function exportTo(app, button, name) {
  const path = join(app.scratch, name)
  await app.answerFileDialogs(path)
  await app.button(button).click()
  await expect(notices(app)).toContainText(path)
  return path
}

test('a round just played is listed, and the rounds filter, search and sort', async ({ app }) => {
  await app.tab('History')
  await app.button('Play a round').click()
  await app.setSecret('ox')
  await app.type('oax')
  await expect(app.round).toHaveAttribute('data-status', 'won')
  await importText(app, JSON.stringify(HISTORY))
  await app.button('Import').click()
  await expect(secrets(app)).toHaveText(['ox', 'café', CAT, 's', 'safe'])
  await expect(app.page.locator('tbody tr').first()).toContainText(/Guest\s*Hangman\s*ox\s*Won\s*3\s*1$/)
  await expect(app.page.getByText('5 rounds · Won: 4 · Lost: 1 · Given up: 0')).toBeVisible()

  for (const [label, option, expected] of [
    ['Player', 'Sam', [CAT, 'safe']],
    ['Game', 'Hangman', ['ox', 'café', 'safe']],
    ['Result', 'Lost', [CAT]],
  ]) {
    await app.field(label).selectOption(option)
    await expect(secrets(app)).toHaveText(expected)
    await app.field(label).selectOption('All')
  }
  await app.field('From').fill('2024-03-02')
  await app.field('To').fill('2024-03-03')
  await expect(secrets(app)).toHaveText([CAT, 's'])
  await app.field('Search').fill('AFE')
  await expect(app.page.getByText('No round matches')).toBeVisible()
  await app.field('From').clear()
  await app.field('To').clear()
  await expect(secrets(app)).toHaveText(['café', 'safe'])
  await app.field('Search').clear()

  await app.button('Secret').click()
  await expect(secrets(app)).toHaveText([CAT, 'café', 'ox', 's', 'safe'])
  await app.button('Misses').click()
  await expect(secrets(app).first()).toHaveText(CAT)
  await expect(secrets(app).last()).toHaveText('café')
  await app.button('Misses').click()
  await expect(secrets(app).first()).toHaveText('café')
})

test('thousands of rounds scroll to the end with few rows in the page', async ({ closedApp: app }) => {
  const count = 3000
  const { rounds } = sampleHistory(count)
  await seedStore(app.dataFolder, count)
  await app.launch()
  await app.tab('History')
  const row = (number) => app.page.locator(`[aria-rowindex="${number + 1}"]`).getByRole('button')
  const scrollTo = (fraction) =>
    app.page
      .locator('.sheet')
      .evaluate((sheet, part) => sheet.scrollTo(0, sheet.scrollHeight * part), fraction)
  await expect(row(1)).toBeVisible()

  for (const [fraction, number] of [
    [0.5, count / 2 + 3],
    [1, count],
  ]) {
    await scrollTo(fraction)
    await expect(row(number)).toHaveText(rounds[count - number].puzzle.secret)
    await expect(row(number)).toBeInViewport()
    expect(await app.page.getByRole('row').count()).toBeLessThan(50)
  }

  await app.button('Date').click()
  await expect(row(1)).toHaveText(rounds[0].puzzle.secret)
  await expect(row(1)).toBeInViewport()
})

test('each game replays guess by guess on its own board', async ({ app }) => {
  await importHistory(app)
  const dialog = app.page.getByRole('dialog')
  const coach = app.page.getByTestId('coach')
  const board = dialog.locator('.board')

  await app.button('safe').click()
  await expect(board).toHaveAttribute('data-text', 's a f e')
  await app.page.keyboard.press('Enter')
  await expect(board).toHaveAttribute('data-text', '_ _ _ e')
  await app.page.keyboard.press('ArrowRight')
  await expect(coach).toContainText('T is not in the word')
  await expect(dialog).toContainText('6 misses left')
  await app.button('Previous guess').click()
  await expect(dialog).toContainText('7 misses left')
  await app.field('Guess number').press('End')
  await expect(coach).toContainText('You took 6 guesses to guess "safe"')
  await expect(app.button('Next guess')).toBeDisabled()
  await app.page.keyboard.press('Escape')
  await expect(app.button('safe')).toBeFocused()

  await app.button('s').click()
  await expect(coach).toContainText('Go through the guesses')
  await app.button('Next guess').click()
  await expect(coach).toContainText('The letter comes after M')
  await expect(coach).toContainText('26 letters were still possible')
  await app.button('Close').click()

  await app.button(CAT).click()
  await expect(dialog).toHaveAccessibleName('Review · Phrase · Sam')
  await app.button('Next guess').click()
  await expect(board).toHaveAttribute('data-text', '<->A --a-- -a-</->')
  await app.field('Guess number').press('End')
  await expect(coach).toContainText(`The phrase was "${CAT}"`)
})

test('what the filter shows exports as CSV, JSON and xlsx, and a failure says why', async ({ app }) => {
  await importHistory(app)
  await app.field('Game').selectOption('Hangman')
  await expect(secrets(app)).toHaveCount(2)

  const csv = readFileSync(await exportTo(app, 'Export CSV', 'rounds.csv'), 'utf8')
  await expect(notices(app)).toContainText('only 2 of 4 rounds were exported')
  expect(csv[0]).toBe('\ufeff')
  expect(Papa.parse(csv, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { player: 'Sam', secret: 'safe', result: 'won', guesses: 'e, t, a, s, y, f', misses: '2' },
    { player: "'=1+1", secret: 'café', guess_count: '4', ended_at: HISTORY.rounds[3].startedAt },
  ])

  const json = JSON.parse(readFileSync(await exportTo(app, 'Export JSON', 'rounds.json'), 'utf8'))
  expect(json).toMatchObject({
    ...HISTORY,
    players: [SAM, FORMULA],
    rounds: [HISTORY.rounds[0], HISTORY.rounds[3]],
  })

  const sheet = await readSheet(await exportTo(app, 'Export xlsx', 'rounds.xlsx'))
  expect(sheet.map((cells) => cells.slice(1, 4))).toEqual([
    ['player', 'game', 'secret'],
    ['Sam', 'hangman', 'safe'],
    ['=1+1', 'hangman', 'café'],
  ])

  await exportTo(app, 'Export CSV', join('missing', 'rounds.csv'))
  await expect(app.page.getByRole('alert')).toContainText('the folder does not exist')
})

test('an import fills an empty app, adds nothing twice, and refused files change nothing', async ({
  app,
}) => {
  const text = JSON.stringify(HISTORY, null, 2)
  for (const [refused, cause] of [
    ['word,clue', 'not a Guesswork history export'],
    [text.slice(0, -200), 'cut short'],
    [JSON.stringify({ ...HISTORY, version: 99 }), 'newer version'],
    ['', 'is empty'],
  ]) {
    await importText(app, refused)
    await expect(app.page.getByRole('alert')).toContainText(cause)
  }
  await expect(app.page.getByText('No rounds yet')).toBeVisible()

  await importText(app, `\ufeff${text.replaceAll('\n', '\r\n')}`)
  await expect(notices(app)).toContainText('Added 4 rounds. Added 2 players.')
  await expect(notices(app).getByRole('listitem')).toHaveText([
    'Guest: 1 round',
    '=1+1: new, 1 round',
    'Sam: new, 2 rounds',
  ])
  const unfinished = round(5, SAM, 'hangman', 'safe', 's')
  await importText(app, JSON.stringify({ ...HISTORY, rounds: [...HISTORY.rounds, unfinished] }))
  await expect(notices(app)).toContainText(
    'Added 0 rounds. Skipped 4 rounds that were already here. Skipped 1 round that is damaged',
  )
  const exported = JSON.parse(readFileSync(await exportTo(app, 'Export JSON', 'again.json'), 'utf8'))
  expect(exported).toMatchObject(HISTORY)
})

test('namesakes in an import are joined or kept apart, as chosen', async ({ app }) => {
  await app.addPlayer('sam')
  await app.addPlayer('=1+1')
  await importText(app, JSON.stringify(HISTORY))
  await expect(app.field('Sam')).toHaveAccessibleDescription(/Sam Okafor · 2 rounds/)
  await app.button('Cancel').click()
  await expect(app.button('Import history')).toBeFocused()
  await expect(app.page.getByText('No rounds yet')).toBeVisible()

  await app.button('Import history').click()
  await app.field('=1+1').selectOption('Keep as a new player')
  await app.button('Import').click()
  await expect(notices(app)).toContainText('Added 4 rounds. Added 1 player.')
  await expect(app.page.locator('tbody td:nth-child(2)')).toHaveText([/^=1\+1 \(?2/, 'sam', 'Guest', 'sam'])
})
