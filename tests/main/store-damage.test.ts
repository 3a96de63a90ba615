import fc from 'fast-check'
import fs from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { openApp } from './harness'
import { codesOf, contentsOf, copyOf, DAMAGE, damage, filesIn, household } from './store-helpers'
import { play, roundsOf, setAside, SMALL } from './store-helpers'

let home
beforeAll(async () => void (home = await household()))

/** Opens a damaged copy of the household, and checks what must hold after any damage. */
async function openDamaged(changes) {
  const folder = copyOf(home.app.folder)
  const originals = filesIn(folder)
  const damaged = Object.entries(changes).map(([file, change]) => [file, damage(folder, file, change)])
  const app = openApp(folder, SMALL)
  await app.context.store.inspect()
  const contents = await contentsOf(app)
  app.quit()

  const texts = damaged.flatMap(([file, text]) =>
    text === undefined || text === originals[file] ? [] : text,
  )
  expect(new Set(setAside(folder))).toEqual(new Set(texts))
  for (const { params } of app.notices) expect(fs.existsSync(params.path)).toBe(true)

  const again = app.reopen()
  await again.context.store.inspect()
  expect(await contentsOf(again)).toEqual(contents)
  expect(again.notices).toEqual([])
  return { app: again, contents, codes: codesOf(app) }
}

const ids = (rounds) => rounds.map(({ id }) => id)

describe.each(Object.keys(DAMAGE))('%s', (kind) => {
  const change = DAMAGE[kind]
  const missing = kind === 'missing'

  test('state.json loses nothing after a clean quit', async () => {
    const { app, contents, codes } = await openDamaged({ 'state.json': change })
    expect(contents).toEqual(home.contents)
    expect(codes).toEqual([missing ? 'stateMissing' : 'stateRecovered'])
    expect((await app.handlers.guess(home.open.id, 2, 'z')).boardText).toBe('z e _ _ _')
  })

  test('the backup of the state is written again', async () => {
    const { app, contents, codes } = await openDamaged({ 'backup/state.json': change })
    expect(contents).toEqual(home.contents)
    expect(codes).toEqual(missing ? [] : ['fileRestored'])
    const files = filesIn(app.folder)
    expect(JSON.parse(files['backup/state.json'])).toEqual(JSON.parse(files['state.json']))
  })

  test('the state and its backup: players, archived rounds and lists come back', async () => {
    const { contents, codes } = await openDamaged({ 'state.json': change, 'backup/state.json': change })
    expect(contents.rounds.slice(0, 9)).toEqual(home.contents.rounds.slice(0, 9))
    expect(contents.session.players).toEqual(expect.arrayContaining(home.contents.session.players))
    expect(contents.lists).toEqual(home.contents.lists)
    expect(codes).toEqual([missing ? 'stateMissing' : 'statePartlyRecovered'])
  })

  describe.each(['segment', 'list'])('a %s', (name) => {
    test.each(['', 'backup/'])('is restored from its twin (%s)', async (prefix) => {
      const file = prefix + home.files[name]
      const { app, contents, codes } = await openDamaged({ [file]: change })
      expect(contents).toEqual(home.contents)
      expect(filesIn(app.folder)[file]).toBe(filesIn(home.app.folder)[file])
      expect(codes).toEqual(missing ? (prefix ? [] : ['copyRestored']) : ['fileRestored'])
    })

    test('and its twin: whole lines are kept, and the loss is told', async () => {
      const file = home.files[name]
      const { contents, codes } = await openDamaged({ [file]: change, [`backup/${file}`]: change })
      const left = change(filesIn(home.app.folder)[file]) ?? ''
      const survives = (record) => left.includes(JSON.stringify(record))
      const { rounds, lists } = home.contents
      expect(contents.rounds).toEqual(rounds.filter((one, at) => name === 'list' || at >= 6 || survives(one)))
      expect(contents.lists[0]?.entries ?? []).toEqual(
        lists[0].entries.filter((one) => name !== 'list' || left.includes(`"text":"${one.text}"}`)),
      )
      expect(codes).toEqual([missing ? 'filesMissing' : 'filePartlyRecovered'])
    })

    test('and its twin and the state: the loss is told', async () => {
      const file = home.files[name]
      const { codes } = await openDamaged({
        'state.json': change,
        [file]: change,
        [`backup/${file}`]: change,
      })
      expect(codes).toContain(missing ? 'filesMissing' : 'filePartlyRecovered')
    })
  })

  test.each(['', 'backup/'])('the state, a segment and a list together lose nothing (%s)', async (prefix) => {
    const files = ['state.json', home.files.segment, home.files.list]
    const { contents } = await openDamaged(Object.fromEntries(files.map((file) => [prefix + file, change])))
    expect(contents).toEqual(home.contents)
  })

  test('every file at once: the app opens and can be played', async () => {
    const files = Object.keys(filesIn(home.app.folder)).filter((file) => file !== home.files.dealt)
    const { app, contents } = await openDamaged(Object.fromEntries(files.map((file) => [file, change])))
    await play(app, 'guest', 'cat')
    expect(await roundsOf(app)).toHaveLength(contents.rounds.length + 1)
  })

  test('a dealt file only forgets what was dealt', async () => {
    const folder = copyOf(home.app.folder)
    const text = damage(folder, home.files.dealt, change)
    const app = openApp(folder)
    expect((await app.handlers.currentRound(home.ben, 'phrase')).status).toBe('open')
    expect(setAside(folder)).toEqual(missing ? [] : [text])
    expect(codesOf(app)).toEqual(missing ? [] : ['dealtForgotten'])
  })
})

