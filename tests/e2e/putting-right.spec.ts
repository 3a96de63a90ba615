// What the app has concluded is in sight, and can be taken back.
import { join } from 'node:path'
import { App, expect, test } from './app'
import { expectAccessible } from './axe'

const notices = (app) => app.page.getByRole('region', { name: 'Notices' })
const region = (app, name) => app.page.getByRole('region', { name })
const list = (name, words) => ({ name, language: 'en', entries: words.split(' ').map((text) => ({ text })) })

async function spell(app, playerId, listId) {
  const choice = { decks: { hangman: 'all', phrase: 'all', spell: `list:${listId}` } }
  const { id, secret } = await app.call('startRound', playerId, 'spell', { kind: 'deal', choice }, true)
  await app.call('guess', id, 0, secret)
}

/** Does some work on another computer, which then saves a file beside the data of `app`. */
async function fileFrom(app, name, work, [call, ...args] = ['exportHistory', 'json', {}]) {
  const other = new App()
  await other.launch()
  try {
    await work(other)
    await other.answerFileDialogs(join(app.scratch, name))
    return (await other.call(call, ...args)).path
  } finally {
    await other.dispose()
  }
}

async function openFiles(app, paths) {
  await app.answerFileDialogs(paths)
  await app.tab('Players')
  await app.button('Open a file').click()
}

test('two Sams are asked about, and a wrong answer is taken back', async ({ app }) => {
  test.slow()
  const addSam = async (laptop) => {
    const [sam, { id }] = [
      await laptop.call('addPlayer', { userName: 'Sam' }),
      await laptop.call('saveList', list('Week 1', 'otter')),
    ]
    await spell(laptop, sam.id, id)
  }
  await openFiles(app, [await fileFrom(app, 'one.json', addSam), await fileFrom(app, 'two.json', addSam)])
  await expect(app.page.getByRole('dialog')).toContainText('Could be the same child as Sam · one.json')
  await expectAccessible(app, 'two Sams')
  await app.field('Sam').last().selectOption({ label: 'Sam · one.json' })
  await app.button('Import').click()
  await expect(notices(app)).toContainText('Sam: new, 2 rounds')

  await app.button('Sam').click()
  await expect(region(app, 'Also counts the rounds of')).toContainText('Sam 1 round')
  await expectAccessible(app, 'merged in')
  await app.button('Take back').click()
  await expectAccessible(app, 'take back')
  await app.page.getByRole('alertdialog').getByRole('button', { name: 'Take back' }).click()
  await expect(notices(app)).toContainText('Rounds given to “Sam (2)”: 1.')
  await app.restart()
  expect((await app.call('getLeaderboard')).map(({ overall }) => overall.rounds)).toEqual([0, 1, 1])
})

test('what another computer deleted is archived, and is erased or restored', async ({ app }) => {
  test.slow()
  const [bo] = await app.call('addPlayers', [{ userName: 'Bo' }, { userName: 'Ann' }], 'gallows')
  const [gone, kept] = [
    await app.call('saveList', list('Week 1', 'otter')),
    await app.call('saveList', list('Week 2', 'heron')),
  ]
  await spell(app, bo.id, gone.id)
  await app.answerFileDialogs(join(app.scratch, 'class.json'))
  const { path } = await app.call('exportClass')
  await app.call('saveList', { ...list('Week 2', 'heron stoat'), id: kept.id })
  const deleteAndEdit = async (other) => {
    await other.answerFileDialogs(path)
    await other.call('chooseFiles')
    await other.call('importFiles', {})
    await other.call('deletePlayer', bo.id)
    await other.call('deleteList', gone.id)
    await other.call('saveList', { ...list('Week 2', 'heron badger'), id: kept.id })
  }
  await openFiles(app, await fileFrom(app, 'back.json', deleteAndEdit, ['exportClass']))
  await expect(notices(app)).toContainText(/check the words: Week 2.*archived here.*: Bo, Week 1/)
  await expect(region(app, 'Deleted on another computer')).toContainText('Bo 1 round')
  await expectAccessible(app, 'archived player')
  await app.button('Restore').click()
  await expect(app.button('Bo')).toBeVisible()

  await app.tab('Word lists')
  await expect(region(app, 'Deleted on another computer')).toContainText('Week 1')
  await expectAccessible(app, 'archived list')
  await app.button('Erase').click()
  await app.button('Delete').click()
  await expect(region(app, 'Deleted on another computer')).toHaveCount(0)
})

