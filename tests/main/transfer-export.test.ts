import fs from 'node:fs'
import { dirname, join } from 'node:path'
import Papa from 'papaparse'
import { readSheet } from 'read-excel-file/node'
import { afterEach, beforeAll, expect, test, vi } from 'vitest'
import { sampleHistory, seedStore } from '../../build/bench/sample-history'
import { upgradedList } from '../../electron/store/lists'
import { LIMITS } from '../../shared/limits'
import { GUEST } from '../../shared/players/names'
import { openApp, temporaryFolder } from './harness'
import { addPlayer, diskError, failureOf, filesIn, OLDEST_FIRST, play } from './store-helpers'
import { exported, importFile, readJson } from './transfer-helpers'

let large
beforeAll(async () => {
  const folder = temporaryFolder()
  await seedStore(folder, 2150)
  large = openApp(folder)
}, 180_000)
afterEach(() => vi.restoreAllMocks())

const readCsv = (path) =>
  Papa.parse(fs.readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data

test('a CSV has a BOM, CRLF, a header and a row for each finished round', async () => {
  const app = openApp()
  const { id } = await play(app, 'guest', 'Café, "au" lait', 'ez', 'phrase')
  await app.handlers.solve(id, 2, 'cafe au lait')
  await play(app, 'guest', 'open', 'o')
  expect(fs.readFileSync(await exported(app, 'csv'), 'utf8')).toBe(
    '\ufeffid,player,game,secret,result,guesses,guess_count,misses,started_at,ended_at,' +
      'language,source,category,list,misses_allowed,hints,clue_used,match,match_round,points,guessed_by\r\n' +
      `${id},Guest,phrase,"Café, ""au"" lait",won,"e, z, [cafe au lait]",3,1,` +
      '2026-03-02T09:00:00.000Z,2026-03-02T09:00:03.000Z,en,friend,,,5,0,0,,,,\r\n',
  )
})

test.each(['=1+1', '+1', '-1', '@SUM(A1)'])('the user name %s stays text', async (name) => {
  const app = openApp()
  await play(app, await addPlayer(app, name), '=ox', 'ox')
  expect(readCsv(await exported(app, 'csv'))).toMatchObject([{ player: `'${name}`, secret: "'=ox" }])
  const [, row] = await readSheet(await exported(app, 'xlsx'))
  expect([row[1], row[3]]).toEqual([name, '=ox'])
})

test.each(['a,b', 'a;b', '"Sam"', 'Łucja 🦊', '<b>&amp;', '007'])(
  'the user name %s is read back',
  async (name) => {
    const app = openApp()
    await play(app, await addPlayer(app, name), 'ox')
    expect(readCsv(await exported(app, 'csv'))[0].player).toBe(name)
    expect((await readSheet(await exported(app, 'xlsx')))[1][1]).toBe(name)
  },
)

test('a workbook holds the cells of the CSV, with counts as numbers', async () => {
  const csv = readCsv(await exported(large, 'csv'))
  const [header, ...rows] = await readSheet(await exported(large, 'xlsx'))
  expect(rows).toHaveLength(2150)
  expect(header).toEqual([...Object.keys(csv[0]), 'started_local', 'ended_local'])
  expect(rows.map((row) => row.slice(0, -2).map((cell) => String(cell ?? '')))).toEqual(
    csv.map(Object.values),
  )
  expect(rows[0].slice(6, 8)).toEqual([Number(csv[0].guess_count), Number(csv[0].misses)])
})

test.each([
  ['Asia/Kolkata', '2026-03-02T14:30'],
  ['America/Los_Angeles', '2026-03-02T01:00'],
])('in %s a workbook has date cells in local time', async (zone, clock) => {
  const app = openApp()
  await play(app, 'guest', 'ox')
  vi.stubEnv('TZ', zone)
  const path = await exported(app, 'xlsx').finally(vi.unstubAllEnvs)
  const [started, ended] = (await readSheet(path))[1].slice(-2)
  // A cell holds days as a fraction, which is not exact to the millisecond.
  expect(started / 1000).toBeCloseTo(Date.parse(`${clock}:00Z`) / 1000, 1)
  expect(ended / 1000).toBeCloseTo(Date.parse(`${clock}:02Z`) / 1000, 1)
})

test('an empty history exports as a header, or as no rounds', async () => {
  const app = openApp()
  expect(readCsv(await exported(app, 'csv'))).toEqual([])
  expect(await readSheet(await exported(app, 'xlsx'))).toHaveLength(1)
  expect(readJson(await exported(app))).toMatchObject({ format: 'guesswork-history', version: 1, rounds: [] })
})

test('export, import into an empty app and export again gives the same file', async () => {
  const first = await exported(large)
  const app = openApp()
  expect(await importFile(app, first)).toEqual({
    playersAdded: 5,
    roundsAdded: 2150,
    duplicates: 0,
    invalid: 0,
  })
  // Only the computer's own Guest differs.
  const textOf = (path) => fs.readFileSync(path, 'utf8').replace(/,"guestId":"[^"]*"/, '')
  expect(textOf(await exported(app.reopen())) === textOf(first)).toBe(true)

  for (const [{ progress }, name] of [
    [large, 'exportHistory'],
    [app, 'beginImport'],
    [app, 'finishImport'],
  ]) {
    const fractions = progress.filter(({ call }) => call === name).map(({ fraction }) => fraction)
    expect(new Set(fractions).size).toBeGreaterThan(2)
    expect(fractions.filter((fraction) => !(fraction >= 0 && fraction <= 1))).toEqual([])
  }
})

test.each([
  { playerId: 'guest' },
  { game: 'letter' },
  { result: 'given-up' },
  { from: '2022-01-01T00:00:00.000Z', until: '2023-01-01T00:00:00.000Z' },
  { search: 'THE', game: 'phrase', result: 'won' },
])('an export holds what the filter %j shows, and only its players', async (filter) => {
  const json = readJson(await exported(openApp(large.folder), 'json', filter))
  const pages = [0, 200, 400, 600, 800].map((offset) =>
    large.handlers.getHistory(filter, OLDEST_FIRST, offset, 200),
  )
  const rounds = (await Promise.all(pages)).flatMap((page) => page.rounds)
  expect(rounds.length).toBeGreaterThan(0)
  expect(rounds.length).toBeLessThan(1000)
  const ids = (records) => records.map(({ id }) => id)
  expect(ids(json.rounds)).toEqual(ids(rounds))
  expect(ids(readCsv(await exported(large, 'csv', filter)))).toEqual(ids(rounds))
  expect(new Set(ids(json.players))).toEqual(new Set(rounds.map(({ playerId }) => playerId)))
})

test('an export that waits for an import names the imported players', async () => {
  const app = openApp()
  app.dialogs.path = await exported(large)
  await app.handlers.beginImport()
  const [, json, csv] = await Promise.all([
    app.handlers.finishImport([]),
    exported(app),
    exported(app, 'csv'),
  ])
  expect(readJson(json).players).toHaveLength(6)
  expect(readCsv(csv).filter(({ player }) => !player)).toEqual([])
})

test.each(['csv', 'json', 'xlsx'])(
  'a %s export that fills the disk leaves the old file whole',
  async (format) => {
    const path = (large.dialogs.path = join(temporaryFolder(), 'history'))
    fs.writeFileSync(path, 'last year')
    const open = fs.promises.open
    vi.spyOn(fs.promises, 'open').mockImplementation(async (...args) => {
      const file = await open(...args)
      file.writeFile = async (chunk) => {
        await file.write(chunk.slice(0, 10))
        throw diskError('ENOSPC')
      }
      return file
    })
    expect(await failureOf(() => large.handlers.exportHistory(format, { game: 'letter' }))).toBe('diskFull')
    expect(filesIn(dirname(path))).toEqual({ history: 'last year' })
  },
)

test('an export is version 1 until it holds a round that version 1 cannot describe', async () => {
  const { players, rounds } = sampleHistory(2)
  const app = openApp()
  const addRounds = [rounds[0], { ...rounds[1], rulesVersion: 2 }]
  await app.context.store.update(() => ({ addRounds, changes: () => ({ players }) }))
  expect(readJson(await exported(app, 'json', { until: rounds[1].startedAt })).version).toBe(1)
  const path = await exported(app)
  expect(readJson(path).version).toBe(2)
  expect(await importFile(openApp(), path)).toMatchObject({ roundsAdded: 2 })
})

test('a history that could not be imported again is not exported', async () => {
  const limit = vi.spyOn(LIMITS, 'importMegabytes', 'get').mockReturnValue(1)
  expect(await failureOf(() => exported(large))).toBe('exportTooLarge')
  expect(filesIn(dirname(large.dialogs.path))).toEqual({})
  const part = await exported(large, 'json', { game: 'letter' })
  expect((await importFile(openApp(), part)).roundsAdded).toBe(readJson(part).rounds.length)
  limit.mockRestore()
})

test('results of 30 players by 100,000 words are refused as a workbook before it is begun', async () => {
  const app = openApp()
  const list = { id: 'big', name: 'Big', language: 'en', updatedAt: app.clock.now().toISOString() }
  const entries = Array.from({ length: 100_000 }, (_, index) => ({ text: `ox${index}` }))
  await play(app, 'guest', 'ox0', 'ox')
  const [played] = app.context.store.state.recent
  const players = Array.from({ length: 30 }, (_, index) => ({
    ...GUEST,
    id: `p${index}`,
    userName: `P${index}`,
  }))
  const puzzle = { ...played.puzzle, source: 'list', list }
  await app.context.store.update(() => ({
    saveLists: [upgradedList({ ...list, entries })],
    addRounds: players.map(({ id }) => ({ ...played, id, playerId: id, puzzle })),
    changes: () => ({ players }),
  }))
  const workbook = vi.spyOn(app.context.jobs, 'workbook')
  app.dialogs.path = join(temporaryFolder(), 'results.xlsx')
  await expect(app.handlers.exportListProgress('big')).rejects.toMatchObject({
    code: 'sheetTooLarge',
    params: { rows: 3_000_000 },
  })
  expect(workbook).not.toHaveBeenCalled()
})

test('a missing folder, a file of the store and a cancelled dialog', async () => {
  const app = openApp()
  await play(app, 'guest', 'ox')
  const exportTo = (path) => ((app.dialogs.path = path), app.handlers.exportHistory('json', {}))
  expect(await failureOf(() => exportTo(join(temporaryFolder(), 'gone', 'a.json')))).toBe('folderMissing')
  expect(await failureOf(() => exportTo(join(app.folder, 'state.json')))).toBe('ownFile')
  expect(await exportTo(undefined)).toBeNull()
})
