import fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { sampleHistory } from '../../build/bench/sample-history'
import { openApp } from './harness'
import { addPlayer, contentsOf, DAMAGE, damage, failureOf, failWrites, filesIn } from './store-helpers'
import { play, roundsOf, segmentFiles, SMALL } from './store-helpers'
import { exported, fileWith, importFile, preview, readJson } from './transfer-helpers'

afterEach(() => vi.restoreAllMocks())

async function computerOf(userName, ...secrets) {
  const app = openApp(undefined, SMALL)
  const id = await addPlayer(app, userName)
  for (const secret of secrets) await play(app, id, secret)
  return { app, id }
}

async function tally({ handlers }) {
  const { players } = await handlers.getSession()
  const rows = await handlers.getLeaderboard()
  return Object.fromEntries(players.map(({ userName }, index) => [userName, rows[index].overall.rounds]))
}

const exportOf = (content) =>
  fileWith(JSON.stringify({ format: 'guesswork-history', version: 1, ...content }))

test('players are matched by id, Guest is the same everywhere, and twice adds nothing', async () => {
  const home = await computerOf('Sam', 'ox', 'yak')
  await play(home.app, 'guest', 'cat')
  const school = openApp()
  await play(school, 'guest', 'dog')
  const path = await exported(home.app)
  expect(await preview(school, path)).toEqual({ clashes: [] })
  expect(await importFile(school, path)).toEqual({
    playersAdded: 1,
    roundsAdded: 3,
    duplicates: 0,
    invalid: 0,
  })
  await school.handlers.renamePlayer(home.id, { userName: 'Samuel', firstName: '', lastName: '' })
  expect(await importFile(school, path)).toEqual({
    playersAdded: 0,
    roundsAdded: 0,
    duplicates: 3,
    invalid: 0,
  })
  expect(await tally(school.reopen())).toEqual({ Guest: 2, Samuel: 2 })
})

describe('two players called Sam', () => {
  async function meet() {
    const [home, school] = [await computerOf('SAM', 'ox', 'yak'), await computerOf('Sam', 'cat')]
    return { home, school, path: await exported(home.app) }
  }

  test('are asked about, and nothing changes until the answer', async () => {
    const { home, school, path } = await meet()
    const before = filesIn(school.app.folder)['state.json']
    expect((await preview(school.app, path)).clashes).toMatchObject([
      { incoming: { id: home.id }, existing: { id: school.id }, rounds: 2 },
    ])
    await school.app.handlers.cancelImport()
    expect(await failureOf(() => school.app.handlers.finishImport([]))).toBe('noImport')
    expect(filesIn(school.app.folder)['state.json']).toBe(before)
  })

  test('can be kept apart, and are not asked about again', async () => {
    const { school, path } = await meet()
    await importFile(school.app, path)
    expect(await tally(school.app)).toEqual({ Guest: 0, Sam: 1, 'SAM (2)': 2 })
    expect(await preview(school.app, path)).toEqual({ clashes: [] })
  })

  test('can be joined, and stay joined in later imports in both directions', async () => {
    const { home, school, path } = await meet()
    expect(await importFile(school.app, path, [home.id])).toMatchObject({ playersAdded: 0, roundsAdded: 2 })
    await play(home.app, home.id, 'emu')
    const later = await exported(home.app)
    const app = school.app.reopen()
    expect(await preview(app, later)).toEqual({ clashes: [] })
    expect(await importFile(app, later, [home.id])).toMatchObject({ roundsAdded: 1, duplicates: 2 })
    expect(app.context.store.state.players[1].joinedIds).toEqual([home.id])
    expect(await tally(app)).toEqual({ Guest: 0, Sam: 4 })

    await importFile(home.app, await exported(app))
    expect(await tally(home.app)).toEqual({ Guest: 0, Sam: 4 })
  })

  test('stay joined on a third computer that had met only the first', async () => {
    const { home, school, path } = await meet()
    const teacher = openApp()
    await importFile(teacher, path)
    await importFile(school.app, path, [home.id])
    await importFile(teacher, await exported(school.app))
    await play(school.app, school.id, 'emu')
    await importFile(teacher, await exported(school.app))
    expect(await tally(teacher)).toEqual({ Guest: 0, Sam: 4 })
  })

  test('stay joined after a recovery', async () => {
    const { home, school, path } = await meet()
    await importFile(school.app, path, [home.id])
    school.app.quit()
    damage(school.app.folder, 'state.json', DAMAGE.empty)
    expect(await preview(openApp(school.app.folder), path)).toEqual({ clashes: [] })
  })
})