test('twins that are damaged in different places make a whole segment', async () => {
  const { contents } = await openDamaged({
    [home.files.segment]: (text) => text.slice(0, text.length * 0.75),
    [`backup/${home.files.segment}`]: (text) => '\0'.repeat(999) + text.slice(999),
  })
  expect(contents).toEqual(home.contents)
})

test('a stored round that breaks the rules is damage', async () => {
  const { contents, codes } = await openDamaged({
    [home.files.segment]: (text) => text.replace('otter', 'other'),
  })
  expect(contents).toEqual(home.contents)
  expect(codes).toEqual(['fileRestored'])
})

test('a state that an editor saved with a BOM, CRLF and indents is no damage', async () => {
  const folder = copyOf(home.app.folder)
  const edited = (text) => `\xef\xbb\xbf${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`
  damage(folder, 'state.json', edited)
  const app = openApp(folder)
  expect(await contentsOf(app)).toEqual(home.contents)
  expect(app.notices).toEqual([])
})

test('a cut or a hole anywhere in one copy of any files loses nothing', async () => {
  const fraction = fc.integer({ min: 0, max: 900 }).map((part) => part / 1000)
  const wound = fc.record({ backup: fc.boolean(), cut: fc.boolean(), at: fraction })
  const files = ['state.json', home.files.segment, home.files.list]
  const property = fc.asyncProperty(fc.tuple(wound, wound, wound), async (wounds) => {
    const changes = wounds.map(({ backup, cut, at }, index) => [
      (backup ? 'backup/' : '') + files[index],
      (text) => {
        const start = Math.floor(text.length * at)
        return text.slice(0, start) + (cut ? '' : '\0'.repeat(64) + text.slice(start + 64))
      },
    ])
    expect((await openDamaged(Object.fromEntries(changes))).contents).toEqual(home.contents)
  })
  await fc.assert(property, { numRuns: 40 })
})

test('a damaged state and an older backup: the lines that are left add the newest round', async () => {
  const app = openApp(copyOf(home.app.folder))
  const backup = filesIn(app.folder)['backup/state.json']
  const won = await play(app, home.ada, 'heron')
  app.quit()
  fs.writeFileSync(join(app.folder, 'backup/state.json'), backup, 'latin1')
  damage(app.folder, 'state.json', (text) => text.slice(0, -3))
  expect(ids(await roundsOf(openApp(app.folder))).sort()).toEqual(
    [...ids(home.contents.rounds), won.id].sort(),
  )
})

test('recovery keeps a round that was begun after the clock was set back', async () => {
  const app = openApp(copyOf(home.app.folder))
  app.clock.set('2001-01-01T00:00:00.000Z')
  const open = await play(app, home.ada, 'heron', 'he')
  app.quit()
  damage(app.folder, 'state.json', DAMAGE.empty)
  expect(await openApp(app.folder).handlers.currentRound(home.ada, 'hangman')).toEqual(open)
})
