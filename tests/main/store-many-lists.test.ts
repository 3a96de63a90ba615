// Many lists are named in the file of records, so that no guess rewrites their names.
import { afterEach, beforeAll, expect, test, vi } from 'vitest'
import { openApp, type App } from './harness'
import { codesOf, contentsOf, copyOf, DAMAGE, damage, failureOf, failWrites, filesIn } from './store-helpers'
import { play, putBack, SMALL } from './store-helpers'

afterEach(() => vi.restoreAllMocks())

const FEW_LISTS = { sizes: { ...SMALL.sizes, lists: 2 } }

const addList = (app: App, name: string) =>
  app.handlers.saveList({ name, language: 'en', entries: [{ text: 'ox' }] })
const namesIn = ({ context }: App) => context.store.state.lists.map(({ name }) => name).sort()
const recordsFileIn = (folder: string) =>
  Object.keys(filesIn(folder)).find((name) => name.startsWith('records/'))

async function withLists(options) {
  const app = openApp(undefined, options)
  for (const week of [1, 2, 3]) await addList(app, `Week ${week}`)
  app.quit()
  return app
}

let home: App
beforeAll(async () => void (home = await withLists(FEW_LISTS)))
const copy = () => openApp(copyOf(home.folder), FEW_LISTS)

test('the state names none of them, and a launch finds all', async () => {
  const app = copy()
  await play(app, 'guest', 'yak')
  expect(filesIn(app.folder)['state.json']).not.toContain('Week')
  const again = app.reopen()
  expect([await contentsOf(again), namesIn(again).length, again.notices]).toEqual([
    await contentsOf(app),
    3,
    [],
  ])
})

test('a state that names many itself gives them up after its first change', async () => {
  const app = openApp((await withLists(SMALL)).folder, FEW_LISTS)
  expect(filesIn(app.folder)['state.json']).toContain('Week')
  await play(app, 'guest', 'yak')
  expect(filesIn(app.folder)['state.json']).not.toContain('Week')
  expect(namesIn(app.reopen())).toHaveLength(3)
})

test('a deleted list is in no file, and the few that are left return to the state', async () => {
  const app = copy()
  await app.handlers.deleteList(app.context.store.state.lists[0].id)
  expect(Object.values(filesIn(app.folder)).join()).not.toContain('Week 1')
  expect(filesIn(app.folder)['state.json']).toContain('Week 2')
  expect(namesIn(app.reopen())).toEqual(['Week 2', 'Week 3'])
})

test.each(Object.entries(DAMAGE))('no list is lost if both files of records are %s', (_, change) => {
  const folder = copyOf(home.folder)
  const file = recordsFileIn(folder)
  for (const twin of [file, `backup/${file}`]) damage(folder, twin, change)
  expect(namesIn(openApp(folder, FEW_LISTS))).toEqual(namesIn(home))
})

test('a list that was committed just before a crash is there', async () => {
  const app = copy()
  const before = filesIn(app.folder)
  await addList(app, 'Week 4')
  const staged = Object.entries(filesIn(app.folder))
    .filter(([name]) => !(name in before))
    .map(([name, text]) => [`${name}.new`, text])
  const folder = copyOf(home.folder)
  putBack(folder, { ...Object.fromEntries(staged), 'state.json': filesIn(app.folder)['state.json'] })
  expect(namesIn(openApp(folder, FEW_LISTS))).toEqual(namesIn(app))
})

test('a list that is missing is told of', () => {
  const folder = copyOf(home.folder)
  const file = `lists/${home.context.store.state.lists[0].file}`
  for (const twin of [file, `backup/${file}`]) damage(folder, twin, DAMAGE.missing)
  expect(codesOf(openApp(folder, FEW_LISTS))).toEqual(['filesMissing'])
})

test('a full disk changes nothing', async () => {
  const app = copy()
  // The list and its twin.
  failWrites('ENOSPC', 2)
  expect(await failureOf(() => addList(app, 'Week 4'))).toBe('diskFull')
  expect([filesIn(app.folder), namesIn(app)]).toEqual([filesIn(home.folder), namesIn(home)])
})
