import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { expectAccessible } from './axe'
import { countClicks, dialogOf, switchPlayer } from './play'
import { LONG_NAME, writeSampleTerm } from './sample-term'

const starting = (app, name) => app.page.getByRole('button', { name: new RegExp(`^${name}`) }).first()
const radio = (app, name) => app.page.getByRole('radio', { name, exact: true })
const rowOf = (app, name) => app.page.getByRole('row').filter({ has: app.button(name) })

async function expectOneSheet(app) {
  for (const pageSize of ['A4', 'Letter']) {
    const pdf = await app.inMain(
      async ({ BrowserWindow }, pageSize) =>
        (await BrowserWindow.getAllWindows()[0].webContents.printToPDF({ pageSize })).toString('latin1'),
      pageSize,
    )
    expect(pdf.match(/\/Type \/Page\b/g), pageSize).toHaveLength(1)
  }
}

test('groups are made once, a list with sections becomes a task a week, and a week takes few clicks', async ({
  app,
}) => {
  test.slow()
  const pupils = Array.from({ length: 6 }, (_, at) => ({ userName: `Pupil ${at + 1}` }))
  await app.call('addPlayers', pupils, 'balloons')
  await app.tab('Players')
  const groups = ['Red', 'Blue', 'Green']
  for (const [at, name] of groups.entries()) {
    await app.button('New group').click()
    await app.field('Group name').fill(name)
    for (const { userName } of pupils.slice(2 * at, 2 * at + 2))
      await app.page.getByRole('checkbox', { name: userName }).check()
    if (at === 1) await expectAccessible(app, 'group')
    await app.button('Save').click()
    await expect(starting(app, name)).toContainText('2 players')
  }

  await app.tab('Word lists')
  await app.button('New list').click()
  await app.field('List name').fill('Spring')
  await app
    .field('Type or paste the words')
    .fill('Week 1\ncat\ndog\n\nWeek 2\nsun\nmoon\n\nWeek 3\nred\nblue')
  await app.button('Save, and set a part each week').click()
  await app.page.getByRole('checkbox', { name: 'Red', exact: true }).check()
  await expectAccessible(app, 'weekly')
  await app.button('Set').click()
  await expect(app.page.getByText('3 tasks are set')).toBeVisible()
  const weekly = await app.call('getTasks')
  expect(weekly.map(({ name }) => name)).toEqual(['Spring: Week 1', 'Spring: Week 2', 'Spring: Week 3'])
  expect(weekly.map(({ from }) => (Date.parse(from) - Date.parse(weekly[0].from)) / 86_400_000)).toEqual([
    0, 7, 14,
  ])

  await starting(app, 'Spring: Week 2').click()
  await starting(app, 'Practice').click()
  await app.button('Change task').click()
  await app.button('A week later').click()
  await app.field('Change their later tasks in the same way (1)').check()
  await app.button('Set').click()
  await expect(app.page.getByText('2 tasks are set')).toBeVisible()
  const weeksIn = async () =>
    (await app.call('getTasks')).map(
      ({ from }) => (Date.parse(from) - Date.parse(weekly[0].from)) / 604_800_000,
    )
  expect(await weeksIn()).toEqual([0, 2, 3])
  await app.button('Delete').click()
  await app.field('Also delete their tasks that are still to come (1)').check()
  await app.page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click()
  await expect(app.button('Set for players')).toBeVisible()
  expect(await weeksIn()).toEqual([0])

  for (const name of groups)
    await app.call('saveList', { name: `${name} words`, language: 'en', entries: [{ text: `${name}ish` }] })
  await app.answerFileDialogs(join(app.scratch, 'class.json'))
  await app.tab('Hangman')
  const clicks = await countClicks(app)
  await app.tab('Word lists')
  await app.button('Set work').click()
  for (const name of groups) await app.field(name).selectOption({ label: `${name} words` })
  await radio(app, 'Practice, then a test').check()
  await expectAccessible(app, 'week')
  await app.button('Set, and save to a file').click()
  await expect(app.page.getByText('class.json')).toBeVisible()
  expect(await clicks()).toBe(10)
  expect(await app.call('getTasks')).toHaveLength(7)
})

