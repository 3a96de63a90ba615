import { expect, test } from './app'

const leaderboard = (app) => app.page.getByRole('table', { name: 'Leaderboard' })
const names = (app) => leaderboard(app).getByRole('rowheader').getByRole('button')
const figuresOf = (app, name) => leaderboard(app).getByRole('row').filter({ hasText: name }).getByRole('cell')

const addPlayer = (app, userName) => app.call('addPlayer', { userName, firstName: '', lastName: '' })

/** Plays a round behind the page's back; `!` gives up. */
async function play(app, player, game, secret, keys) {
  const { id } = await app.call('startRound', player.id, game, { kind: 'secret', secret }, true)
  for (const [turn, key] of [...keys].entries())
    await (key === '!' ? app.call('giveUp', id) : app.call('guess', id, turn, key))
}

test('players are added, refused with the reason, renamed and kept', async ({ app }) => {
  await app.tab('Players')
  await expect(app.page.getByText('Add a player for everyone who plays here')).toBeVisible()
  await app.button('Add player').click()
  await expect(app.field('User name')).toBeFocused()
  await app.type('  Zoë ')
  await app.field('First name').fill('Zoë')
  await app.field('Last name').fill('Marsh')
  await app.page.keyboard.press('Enter')
  await expect(names(app)).toHaveText(['Guest', 'Zoë'])
  await expect(leaderboard(app)).toContainText('Zoë Marsh')
  await expect(app.button('Add player')).toBeFocused()

  await app.button('Add player').click()
  for (const [userName, reason] of [
    ['ZOE\u0308', 'already taken'],
    ['   ', 'Enter a user name'],
    ['guest', 'already taken'],
    ['x'.repeat(41), 'The limit is 40 characters'],
  ]) {
    await app.field('User name').fill(userName)
    await app.button('Save').click()
    await expect(app.page.getByRole('alert')).toContainText(reason)
  }
  await app.button('Cancel').click()

  await names(app).getByText('Zoë').click()
  await app.button('Rename').click()
  await expect(app.field('Last name')).toHaveValue('Marsh')
  await app.field('User name').fill('Zed')
  await app.button('Save').click()
  await expect(app.page.getByRole('heading', { name: 'Zed' })).toBeVisible()

  await app.restart()
  await app.tab('Players')
  await expect(names(app)).toHaveText(['Guest', 'Zed'])
  await names(app).getByText('Guest').click()
  await expect(app.page.getByText('Finish a round to see statistics here')).toBeVisible()
  await expect(app.button('Rename').or(app.button('Delete'))).toHaveCount(0)
})

test('totals count finished rounds, sort as a leaderboard, and are charted with tables', async ({ app }) => {
  const [ada, ben] = [await addPlayer(app, 'Ada'), await addPlayer(app, 'Ben')]
  await play(app, ada, 'hangman', 'safe', 'etasyf')
  await play(app, ada, 'hangman', 'ox', 'ox')
  await play(app, ada, 'hangman', 'safe', 'bcdghij')
  await play(app, ada, 'hangman', 'ox', 'oabx')
  await play(app, ben, 'letter', 's', 'mts')
  await play(app, ben, 'phrase', 'Still open', 'st')
  await app.page.reload()

  await app.tab('Players')
  await expect(names(app)).toHaveText(['Ada', 'Ben', 'Guest'])
  await expect(figuresOf(app, 'Ada')).toHaveText(['4', '3', '19', '75%', '2'])
  await expect(figuresOf(app, 'Ben')).toHaveText(['1', '1', '3', '100%', '1'])
  await app.field('Game').selectOption('Letter')
  await expect(figuresOf(app, 'Ada')).toHaveText(['0', '0', '0', '–', '0'])
  await app.field('Game').selectOption('All')
  await app.button('Win rate').click()
  await expect(names(app)).toHaveText(['Ben', 'Ada', 'Guest'])
  await app.button('Win rate').click()
  await expect(names(app)).toHaveText(['Guest', 'Ada', 'Ben'])
  await expect(app.page.locator('[aria-sort=ascending]')).toHaveText('Win rate')

  await names(app).getByText('Ada').click()
  const hangman = app.page.getByRole('region', { name: 'Hangman' })
  await expect(hangman.locator('dl > div')).toHaveText([
    /Win rate\s*75%$/,
    /Total correct\s*3$/,
    /Total guesses\s*19$/,
  ])
  await app.resize(1900, 1080)
  const sizeOf = (locator) => locator.first().evaluate((one) => one.getBoundingClientRect().height)
  expect(await sizeOf(hangman.locator('text'))).toBeLessThan(await sizeOf(hangman.locator('figcaption')))

  await hangman.getByText('Show as a table').click()
  const column = (name, number) => hangman.getByRole('table', { name }).locator(`td:nth-child(${number})`)
  await expect(column('Win rate over time', 3)).toHaveText(['100%', '50%'])

  await app.button('Back').click()
  await expect(names(app)).toHaveText(['Guest', 'Ada', 'Ben'])
  await expect(names(app).getByText('Ada')).toBeFocused()
})

