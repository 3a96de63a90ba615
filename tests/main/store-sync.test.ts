// A data folder that a sync service keeps in step with another, and a disk that is full.
import fs from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { classFile, historyFile, moveFile, open, saveList } from './class-helpers'
import { openApp } from './harness'
import { addPlayer, codesOf, copyOf, diskError, filesIn, household, play, putBack } from './store-helpers'
import { roundsOf, SMALL } from './store-helpers'
import { Sync } from './syncing'

afterEach(() => vi.restoreAllMocks())

async function playMany(app, count) {
  for (let round = 0; round < count; round++) await play(app, 'guest', 'a')
}

test.each([0, 1])(
  'both sides play on top of a shared history, and syncs lose none of it (%i wins)',
  async (winner) => {
    const sizes = { sizes: { recent: 10, records: 50, segment: 100 } }
    const one = openApp(undefined, sizes)
    await playMany(one, 30)
    one.quit()
    const two = openApp(copyOf(one.folder), sizes, one.clock)
    const sync = new Sync([one.folder, two.folder])
    for (const app of [one, two]) await playMany(app, 10)
    for (let turn = 0; turn < 3; turn++) {
      sync.carryAll(winner)
      for (const app of [one, two]) expect(await roundsOf(app)).toHaveLength(50)
    }
    sync.carryAll(winner)
    expect(await roundsOf(openApp(copyOf(two.folder)))).toHaveLength(50)
  },
)

test.each([
  'state.sync-conflict-20260302-090000-ABCDEFG.json',
  "state (Laptop's conflicted copy 2026-03-02).json",
  'state-LAPTOP-7.json',
  'backup/state 2.json',
  'state.json.conflict',
])('%s is taken in, and then keeps no deleted name', async (name) => {
  const { app, ben } = await household()
  const elsewhere = openApp(copyOf(app.folder), SMALL, app.clock)
  await addPlayer(elsewhere, 'Cy')
  await elsewhere.handlers.giveUp((await play(elsewhere, 'guest', 'yak', 'y')).id)
  const copy = filesIn(elsewhere.folder)['state.json']
  putBack(app.folder, { [name]: copy })
  const opened = openApp(app.folder, SMALL)
  expect(opened.handlers.getSession().players.map(({ userName }) => userName)).toContain('Cy')
  expect([(await roundsOf(opened)).length, codesOf(opened)]).toEqual([12, ['filesTakenIn']])

  putBack(app.folder, { [name]: copy })
  await opened.handlers.deletePlayer(ben)
  expect(Object.values(filesIn(app.folder)).join()).not.toContain('Marlowe')
})

test('a segment and a list under other names are taken in, and files that are not ours stay', async () => {
  const { app, files, contents } = await household()
  for (const file of [files.segment, files.list]) {
    fs.rmSync(join(app.folder, 'backup', file))
    fs.renameSync(join(app.folder, file), join(app.folder, file.replace('.json', ' (1).json')))
  }
  const others = {
    'notes.json': '{}',
    'mine.json': fs.readFileSync('tests/fixtures/v2/class.json', 'latin1'),
  }
  putBack(app.folder, others)
  const opened = openApp(app.folder, SMALL)
  expect([await roundsOf(opened), opened.handlers.getList(contents.lists[0].id)]).toEqual([
    contents.rounds,
    contents.lists[0],
  ])
  expect(filesIn(app.folder)).toMatchObject(others)
})

test('a list that both sides edit has the words of both, and both are told', async () => {
  const one = openApp()
  const { id } = await saveList(one, 'Week 1', 'otter badger')
  one.quit()
  const two = openApp(copyOf(one.folder))
  const sync = new Sync([one.folder, two.folder])
  await saveList(one, 'Week 1', 'heron otter badger', id)
  await saveList(two, 'Week one', 'otter stoat', id)
  sync.carryAll()
  for (const app of [one, two]) {
    app.context.store.refresh()
    const { name, entries } = app.handlers.getList(id)
    expect([name, entries.map(({ text }) => text)]).toEqual(['Week one', ['heron', 'otter', 'stoat']])
    expect(app.notices).toContainEqual({ code: 'listCombined', params: { name: 'Week one' } })
  }
})

test('an editor that was open while changes arrived keeps them', async () => {
  const one = openApp()
  const { id } = await saveList(one, 'Week 1', 'freind cat rude dog')
  one.quit()
  const two = openApp(copyOf(one.folder))
  const sync = new Sync([one.folder, two.folder])
  const base = one.handlers.getList(id)
  const entries = [{ text: 'friend', corrects: 'freind' }, ...['cat', 'dog', 'eel'].map((text) => ({ text }))]
  await two.handlers.saveList({ ...base, name: 'Week one', entries })
  sync.carryAll()
  await one.handlers.saveList({ ...base, entries: [...base.entries.slice(0, 3), { text: 'fox' }], base })
  const list = one.handlers.getList(id)
  expect([list.name, list.entries.map(({ text }) => text)]).toEqual([
    'Week one',
    ['friend', 'cat', 'fox', 'eel'],
  ])
})

test('erasing a player spares one whom the other side has parted from them meanwhile', async () => {
  const one = openApp(undefined, SMALL)
  const [sam, sammy] = [await addPlayer(one, 'Sam'), await addPlayer(one, 'Sammy')]
  await play(one, sammy, 'ox')
  await one.handlers.mergePlayers(sammy, sam)
  one.quit()
  const two = openApp(copyOf(one.folder), SMALL, one.clock)
  const sync = new Sync([one.folder, two.folder])
  await two.handlers.takeBack(sam, sammy)
  await play(two, sammy, 'yak')
  await one.handlers.deletePlayer(sam)
  sync.carryAll()
  for (const app of [one, two]) {
    expect((await roundsOf(app)).map(({ playerId }) => playerId)).toEqual([sammy, sammy])
    expect(app.handlers.getSession().players.map(({ userName }) => userName)).toEqual(['Guest', 'Sammy'])
  }
})

test('with a full disk everything can be exported to another, even while files wait to be taken in', async () => {
  const { app, contents } = await household()
  putBack(app.folder, { 'state 2.json': filesIn(app.folder)['state.json'] })
  const openFile = fs.openSync
  vi.spyOn(fs, 'openSync').mockImplementation((path, flags) => {
    if (String(path).startsWith(app.folder) && flags !== 'r') throw diskError('ENOSPC')
    return openFile(path, flags)
  })
  for (const [save, rounds] of [
    [historyFile, 11],
    [classFile, 0],
    [moveFile, 11],
  ]) {
    const other = openApp()
    await open(other, await save(app))
    expect(await roundsOf(other)).toEqual(contents.rounds.slice(0, rounds))
    expect(other.handlers.getSession().players).toEqual(contents.session.players)
  }
})