test("a pupil takes a test in pupils' view, with no voice, across a restart", async ({ app }) => {
  test.slow()
  await app.call('addPlayers', [{ userName: 'Ann' }], 'balloons')
  const entries = [{ text: 'carry', clue: 'She carried the box.' }, { text: 'island' }, { text: 'friend' }]
  const list = await app.call('saveList', { name: 'This week', language: 'en', entries })
  const later = await app.call('saveList', {
    name: 'For later',
    language: 'en',
    entries: [{ text: 'later' }],
  })
  const { id } = await app.call('setTask', { listId: list.id, game: 'spell', for: 'everyone', isTest: true })
  await app.call('setTask', { listId: later.id, game: 'spell', for: 'everyone', from: '2999-01-01' })

  await app.button('Settings').click()
  await app.button('Use pupils’ view on this computer').click()
  await app.button('Close').click()
  await expect(app.page.getByRole('tab')).toHaveText(['Letter', 'Phrase', 'Hangman'])
  await app.page.keyboard.press('Control+5')
  await expect(app.round).toBeVisible()

  await switchPlayer(app, 'Ann')
  await expect(dialogOf(app)).toContainText('This week')
  await expect(dialogOf(app)).not.toContainText('For later')
  await expectAccessible(app, 'today')
  await app.button('Start').click()
  await expect(app.field('Spelling')).toBeVisible()
  // The search for a voice may have ended already.
  expect(await app.message.textContent()).toMatch(/^Looking for a voice…$|the clue asks for$/)
  await expect(app.message).toHaveText('Write the word that the clue asks for', { timeout: 15_000 })
  await expect(app.board).toContainText('She ____ the box.')
  expect(await app.page.content()).not.toMatch(/carr[yi]|island/)
  await expectAccessible(app, 'test')
  await app.type('cary\n')
  await expect(app.round).toContainText('2 of 3')

  await app.restart()
  await expect(app.message).toHaveText('Ask an adult to read out word 2', { timeout: 15_000 })
  await app.button('Back').click()
  await expect(dialogOf(app)).toContainText('1 of 3 answered')
  await app.button('Close').click()
  await app.page.getByTitle('Choose what to play').click()
  await expect(app.field('Category')).toContainText('Animals')
  await expect(app.field('Category')).not.toContainText(/This week|For later/)
  await app.page.keyboard.press('Escape')
  await app.button('Today').click()
  await app.button('Continue').click()
  await app.field('Spelling').fill('island')
  await app.page.keyboard.press('Enter')
  await expect(app.round).toContainText('3 of 3')
  await app.button('I don’t know').click()
  await expect(app.page.getByTestId('marks')).toContainText(/carry\s*You wrote "cary".*island.*friend/)
  await expect(app.button('Next player')).toHaveCount(0)
  await expectAccessible(app, 'test marks')
  expect(await app.call('getTaskResults', id)).toMatchObject([{ answered: 3, right: 1, of: 3 }])

  await app.button('Settings').click()
  await app.button('Leave pupils’ view').click()
  const sum = app.page.getByLabel(/^What is/)
  await sum.fill('1')
  await sum.press('Enter')
  await expect(app.page.getByRole('alert')).toHaveText('That is not right. Ask an adult.')
  const [a, b] = (await app.page.getByText(/^What is/).textContent()).match(/\d+/g)
  await sum.fill(String(a * b))
  await sum.press('Enter')
  await app.button('Close').click()
  await expect(app.page.getByRole('tab')).toHaveCount(6)
})

test('the report of a pupil with very many words of each kind fits a sheet', async ({ closedApp: app }) => {
  test.slow()
  await writeSampleTerm(app.dataFolder, { weeks: 14, words: 20, onlyPupil: 0 })
  await app.launch({ playable: false })
  await app.tab('Players')
  await app.button('Pupil 1').click()
  await app.button('Report').click()
  await expect(app.page.getByText(/^and \d+ more$/)).toHaveCount(3)
  await expectOneSheet(app)
})

test("a term's pages agree, export in the chosen order, and each fit a sheet", async ({ closedApp: app }) => {
  test.slow()
  await writeSampleTerm(app.dataFolder, { weeks: 14, words: 3 })
  await app.launch({ playable: false })
  await app.tab('Word lists')
  await app.field('Find a list, a word or a group').fill('green 1')
  await expect(app.page.getByRole('main').getByRole('listitem')).toHaveCount(6)
  await expectAccessible(app, 'lists')

  await app.button('Marks').click()
  await expect(app.page.getByRole('rowheader')).toHaveCount(28)
  await expect(
    app.page
      .getByText(/^Slipping:/)
      .first()
      .locator('..'),
  ).toContainText('Pupil 5')
  await expectAccessible(app, 'term')
  await expectOneSheet(app)
  await app.field('Order by').selectOption('Surname')
  await expect(app.page.getByRole('rowheader').first()).toHaveText('Family 1, Pupil 27')
  const shown = await rowOf(app, LONG_NAME).getByRole('cell').first().textContent()
  const path = join(app.scratch, 'term.csv')
  await app.answerFileDialogs(path)
  await app.button('Export').click()
  await app.button('The same as CSV').click()
  await expect(app.page.getByText('term.csv')).toBeVisible()
  const lines = readFileSync(path, 'utf8').trim().split('\r\n')
  expect([lines.length, lines[1].split('",')[0]]).toEqual([29, '"Family 1, Pupil 27'])
  expect(lines[28].split(',').slice(0, 3)).toEqual([LONG_NAME, ...shown.split('/')])

  await app.button(LONG_NAME).click()
  await expect(app.page.getByRole('heading', { name: `Spelling: ${LONG_NAME}` })).toBeVisible()
  await expectAccessible(app, 'report')
  await expectOneSheet(app)
  await app.button(shown).first().click()
  await expect(app.page.getByRole('rowheader')).toHaveCount(10)
  await expect(rowOf(app, LONG_NAME)).toContainText(shown)
  await expectAccessible(app, 'task')
  await expectOneSheet(app)

  await app.button(LONG_NAME).click()
  await expectAccessible(app, 'attempts')
  await app.button('Set aside').first().click()
  await expect(app.button('Count again')).toBeVisible()
  await app.button('Close').click()
  await expect(rowOf(app, LONG_NAME)).toContainText(`${shown} set aside`)

  await app.tab('Players')
  await starting(app, 'Red').click()
  await app.button('Archive…').click()
  await expect(dialogOf(app).getByRole('checkbox')).toHaveCount(10 + 14)
  await expectAccessible(app, 'archive')
  await app.button('Archive').click()
  await expect(app.page.getByRole('rowheader')).toHaveCount(19)
  await app.button('Restore').click()
  await expect(app.page.getByRole('rowheader')).toHaveCount(29)
})