test('deleting a player asks, says what goes, and takes only their rounds', async ({ app }) => {
  const [ada, ben] = [await addPlayer(app, 'Ada'), await addPlayer(app, 'Ben')]
  await play(app, ada, 'hangman', 'kept', 'k!')
  await play(app, ben, 'hangman', 'ox', 'ox')
  await play(app, ben, 'letter', 's', 's')
  await app.page.reload()
  await app.tab('Players')
  await names(app).getByText('Ada').click()
  await app.tab('Players')
  await names(app).getByText('Ben').click()

  const question = app.page.getByRole('alertdialog', { name: 'Delete “Ben”?' })
  await app.button('Delete').click()
  await expect(question).toContainText('their 2 finished rounds')
  await app.page.keyboard.press('Enter')
  await expect(question).toHaveCount(0)
  await expect(app.button('Delete')).toBeFocused()

  await app.button('Delete').click()
  await expect(question.getByRole('button', { name: 'Delete' })).toBeDisabled()
  await question.getByRole('checkbox').check()
  await app.page.locator('main tbody:has([data-rank])').evaluate((rows) => {
    window.namesShown = new Set()
    const note = () =>
      rows.querySelectorAll('button').forEach((name) => window.namesShown.add(name.textContent))
    new MutationObserver(note).observe(rows, { subtree: true, childList: true, characterData: true })
  })
  await question.getByRole('button', { name: 'Delete' }).click()
  await expect(app.page.getByText('“Ben” was deleted.')).toBeVisible()
  await expect(names(app)).toHaveText(['Guest', 'Ada'])
  expect(await app.page.evaluate(() => [...window.namesShown].sort())).toEqual(['Ada', 'Guest'])
  await expect(app.page.getByRole('heading', { name: 'Players' })).toBeFocused()
  await expect(app.button('Playing as Guest')).toBeVisible()
  await app.tab('History')
  await expect(app.page.locator('tbody').getByRole('button')).toHaveText(['kept'])
})

test('markup in a name stays text, and the longest name fits the smallest window', async ({ app }) => {
  const markup = '<img src=x><b>{n}</b> @:a | b'
  await app.resize(800, 600)
  await app.addPlayer('W'.repeat(40))
  await app.addPlayer(markup)
  await expect(names(app)).toHaveText(['Guest', markup, 'W'.repeat(40)])
  await expect(app.button('Best streak')).toBeInViewport({ ratio: 0.99 })

  await names(app).nth(1).click()
  await expect(app.page.getByRole('heading', { level: 2 })).toHaveText(markup)
  await app.button('Delete').click()
  await expect(app.page.getByRole('alertdialog').getByRole('heading')).toHaveText(`Delete “${markup}”?`)
  await expect(app.page.locator('img[src=x]')).toHaveCount(0)
})
