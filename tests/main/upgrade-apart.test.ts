// A teacher's computer and two laptops as version 2 left them, with what each showed then. The teacher has
// renamed Ann, deleted Cy, corrected one word and removed another. Laptop `one` has a Leo, who is Leon, and a
// Guest, who is Ann. Laptop `two` opened the first class file only after all that, and added a word.
import fs from 'node:fs'
import { expect, test } from 'vitest'
import {
  addAll,
  classFile,
  historyFile,
  moveFile,
  open,
  playRounds,
  questions,
  idOf,
  totals,
} from './class-helpers'
import { openApp } from './harness'
import { copyOf, filesIn } from './store-helpers'
import { fileWith, readJson } from './transfer-helpers'

const SCHOOL = 'tests/fixtures/v2/school'
const SHOWN = JSON.parse(fs.readFileSync(`${SCHOOL}/shown.json`, 'utf8'))
const upgraded = (name) => openApp(copyOf(`${SCHOOL}/${name}`))

async function shownBy(app) {
  const { lists, players } = app.handlers.getSession()
  const nameOf = (playerId) => players.find(({ id }) => id === playerId).userName
  const shown = []
  for (const { id, name } of lists.toSorted((a, b) => a.name.localeCompare(b.name))) {
    const results = await app.handlers.getListResults(id)
    shown.push({
      name,
      words: app.handlers.getList(id).entries.map(({ text }) => text),
      results: results.map((row) => `${nameOf(row.playerId)} ${row.text} ${row.state} ${row.played}`).sort(),
    })
  }
  return { totals: await totals(app), lists: shown }
}

test.each(Object.keys(SHOWN))('%s shows what it showed: as it is, saved anew, and moved', async (name) => {
  const app = upgraded(name)
  expect([await shownBy(app), app.notices]).toEqual([SHOWN[name], []])
  expect(filesIn(app.folder)).toMatchObject(filesIn(`${SCHOOL}/${name}`))
  const fresh = openApp()
  await open(fresh, await moveFile(app))
  for (const one of [app.reopen(), fresh]) expect(await shownBy(one)).toEqual(SHOWN[name])
})

test("the teacher's changes reach the laptops, and their older copies undo none", async () => {
  const [teacher, one, two] = Object.keys(SHOWN).map(upgraded)
  await open(teacher, [`${SCHOOL}/first-class.json`, await classFile(one)])
  expect(await shownBy(teacher)).toEqual(SHOWN.teacher)

  const report = await open(teacher, [await historyFile(one), await historyFile(two)])
  expect(report).toMatchObject({ asked: ['Cy'], roundsAdded: 3 })
  await open(one, await classFile(teacher))
  expect(await totals(teacher)).toEqual({ Guest: 0, Anne: 6, Leon: 3 })
  expect(await totals(one)).toEqual({ Guest: 2, Anne: 3, Leon: 1 })
  expect((await shownBy(one)).lists.at(-1)).toMatchObject({ name: 'Week one', words: ['friend', 'otter'] })
})

test.each([[[0, 1, 2]], [[2, 1, 0]]])(
  'they meet in the order %j and agree, with the added word',
  async (order) => {
    const apps = Object.keys(SHOWN).map(upgraded)
    for (const to of [...order, ...order])
      for (const from of order) await open(apps[to], await moveFile(apps[from]))
    const [shown, ...others] = await Promise.all(apps.map(shownBy))
    expect(others).toEqual([shown, shown])
    expect(shown.totals).toEqual({ Guest: 0, Anne: 6, Leon: 3 })
    expect(shown.lists.flatMap(({ words }) => words)).toEqual(expect.arrayContaining(['friend', 'badger']))
  },
)

test("a laptop's Guest is asked about once more, with the earlier answer chosen", async () => {
  const [teacher, one] = Object.keys(SHOWN).map(upgraded)
  await playRounds(one, 'Guest')
  expect(await questions(teacher, await historyFile(one))).toMatchObject([
    { isGuest: true, likely: idOf(teacher, 'Anne') },
  ])
})

test('a word that a later class file of version 2 lacks is gone, in either order', async () => {
  const first = readJson(`${SCHOOL}/first-class.json`)
  const lists = first.lists.map((list) => ({
    ...list,
    updatedAt: '2026-04-01T09:00:00.000Z',
    entries: list.entries.slice(0, 1),
  }))
  const files = [`${SCHOOL}/first-class.json`, fileWith(JSON.stringify({ ...first, lists }))]
  for (const order of [files, files.toReversed()]) {
    const app = openApp()
    for (const file of order) expect((await open(app, file)).listsCombined).toEqual([])
    expect((await shownBy(app)).lists.map(({ words }) => words)).toEqual([['freind'], ['stoat']])
  }
})

test("a deleted pupil's rounds as Guest in version 1 stay deleted", async () => {
  const app = openApp()
  const [ann] = await addAll(app, 'Ann')
  await open(app, 'tests/fixtures/v1/export.json', { Guest: ann.id, Zoë: null })
  expect((await totals(app)).Ann).toBeGreaterThan(0)
  await app.handlers.deletePlayer(ann.id)
  await open(app, 'tests/fixtures/v1/export.json')
  expect(await totals(app)).toEqual({ Guest: 0 })
})

test("an answer given in version 2 can be taken back once the laptop's file is opened again", async () => {
  const [teacher, one] = Object.keys(SHOWN).map(upgraded)
  await open(teacher, await historyFile(one))
  for (const name of ['Anne', 'Leon']) {
    const [{ id }] = await teacher.handlers.getMergedIn(idOf(teacher, name))
    await teacher.handlers.takeBack(idOf(teacher, name), id)
  }
  expect(await totals(teacher)).toEqual({ Guest: 0, Anne: 4, Leon: 0, Leo: 1, 'Guest (2)': 2 })
})