test.each([
  ['a claimed result that the guesses do not give', (round) => (round.result = 'lost')],
  ['claimed misses that they do not give', (round) => (round.misses = 4)],
  ['another secret', (round) => (round.puzzle.secret = 'fox')],
  ['a round that is still open', (round) => round.guesses.pop()],
  ['a guess after the end', (round) => round.guesses.push({ ...round.guesses[0], text: 'z' })],
  ['a repeated guess', (round) => round.guesses.unshift(round.guesses[0])],
  [
    'a guess that is no letter',
    (round) => (round.guesses.unshift({ ...round.guesses[0], text: '3' }), round.misses++),
  ],
  ['giving up after a win', (round) => (round.gaveUp = { at: round.startedAt, how: 'asked' })],
  [
    'giving up without a guess',
    (round) =>
      Object.assign(round, {
        guesses: [],
        result: 'given-up',
        gaveUp: { at: round.startedAt, how: 'asked' },
      }),
  ],
  ['a player whom the file does not describe', (round) => (round.playerId = 'nobody')],
  ['an unknown game', (round) => (round.game = 'chess')],
  ['newer rules', (round) => (round.rulesVersion = 99)],
  ['a date that does not exist', (round) => (round.startedAt = '2026-02-30T09:00:00.000Z')],
  ['an id that is a path', (round) => (round.id = '../state')],
])('a round is skipped for %s', async (_, tamper) => {
  const json = readJson(await exported((await computerOf('Sam', 'ox', 'yak')).app))
  tamper(json.rounds[0])
  const app = openApp()
  expect(await importFile(app, exportOf(json))).toMatchObject({ roundsAdded: 1, duplicates: 0, invalid: 1 })
  expect((await roundsOf(app)).map(({ puzzle }) => puzzle.secret)).toEqual(['yak'])
})

test('whatever stands in for a field, the store stays valid and each round is accounted for', async () => {
  const { players, rounds } = sampleHistory(3)
  const targets = [rounds[0], rounds[1].puzzle, rounds[2].guesses[0], players[1]]
  const fields = targets.flatMap((target) => Object.keys(target).map((key) => ({ target, key })))
  const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.string({ unit: 'binary' }))
  const property = fc.asyncProperty(fc.nat(fields.length - 1), values, async (index, value) => {
    const { target, key } = fields[index]
    const original = target[key]
    target[key] = value
    const path = exportOf({ players, rounds: [...rounds, value] })
    target[key] = original
    const app = openApp()
    const { roundsAdded, duplicates, invalid } = await importFile(app, path)
    expect(roundsAdded + duplicates + invalid).toBe(4)
    const again = app.reopen()
    expect([(await roundsOf(again)).length, again.notices]).toEqual([roundsAdded, []])
  })
  await fc.assert(property, { numRuns: 100 })
})

test('overlapping parts, in any order, add up to each round once', async () => {
  const { players, rounds } = sampleHistory(20)
  const parts = fc.array(fc.array(fc.constantFrom(...rounds), { maxLength: 25 }), { maxLength: 4 })
  const property = fc.asyncProperty(parts, async (files) => {
    const app = openApp(undefined, SMALL)
    for (const part of files) await importFile(app, exportOf({ players, rounds: part }))
    const stored = (await roundsOf(app.reopen())).map(({ playedAs, ...round }) => round)
    expect(stored).toEqual(rounds.filter((round) => files.flat().includes(round)))
  })
  await fc.assert(property, { numRuns: 30 })
})

test('an import that fills the disk half way changes nothing, and can be repeated', async () => {
  const path = exportOf(sampleHistory(20))
  const { app } = await computerOf('Sam', 'ox')
  const before = await contentsOf(app)
  const disk = failWrites('ENOSPC', 4)
  expect(await failureOf(() => importFile(app, path))).toBe('diskFull')
  disk.mockRestore()
  expect(await contentsOf(app)).toEqual(before)
  expect(segmentFiles(app.folder)).toEqual([])
  expect(await importFile(app, path)).toMatchObject({ roundsAdded: 20 })
})

test('play goes on during an import', async () => {
  const { app, id } = await computerOf('Sam', 'ox', 'yak')
  await preview(app, exportOf(sampleHistory(30)))
  const importing = app.handlers.finishImport([])
  await new Promise(setImmediate)
  await addPlayer(app, 'Player 1.1')
  await Promise.all([play(app, id, 'emu'), importing])
  const rounds = await tally(app.reopen())
  expect(rounds).toMatchObject({ Sam: 3, 'Player 1.1': 0, 'Player 1.1 (2)': expect.any(Number) })
  expect(Object.values(rounds).reduce((sum, count) => sum + count)).toBe(33)
})
