// Data from other builds: older formats are migrated, and what this build cannot understand is kept.
import fs from 'node:fs'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { open } from './class-helpers'
import { openApp } from './harness'
import { codesOf, contentsOf, copyOf, damage, failureOf, failWrites, filesIn } from './store-helpers'
import { household, play, putBack, resealed, roundsOf, setAside, SMALL } from './store-helpers'

afterEach(() => vi.restoreAllMocks())

const V1 = 'tests/fixtures/v1/data'

/** A copy of a folder as a build with other ideas would have written it. */
function rewritten(original: string, change: (text: string) => string): string {
  const folder = copyOf(original)
  for (const file of Object.keys(filesIn(folder))) damage(folder, file, (text) => resealed(change(text)))
  return folder
}

const count = (folder: string, word: string) =>
  Object.entries(filesIn(folder))
    .filter(([name]) => !name.startsWith('backup/'))
    .reduce((sum, [, text]) => sum + text.split(word).length - 1, 0)

describe.each([2, 3, 4])('version %i', (version) => {
  const fixture = (name) => `tests/fixtures/v${version}/${name}`
  const held = JSON.parse(fs.readFileSync(fixture('held.json'), 'utf8'))
  const wordsOf = ({ entries }) => entries.map(({ text, clue, was }) => ({ text, clue, was }))

  test('a data folder opens whole and unchanged', async () => {
    const app = openApp(copyOf(fixture('data')))
    const { store } = app.context
    await store.inspect()
    // Version 2 had these two, whose work the clock and `places` do now.
    const sorted = ({ folderId, openedFiles, ...state }) => ({
      ...state,
      current: state.current.toSorted((a, b) => a.id.localeCompare(b.id)),
    })
    const lists = store.state.lists.map(({ id }) => store.list(id))
    expect({ state: sorted(store.state), rounds: await roundsOf(app), lists }).toMatchObject({
      ...held,
      state: sorted(held.state),
    })
    expect([app.notices, filesIn(app.folder)]).toEqual([[], filesIn(fixture('data'))])
  })

  test.each([
    ['export', held.rounds, []],
    ['class', [], held.lists],
    ['everything', held.rounds, held.lists],
  ])('%s.json opens in an empty app', async (name, rounds, lists) => {
    const app = openApp()
    await open(app, [fixture(`${name}.json`)])
    const session = app.handlers.getSession()
    expect(session.players.map(({ userName }) => userName)).toEqual(['Guest', 'Zoë'])
    expect(await roundsOf(app)).toMatchObject(rounds)
    expect(new Set(session.lists.map(({ id }) => wordsOf(app.handlers.getList(id))))).toEqual(
      new Set(lists.map(wordsOf)),
    )
  })

  test('list.json is read', async () => {
    const list = held.lists.at(-1)
    const { reading } = await openApp().handlers.readList(fs.readFileSync(fixture('list.json')), {})
    expect([reading.id, reading.language, wordsOf(reading)]).toEqual([list.id, list.language, wordsOf(list)])
  })
})

