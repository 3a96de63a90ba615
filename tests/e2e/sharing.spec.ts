// Two apps on one folder, with nothing but their own timers between them.
import { mkdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { App, expect, test as base } from './app'
import { expectAccessible } from './axe'

const SOON = { timeout: 30_000 }
const names = (userName) => ({ userName, firstName: '', lastName: '' })
const line = (app) => app.page.getByTestId('sharing')

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern.
  laptop: async ({}, use) => {
    const laptop = new App()
    await laptop.launch()
    await use(laptop)
    await laptop.dispose()
    expect(laptop.pageErrors).toEqual([])
  },
  folder: async ({ app }, use) => {
    const folder = join(app.scratch, 'Année 3')
    mkdirSync(folder)
    await use(folder)
  },
})

async function chooseFolder(app, folder) {
  await app.answerFileDialogs(folder)
  await app.tab('Players')
  await app.button('Share through a folder').click()
  await app.button('Choose a folder').click()
}

async function winHangman(app, secret) {
  await app.tab('Hangman')
  await app.setSecret(secret)
  await app.type(secret)
  await expect(app.round).toHaveAttribute('data-status', 'won')
}

test('after set-up, a week takes no file operation', async ({ app, laptop, folder }) => {
  test.slow()
  const [ann, bo] = await app.call('addPlayers', ['Ann', 'Bo'].map(names), 'gallows')
  const red = await app.call('saveGroup', { name: 'Red', playerIds: [ann.id] })
  await app.call('saveGroup', { name: 'Blue', playerIds: [bo.id] })
  await chooseFolder(app, folder)
  await app.field('Name of this computer').fill('Desk')
  await app.field('Chosen groups').check()
  await app.field('Red').check()
  await expect(app.page.getByTestId('outgoing')).toContainText('1 player: Ann')
  await expect(app.page.getByRole('dialog')).toContainText('Whoever can open the folder can read and change')
  await expectAccessible(app, 'joining')
  await app.button('Share').click()
  await expect(line(app)).toContainText(/last exchanged .* Groups that are not shared: Blue/, SOON)

  await chooseFolder(laptop, folder)
  await expect(laptop.page.getByRole('dialog')).toContainText('These computers share through it: Desk')
  await laptop.button('Share').click()
  await expect(laptop.page.getByRole('alert')).toHaveText('Say whose computer this is.')
  await laptop.page.getByRole('radio', { name: /^The pupils’/ }).check()
  await laptop.field('Name of this computer').fill('Laptop 1')
  await laptop.button('Share').click()
  await expect(laptop.page.getByRole('tab')).toHaveText(['Letter', 'Phrase', 'Hangman'])
  await laptop.button('Playing as Guest').click()
  await laptop.button('Ann').click(SOON)
  await laptop.button('Today').click()

  const list = await app.call('saveList', { name: 'Week 1', language: 'en', entries: [{ text: 'friend' }] })
  await app.call('setTask', { listId: list.id, game: 'spell', for: [red.id], isTest: true, dictation: false })
  await app.tab('Word lists')
  await app.button('Marks').click()
  await laptop.button('Start').click(SOON)
  await laptop.field('Spelling').fill('friend')
  await laptop.page.keyboard.press('Enter')
  await expect(app.page.getByRole('row', { name: /^Ann/ })).toContainText('1/1', SOON)

  await app.call('deletePlayer', ann.id)
  await expect(laptop.page.getByText('An adult has taken Ann off this computer.')).toBeVisible(SOON)

  await app.button('Back').click()
  await app.button('Set work').click()
  await app.field('Blue').selectOption({ label: 'Week 1' })
  await app.page.getByRole('status').filter({ hasText: 'not shared: Blue' }).getByRole('button').click()
  await expect(laptop.button('Bo')).toBeVisible(SOON)
  await app.button('Cancel').click()

  await app.button('Details').click()
  await expect(app.page.getByRole('region', { name: 'Other computers' })).toContainText(
    /Laptop 1.*last heard from/,
  )
  await expectAccessible(app, 'details')
})

test('Who is who waits while the teacher plays, and a round goes out as the laptop quits', async ({
  app,
  laptop,
  folder,
}) => {
  await app.call('addPlayers', [names('Leon')], 'gallows')
  for (const [one, role] of [
    [app, 'adult'],
    [laptop, 'pupils'],
  ]) {
    await one.answerFileDialogs(folder)
    await one.call('shareFolder', { role })
  }
  await app.setSecret('safe')
  await app.type('s')
  await laptop.call('addPlayer', names('Leo'))
  await winHangman(laptop, 'cat')
  await laptop.quit()

  await expect.poll(async () => (await app.call('getSharing')).strangers, SOON).toBe(1)
  await app.type('a')
  await expect(app.board).toHaveAttribute('data-text', 's a _ _')
  await expect(app.page.getByRole('dialog')).toHaveCount(0)
  await app.tab('Players')
  await app.button('Who is who?').click()
  await app.button('Import').click()
  await expect(app.page.getByRole('region', { name: 'Notices' })).toContainText('Leon: 1 round')
  await expect(app.button('Who is who?')).toHaveCount(0, SOON)
})

test('play goes on, and the app quits, while the folder is gone or hangs', async ({ app, folder }) => {
  await app.answerFileDialogs(folder)
  await app.call('shareFolder')
  renameSync(folder, `${folder} away`)
  await winHangman(app, 'cat')
  await app.tab('Players')
  await expect(line(app)).toContainText('The shared folder cannot be found', SOON)
  await expectAccessible(app, 'trouble')
  renameSync(`${folder} away`, folder)
  await expect(line(app)).not.toContainText('cannot be found', SOON)

  test.skip(process.platform === 'win32', 'Windows cannot suspend a process by a signal')
  const processes = await app.inMain(({ app }) => app.getAppMetrics())
  const { pid } = processes.find(({ name }) => name === 'Guesswork shared folder')
  process.kill(pid, 'SIGSTOP')
  await winHangman(app, 'dog')
  await app.restart()
  await expect
    .poll(() =>
      Promise.resolve()
        .then(() => process.kill(pid, 0))
        .catch(({ code }) => code),
    )
    .toBe('ESRCH')
  expect((await app.call('getLeaderboard'))[0].overall.rounds).toBe(2)
})
