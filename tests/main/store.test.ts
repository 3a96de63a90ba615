import fs from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest'
import { openApp } from './harness'
import {
  contentsOf,
  copyOf,
  DAMAGE,
  damage,
  diskError,
  failureOf,
  failWrites,
  filesIn,
} from './store-helpers'
import {
  codesOf,
  household,
  OLDEST_FIRST,
  play,
  resealed,
  roundsOf,
  setAside,
  SMALL,
  storedIn,
} from './store-helpers'

let home
beforeAll(async () => void (home = await household()))
afterEach(() => {
  vi.restoreAllMocks()
  vi.useRealTimers()
})

const openCopy = () => openApp(copyOf(home.app.folder), SMALL)

const openRoundIn = ({ context }) => context.store.state.current.find(({ id }) => id === home.open.id)

describe('saving', () => {
  test('a first launch writes nothing and has nothing to tell', () => {
    const app = openApp().reopen()
    expect(filesIn(app.folder)).toEqual({})
    expect(app.notices).toEqual([])
  })

  test('a guess is synced, then renamed into place, before its reply', () => {
    const app = openCopy()
    const [sync, rename] = [vi.spyOn(fs, 'fsyncSync'), vi.spyOn(fs, 'renameSync')]
    app.handlers.guess(home.open.id, 2, 'z')
    expect(rename.mock.calls).toEqual([[join(app.folder, 'state.json.tmp'), join(app.folder, 'state.json')]])
    expect(sync.mock.invocationCallOrder[0]).toBeLessThan(rename.mock.invocationCallOrder[0])
    expect(openRoundIn(openApp(app.folder)).guesses).toHaveLength(3)
  })

  test('the backup follows in the next pause', () => {
    vi.useFakeTimers()
    const app = openCopy()
    app.handlers.guess(home.open.id, 2, 'z')
    const backup = () =>
      JSON.parse(filesIn(app.folder)['backup/state.json']).records.find(
        ({ value }) => value?.id === home.open.id,
      )
    expect(backup().value.guesses).toHaveLength(2)
    vi.runAllTimers()
    expect(backup().value.guesses).toHaveLength(3)
  })

  test('a rename that a virus scanner holds up is tried again', async () => {
    const app = openCopy()
    vi.spyOn(fs, 'renameSync').mockImplementationOnce(() => {
      throw diskError('EBUSY')
    })
    expect(app.handlers.guess(home.open.id, 2, 'z').turn).toBe(3)
    expect(await contentsOf(openApp(app.folder))).toEqual(await contentsOf(app))
  })

  test('opening reads only the state and its backup', () => {
    const folder = copyOf(home.app.folder)
    const read = vi.spyOn(fs, 'readFileSync')
    openApp(folder)
    expect(read.mock.calls.map(([path]) => path)).toEqual([
      join(folder, 'state.json'),
      join(folder, 'backup/state.json'),
    ])
  })
})

test('roll-over fills the last segment, then starts another, and counts each round once', async () => {
  const app = openApp(undefined, SMALL)
  const played = []
  for (let count = 1; count <= 17; count++) {
    played.push((await play(app, 'guest', 'ox')).id)
    expect((await app.handlers.getHistory({}, OLDEST_FIRST, 0, 99)).rounds.map(({ id }) => id)).toEqual(
      played,
    )
  }
  const { segments, recent } = app.context.store.state
  expect([segments.map(({ rounds }) => rounds), recent.length]).toEqual([[6, 6, 3], 2])
  const names = ['state.json', ...segments.map(({ file }) => `history/${file}`)]
  expect(Object.keys(storedIn(app.folder)).sort()).toEqual(
    [...names, ...names.map((name) => `backup/${name}`)].sort(),
  )
  expect(await app.reopen().handlers.getReplay(played[0])).toHaveLength(3)
})

describe.each([
  ['ENOSPC', 'diskFull'],
  ['EROFS', 'readOnly'],
  ['EACCES', 'readOnly'],
  ['EIO', 'saveFailed'],
])('a disk that gives %s', (errno, code) => {
  test('refuses a guess, leaves all as it was, and takes it once fixed', async () => {
    const app = openCopy()
    const disk = failWrites(errno)
    expect(await failureOf(() => app.handlers.guess(home.open.id, 2, 'z'))).toBe(code)
    expect(filesIn(app.folder)).toEqual(filesIn(home.app.folder))
    expect(await contentsOf(app)).toEqual(home.contents)
    disk.mockRestore()
    await app.handlers.guess(home.open.id, 2, 'z')
    expect((await app.reopen().handlers.currentRound(home.ben, 'hangman')).guessedText).toBe('e, x, z')
  })
})