describe('a folder of version 1', () => {
  const held = () => contentsOf(openApp(copyOf(V1)))

  test('is saved as version 4 by the first change, whole or not at all', async () => {
    const app = openApp(copyOf(V1))
    const disk = failWrites('ENOSPC')
    expect(await failureOf(() => app.handlers.setSettings({ sound: false }))).toBe('diskFull')
    disk.mockRestore()
    expect(filesIn(app.folder)).toEqual(filesIn(V1))

    await app.handlers.setSettings({ sound: false })
    expect(filesIn(app.folder)['state.json']).toMatch(/^\{"format":"guesswork-state","version":4,/)
    // As after a crash: the backup is still of version 1.
    const again = openApp(copyOf(app.folder))
    expect([await contentsOf(again), again.notices]).toEqual([await held(), []])
  })

  test.each([
    ['end', (text) => text.slice(0, -3)],
    ['head', (text) => text.replace(/^.*/, '\0')],
  ])('whose files have all lost their %s is migrated line by line', async (part, change) => {
    const { rounds, current, preferences, session } = await contentsOf(openApp(rewritten(V1, change)))
    const whole = await held()
    expect([rounds, current, preferences, session.players]).toEqual([
      whole.rounds,
      whole.current,
      whole.preferences,
      whole.session.players,
    ])
    if (part === 'end') expect(session).toEqual(whole.session)
  })

  test('that is put back over its upgraded self undoes nothing', async () => {
    const app = openApp(copyOf(V1), SMALL)
    await app.handlers.setSettings({ theme: 'light' })
    for (const secret of ['ox', 'yak', 'emu']) await play(app, 'guest', secret)
    const expected = await contentsOf(app)
    app.quit()
    putBack(
      app.folder,
      Object.fromEntries(Object.entries(filesIn(V1)).filter(([name]) => !name.startsWith('backup'))),
    )
    expect(await contentsOf(openApp(app.folder))).toEqual(expected)
  })
})

describe.each([
  ['4', async () => (await household()).app.folder],
  ['1', async () => V1],
])('in a folder of version %s', (_, folderOf) => {
  test.each([
    ['an unknown game', '"game":"hangman","rules', '"game":"chess","rules', 'chess'],
    [
      'unknown rules',
      '"game":"hangman","rulesVersion":',
      '"game":"hangman","rulesVersion":77',
      '"rulesVersion":77',
    ],
    [
      'guesses that these rules refuse',
      '"guesses":[{',
      '"guesses":[{"text":"42","at":"2026-03-02T09:00:00.000Z"},{',
      '"42"',
    ],
  ])('rounds with %s are no damage, and outlast all that is done', async (_, from, to, mark) => {
    const original = await folderOf()
    const app = openApp(
      rewritten(original, (text) => text.replaceAll(from, to)),
      SMALL,
    )
    const { players } = await app.handlers.getSession()
    await app.context.store.inspect()
    expect(count(app.folder, mark)).toBeGreaterThan(4)
    for (const { id } of players) for (const secret of ['ox', 'yak']) await play(app, id, secret)
    await app.context.store.update(() => ({ rewriteRounds: (round) => ({ ...round }) }))
    app.quit()
    expect([codesOf(app), setAside(app.folder)]).toEqual([[], []])
    damage(app.folder, 'state.json', () => undefined)
    openApp(app.folder, SMALL).quit()

    // A build that understands them has them all.
    const before = await contentsOf(openApp(copyOf(original)))
    const later = openApp(rewritten(app.folder, (text) => text.replaceAll(to, from)))
    expect(await roundsOf(later)).toEqual(expect.arrayContaining(before.rounds))
    for (const { id, guesses } of before.current)
      if (guesses.length > 0) expect(count(later.folder, id)).toBeGreaterThan(0)
  })

  test('an odd field costs none of its neighbours, and stays on disk', async () => {
    const original = await folderOf()
    const { session, preferences, lists } = await contentsOf(openApp(copyOf(original)))
    const odd = (text) =>
      text
        .replaceAll('"decks":{', '"decks":{"chess":"all","go":7,')
        .replaceAll('"picture":"snowman"', '"picture":"rocket"')
        .replace('"theme":"dark"', '"theme":"sepia"')
        .replaceAll('{"text":"b', '{"audio":1,"text":"b')
    const app = openApp(rewritten(original, odd), SMALL)
    await play(app, 'guest', 'ox')
    const after = await contentsOf(app.reopen())
    expect(after.session).toMatchObject({
      players: session.players,
      settings: { ...session.settings, theme: 'system' },
    })
    expect(after.preferences).toMatchObject(preferences.map((one) => ({ ...one, picture: 'gallows' })))
    expect([after.lists, codesOf(app), count(app.folder, 'rocket'), count(app.folder, 'sepia')]).toEqual([
      lists,
      [],
      1,
      1,
    ])
  })
})

test('an export of version 3 opens whole, and replays as it was played', async () => {
  const app = openApp()
  await open(app, ['tests/fixtures/v3/export-version-3.json'])
  const ends = []
  for (const { id } of await roundsOf(app)) ends.push((await app.handlers.getReplay(id)).at(-1))
  expect(ends).toMatchObject([
    { secret: 'Futter', status: 'won', guesses: [{ direction: 'after' }, { hit: true }] },
    { secret: 'tricky', status: 'won', level: 'hard', late: true },
    { secret: 'drum', status: 'won', misses: 1, match: { scores: [8, 0] } },
  ])
})

test('the marks of version 4 are the same from its folder, its move file, and its class file with its export', async () => {
  const fromFiles = async (...names) => {
    const app = openApp()
    for (const name of names) await open(app, `tests/fixtures/v4/${name}.json`)
    return app
  }
  const apps = [
    openApp(copyOf('tests/fixtures/v4/data')),
    await fromFiles('everything'),
    await fromFiles('class', 'export'),
  ]
  for (const { handlers } of apps) {
    const test = (await handlers.getTasks()).find(({ isTest }) => isTest)
    expect(await handlers.getTaskResults(test.id)).toMatchObject([
      { answered: 2, right: 1, of: 2, isLate: true },
    ])
    expect((await handlers.getGroups()).filter(({ shelf }) => shelf)).toMatchObject([{ name: 'Last year' }])
  }
})
