import { afterEach, beforeAll, expect, test, vi } from 'vitest'
import { openApp } from './harness'
import { codesOf, copyOf, DAMAGE, damage, failureOf, failWrites, filesIn, household } from './store-helpers'
import { play, roundsOf, setAside, SMALL } from './store-helpers'

let home
beforeAll(async () => void (home = await household()))
afterEach(() => vi.restoreAllMocks())

/** The files whose name or content gives Ben away: by name, round or the secret that only he played. His bare id stays, as deleted. */
function tracesOfBen(folder) {
  const rounds = home.contents.rounds.filter(({ playerId }) => playerId === home.ben)
  const traces = [
    `player-${home.ben}`,
    `"playerId":"${home.ben}`,
    'Ben',
    'Marlowe',
    'zebra',
    ...rounds.map(({ id }) => id),
  ]
  return Object.entries(filesIn(folder))
    .filter(([name, text]) => traces.some((trace) => (name + text).includes(trace)))
    .map(([name]) => name)
}

const ofAda = () => home.contents.rounds.filter(({ playerId }) => playerId === home.ada)

test('a deleted player is in no file, and the others keep everything', async () => {
  const app = openApp(copyOf(home.app.folder), SMALL)
  await app.context.history.all()
  expect(tracesOfBen(app.folder)).toHaveLength(9)
  expect((await app.handlers.deletePlayer(home.ben)).playerId).toBe('guest')
  expect(tracesOfBen(app.folder)).toEqual([])
  expect(await app.context.history.all()).toHaveLength(6)
  expect(await roundsOf(app.reopen())).toEqual(ofAda())
})

test('recovery does not bring a deleted player back', async () => {
  const app = openApp(copyOf(home.app.folder), SMALL)
  await app.handlers.deletePlayer(home.ben)
  const folder = copyOf(app.folder)
  damage(folder, 'state.json', DAMAGE.empty)
  expect(await roundsOf(openApp(folder))).toEqual(ofAda())
  expect(tracesOfBen(folder)).toEqual([])
})

test.each([
  ['as we write them', (text) => text],
  ['on one line', (text) => JSON.stringify(JSON.parse(text))],
  ['indented', (text) => JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')],
])('files that were set aside (%s) lose that player and no other', async (_, layOut) => {
  const folder = copyOf(home.app.folder)
  for (const file of ['state.json', home.files.segment, home.files.dealt]) {
    damage(folder, file, (text) => layOut(text).slice(0, -3))
  }
  const app = openApp(folder, SMALL)
  await app.handlers.currentRound(home.ben, 'phrase')
  const count = (word) => setAside(folder).join().split(word).length - 1
  const before = [count('otter'), count('Quill'), count('Week 1')]
  expect([setAside(folder).length, count('zebra')]).toEqual([3, 5])

  await app.handlers.deletePlayer(home.ben)
  expect(tracesOfBen(folder)).toEqual([])
  expect([count('otter'), count('Quill'), count('Week 1')]).toEqual(before)
})

test('files that a full disk kept are removed at the next launch', async () => {
  const app = openApp(copyOf(home.app.folder), SMALL)
  // Two segments with their twins, and the commit.
  const disk = failWrites('ENOSPC', 5)
  await app.handlers.deletePlayer(home.ben)
  const folder = copyOf(app.folder)
  disk.mockRestore()
  expect(codesOf(app)).toEqual(['backupFailed', 'cleanupPending'])
  expect(tracesOfBen(folder)).toContain('backup/state.json')
  openApp(folder)
  expect(tracesOfBen(folder)).toEqual([])
})

test('rounds that end during a deletion count for others, and go with the player', async () => {
  const app = openApp(copyOf(home.app.folder), SMALL)
  const deletion = app.handlers.deletePlayer(home.ben)
  await new Promise(setImmediate)
  app.handlers.solve(home.open.id, 2, 'zebra')
  const won = await play(app, home.ada, 'ox')
  await deletion
  expect(tracesOfBen(app.folder)).toEqual([])
  expect((await roundsOf(app)).map(({ id }) => id).sort()).toEqual(
    [...ofAda(), won].map(({ id }) => id).sort(),
  )
})

test('Guest cannot be deleted', async () => {
  expect(await failureOf(() => openApp().handlers.deletePlayer('guest'))).toBe('guestIsFixed')
})

test('a deleted list, and the earlier words of an edited one, are in no file', async () => {
  const app = openApp(copyOf(home.app.folder), SMALL)
  const everything = () => Object.values(filesIn(app.folder)).join()
  await app.handlers.saveList({ ...home.list, entries: [{ text: 'island' }] })
  expect(everything()).not.toContain('because')
  await app.handlers.deleteList(home.list.id)
  expect(everything()).not.toMatch(/island|Week 1/)
})