describe('a disk that fills up at any write of', () => {
  const changes = {
    'a deletion': (app) => app.handlers.deletePlayer(home.ben),
    'saving a list': (app) => app.handlers.saveList({ ...home.list, entries: [{ text: 'new' }] }),
    'deleting a list': (app) => app.handlers.deleteList(home.list.id),
    'a winning guess and its roll-over': async (app) => {
      await app.handlers.solve(home.open.id, 2, 'zebra')
      await app.settle()
    },
  }

  test.each(Object.keys(changes))('%s leaves it done, or refused and undone', async (name) => {
    const model = openCopy()
    const counter = failWrites('ENOSPC', Infinity)
    await changes[name](model)
    const writes = counter.mock.calls.length
    counter.mockRestore()
    const done = await contentsOf(model)
    expect(done).not.toEqual(home.contents)

    for (let allowed = 0; allowed < writes; allowed++) {
      const app = openCopy()
      const disk = failWrites('ENOSPC', allowed)
      const failure = await failureOf(() => changes[name](app))
      disk.mockRestore()
      expect([undefined, 'diskFull']).toContain(failure)
      expect(await contentsOf(app)).toEqual(failure ? home.contents : done)
      const again = app.reopen()
      expect(await contentsOf(again)).toEqual(failure ? home.contents : done)
      expect(again.notices).toEqual([])
      expect(Object.keys(filesIn(app.folder)).join()).not.toMatch(/\.new|\.tmp/)
    }
  })
})

test('a damaged state that cannot be set aside is not replaced', async () => {
  const folder = copyOf(home.app.folder)
  damage(folder, 'state.json', DAMAGE.truncated)
  const before = filesIn(folder)
  const disk = failWrites('ENOSPC')
  expect(await failureOf(() => openApp(folder))).toBe('diskFull')
  expect(filesIn(folder)).toEqual(before)
  disk.mockRestore()
  expect(await contentsOf(openApp(folder))).toEqual(home.contents)
})

async function useAll(folder) {
  const app = openApp(folder)
  const contents = await contentsOf(app)
  await app.handlers.currentRound(home.ben, 'phrase')
  return { contents, codes: codesOf(app) }
}

function failReads(...paths) {
  const read = fs.readFileSync
  return vi.spyOn(fs, 'readFileSync').mockImplementation((path, options) => {
    if (paths.includes(path)) throw diskError('EIO')
    return read(path, options)
  })
}

const newer = (text) => resealed(text.replace('"version":4', '"version":7'))

describe.each(['state', 'segment', 'list'])('a %s file', (name) => {
  const twins = () => ['', 'backup/'].map((prefix) => prefix + (home.files[name] ?? 'state.json'))

  test.each([
    ['from a newer version', newer, 1],
    ['from a newer version, and cut short like its twin', (text) => newer(text).slice(0, -9), 2],
  ])('%s is left untouched', async (_, change, copies) => {
    const folder = copyOf(home.app.folder)
    for (const file of twins().slice(0, copies)) damage(folder, file, change)
    const before = filesIn(folder)
    expect(await failureOf(() => useAll(folder))).toBe('newerData')
    expect(filesIn(folder)).toEqual(before)
  })

  test('whose version has one wrong bit gives way to its twin', async () => {
    const folder = copyOf(home.app.folder)
    const text = damage(folder, twins()[0], (whole) => whole.replace('"version":4', '"version":7'))
    expect((await useAll(folder)).contents).toEqual(home.contents)
    expect(setAside(folder)).toEqual([text])
  })

  test('that cannot be read gives way to its twin, and is kept', async () => {
    const folder = copyOf(home.app.folder)
    failReads(join(folder, twins()[0]))
    expect((await useAll(folder)).contents).toEqual(home.contents)
    vi.restoreAllMocks()
    expect(setAside(folder)).toContain(filesIn(home.app.folder)[twins()[0]])
  })

  test('that cannot be read, nor its twin, is told of, and is back once it can be', async () => {
    const folder = copyOf(home.app.folder)
    const disk = failReads(...twins().map((file) => join(folder, file)))
    if (name === 'state') expect(await failureOf(() => useAll(folder))).toBe('readFailed')
    else {
      const app = openApp(folder)
      await app.context.store.inspect()
      expect(codesOf(app)).toEqual(['filesMissing'])
    }
    disk.mockRestore()
    expect(await contentsOf(openApp(folder))).toEqual(home.contents)
  })
})

test.each(['unreadable', 'of another version'])('a dealt file that is %s stops no deal', async (fault) => {
  const folder = copyOf(home.app.folder)
  if (fault === 'unreadable') failReads(join(folder, home.files.dealt))
  else damage(folder, home.files.dealt, (text) => text.replace('"version":4', '"version":7'))
  expect((await useAll(folder)).codes).toEqual(['dealtForgotten'])
  vi.restoreAllMocks()
  expect(setAside(folder)).toHaveLength(1)
})

test('a backup from a newer version is never replaced', async () => {
  const folder = copyOf(home.app.folder)
  const backup = damage(folder, 'backup/state.json', newer)
  const app = openApp(folder, SMALL)
  await play(app, home.ada, 'ox')
  app.quit()
  expect(filesIn(folder)['backup/state.json']).toBe(backup)
})

test.each(['state.json', 'backup/state.json'])('an older %s put back costs no newer round', async (file) => {
  const app = openCopy()
  await play(app, home.ada, 'ox')
  const older = fs.readFileSync(join(app.folder, file))
  for (let count = 0; count < 7; count++) await play(app, home.ada, 'yak')
  app.quit()
  fs.writeFileSync(join(app.folder, 'state.json'), older)
  expect(await roundsOf(openApp(app.folder))).toEqual(await roundsOf(app))
})
