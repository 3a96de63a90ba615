import { expect, test } from './app'
import { expectAccessible } from './axe'
import { dialogOf, expectStatus, press, readClipboard, secretOnDisk, setClock, solve } from './play'

const puzzle = (app, name) => dialogOf(app).getByRole('button', { name: new RegExp(`^${name}:`) })

async function win(app, name) {
  await puzzle(app, name).click()
  await expect(dialogOf(app)).toHaveCount(0)
  await expect(app.round).toContainText('2023')
  await expectStatus(app, 'open')
  const secret = secretOnDisk(app)
  await solve(app, secret)
  await expectStatus(app, 'won')
  return secret
}

test('a daily puzzle is played once a day, across midnight and time zones', async ({ app }) => {
  const dialog = dialogOf(app)
  const cdp = await app.page.context().newCDPSession(app.page)
  await cdp.send('Emulation.setTimezoneOverride', { timezoneId: 'America/New_York' })
  await setClock(app, '2023-03-12T23:50:00-04:00')
  await app.button('Today').click()
  await expect(dialog).toContainText('March 12, 2023')
  const first = await win(app, 'Hangman')

  await app.button('Share result').click()
  await expect(app.button('Copy result')).toBeFocused()
  await app.button('Copy result').click()
  await expect(app.button('Copied')).toBeVisible()
  expect((await readClipboard(app)).split(/\r?\n/)).toEqual([
    'Guesswork · Hangman · English · 2023-03-12',
    'Won · 1 guess',
    '✅',
  ])

  await press(app, 'Escape')
  await app.button('Today').click()
  await expect(puzzle(app, 'Hangman')).toHaveAccessibleName(/Won Streak: 1 day/)
  await setClock(app, '2023-03-13T00:30:00-04:00')
  await expect(dialog).toContainText('March 13, 2023')
  expect(await win(app, 'Hangman')).not.toBe(first)
  await app.button('Today').click()
  await expect(puzzle(app, 'Hangman')).toHaveAccessibleName(/Streak: 2 days/)

  await cdp.send('Emulation.setTimezoneOverride', { timezoneId: '' })
  await cdp.send('Emulation.setTimezoneOverride', { timezoneId: 'America/Los_Angeles' })
  await expect(dialog).toContainText('March 12, 2023')
  await expect(puzzle(app, 'Hangman')).toHaveAccessibleName(/Won/)
})

test('a hard puzzle of last month is played late, from any tab', async ({ app }) => {
  await setClock(app, '2023-06-01T12:00:00Z')
  await app.tab('History')
  await app.button('Today').click()
  await expect(app.button('June 2, 2023, 0 puzzles played')).toBeDisabled()
  await app.button('Previous month').click()
  await app.button('May 31, 2023, 0 puzzles played').click()
  await win(app, 'Phrase · Hard')
  await expect(app.round).toContainText('May 31, 2023 · Hard')

  await app.button('Today').click()
  await expect(puzzle(app, 'Phrase · Hard')).toHaveAccessibleName('Phrase · Hard: Play')
  await app.button('Previous month').click()
  await app.button('May 31, 2023, 1 puzzle played').click()
  await expectAccessible(app)
  await puzzle(app, 'Phrase · Hard').click()
  await expect(dialogOf(app).last()).toContainText('Won · 1 guess · played late')
})

test('Today is marked until one puzzle is begun, and warns before another takes its try', async ({ app }) => {
  const today = app.button('Today')
  await expect(today).toHaveAttribute('title', 'Today’s puzzles are waiting')
  await today.click()
  await puzzle(app, 'Hangman').click()
  await expect(today).toHaveAttribute('title', 'Today')
  await app.type('e')
  await expect(app.guessed).toHaveAttribute('data-text', 'e')

  await today.click()
  await expect(puzzle(app, 'Hangman')).toHaveAccessibleName('Hangman: Continue')
  await puzzle(app, 'Hangman · Hard').click()
  await expect(app.page.getByRole('alertdialog')).toContainText('you cannot try it again')
  await app.button('Yes, leave it').click()
  await expect(app.round).toContainText('Hard')
  await today.click()
  await expect(puzzle(app, 'Hangman')).toHaveAccessibleName('Hangman: Given up')
})