test('the editor shows whether results follow, and the open round follows a correction', async ({ app }) => {
  const { id } = await app.call('saveList', list('Week 1', 'horse foto freind'))
  for (let count = 0; count < 3; count++) await spell(app, 'guest', id)
  await app.restart()
  await app.tab('Word lists')
  await app.page.getByRole('button', { name: /Week 1/ }).click()
  await app.button('Spell it').click()
  await app.tab('Word lists')
  await app.page.getByRole('button', { name: /Week 1/ }).click()
  await app.button('Edit').click()
  for (const [at, word] of ['house', 'photo', 'friend'].entries())
    await app.field(`Word ${at + 1}`).fill(word)
  await expect(app.field('The results of “freind” count for “friend”')).toBeChecked()
  await expect(app.field('The results of “horse” count for “house”')).not.toBeChecked()
  await expect(app.field('The results of “foto” count for “photo”')).toBeChecked()
  await app.field('The results of “foto” count for “photo”').uncheck()
  await app.field('The results of “horse” count for “house”').check()
  await expectAccessible(app, 'editor')
  await app.button('Save').click()
  await expect(app.page.getByRole('dialog')).toHaveCount(0)
  expect((await app.call('getListResults', id)).map(({ text }) => text)).toEqual(['house', 'friend'])
  await expect(app.page.getByRole('row', { name: /photo/ })).toContainText('Not played')
  await app.button('Spell it').click()
  await expect(app.round).toContainText(/house|photo|friend/)
})

test('English spelling patterns stay English', async ({ app }) => {
  await app.tab('Word lists')
  await app.button('New list').click()
  await app.field('List name').fill('-ible')
  await app
    .field('Type or paste the words')
    .fill('possible, horrible, terrible, visible, incredible, sensible')
  await app.button('Save').click()
  await expect(app.page.getByText('English · 6 entries')).toBeVisible()
})

test('rounds of the first release are linked to a list in sight', async ({ app }) => {
  await app.call('saveList', { ...list('Norsk', 'blåbær fjell'), language: 'nb' })
  await openFiles(app, 'tests/fixtures/v1/export.json')
  await expect(notices(app)).toContainText('linked to a list by its name')
  await app.button('Results: Norsk').click()
  const tick = app.field('Count the rounds played with another list called “Norsk” (1)')
  await expect(tick).toBeChecked()
  await expectAccessible(app, 'linked list')
  await tick.uncheck()
  await expect(app.button('Export results')).toBeDisabled()
})

test('History names who finished a round of a match, and says what an export leaves out', async ({ app }) => {
  const words = { language: 'en', deck: 'all', difficulty: 'any', missesAllowed: 5 }
  const setup = { sides: [{ name: 'Owls' }, { name: 'Foxes' }], length: 'short', mode: 'same', words }
  const { id } = await app.call('startMatch', 'phrase', setup, { secret: 'banana' })
  for (const [turn, letter] of [...'axn'].entries()) await app.call('guess', id, turn, letter)
  await app.call('solve', id, 3, 'banana')
  const next = await app.call('nextMatchRound', id, { secret: 'cherry' })
  await app.call('guess', next.id, 0, 'r')
  await app.call('giveUp', next.id)
  await app.tab('History')
  const rowOf = (secret) => app.page.getByRole('row').filter({ hasText: secret })
  await expect(rowOf('banana')).toContainText(/Foxes\s*Owls · Foxes.*Match 3 : 6/)
  await expect(rowOf('cherry')).toContainText(/Nobody\s*Owls · Foxes/)
  await expectAccessible(app, 'match history')

  await app.field('Search').fill('banana')
  await expect(app.page.getByText('An export holds only these')).toBeVisible()
  await app.answerFileDialogs(join(app.scratch, 'part.json'))
  await app.button('Export JSON').click()
  await expect(notices(app)).toContainText('only 1 of 2 rounds were exported')
  await expectAccessible(app, 'partial export')
})
