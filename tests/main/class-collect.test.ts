import fc from 'fast-check'
import fs from 'node:fs'
import { describe, expect, test } from 'vitest'
import { MATCH_LENGTHS, MATCH_MODES } from '../../shared/choices'
import { formatIn } from '../../shared/exchange/file-kind'
import { addAll, classFile, historyFile, idOf, moveFile, open, playRounds } from './class-helpers'
import { questions, saveList, school, totals } from './class-helpers'
import { attempt, finished, names, win } from './playing'
import { exported, fileWith } from './transfer-helpers'

/** A computer on which each of these played so many rounds. */
async function used(computer, played) {
  const app = computer()
  await addAll(app, ...Object.keys(played).filter((name) => name !== 'Guest'))
  for (const [name, count] of Object.entries(played)) await playRounds(app, name, count)
  return app
}

test('strangers come with their likely match, and next week asks nothing', async () => {
  const { teacher, computer } = school()
  await addAll(teacher, 'Leon', 'Sam', 'Sam (2)', 'Ann')
  const laptop = await used(computer, { Leo: 1, sam: 2, Zed: 3, Prank: 4, Guest: 5 })
  const path = await historyFile(laptop)
  expect((await questions(teacher, path)).map(({ likely, rounds }) => [rounds, likely])).toEqual([
    [5, 'guest'],
    [1, idOf(teacher, 'Leon')],
    [2, idOf(teacher, 'Sam')],
    [3, idOf(laptop, 'Zed')],
    [4, idOf(laptop, 'Prank')],
  ])
  const report = await open(teacher, path, {
    sam: idOf(teacher, 'Sam (2)'),
    Prank: null,
    Guest: idOf(teacher, 'Ann'),
  })
  expect(report.leftOut).toEqual([{ userName: 'Prank', isGuest: false, rounds: 4 }])
  expect(report.players).toContainEqual({ id: idOf(teacher, 'Zed'), isNew: true, rounds: 3 })
  expect(await totals(teacher)).toEqual({ Guest: 0, Leon: 1, Sam: 0, 'Sam (2)': 2, Ann: 5, Zed: 3 })

  for (const name of ['Leo', 'sam', 'Zed', 'Prank', 'Guest']) await playRounds(laptop, name)
  const moved = computer()
  await open(moved, await moveFile(teacher))
  for (const app of [teacher.reopen(), moved]) {
    expect(await open(app, await historyFile(laptop))).toMatchObject({ asked: [], roundsAdded: 4 })
    expect(await totals(app)).toEqual({ Guest: 0, Leon: 2, Sam: 0, 'Sam (2)': 3, Ann: 6, Zed: 4 })
  }
})

test('an answer can be thought over', async () => {
  const { teacher, computer } = school()
  await addAll(teacher, 'Ann')
  const laptop = await used(computer, { Zed: 2, Guest: 1 })
  await open(teacher, await historyFile(laptop), { Zed: null, Guest: idOf(teacher, 'Ann') })
  expect((await teacher.handlers.reopenLeftOut()).strangers).toMatchObject([{ userName: 'Zed', rounds: 2 }])
  expect(await teacher.handlers.importFiles({})).toMatchObject({ roundsAdded: 2, duplicates: 0 })
  await teacher.handlers.forgetGuests(idOf(teacher, 'Ann'))
  await playRounds(laptop, 'Guest')
  await playRounds(laptop, 'Zed')
  expect((await open(teacher, await historyFile(laptop), { Guest: null })).asked).toEqual(['Guest'])
  expect(await totals(teacher)).toEqual({ Guest: 0, Ann: 1, Zed: 3 })
})

test('an empty app asks only about namesakes and Guests, and keeps them apart', async () => {
  const { teacher, computer } = school()
  const one = await used(computer, { Sam: 1, Leo: 1, Guest: 3 })
  const two = await used(computer, { sam: 2, Leon: 1, Guest: 3 })
  const { asked } = await open(teacher, [await historyFile(one), await historyFile(two)])
  expect(asked).toEqual(['Guest', 'Guest', 'Sam', 'sam'])
  expect(await totals(teacher)).toEqual({
    Guest: 0,
    'Guest (2)': 3,
    'Guest (3)': 3,
    Sam: 1,
    'sam (2)': 2,
    Leo: 1,
    Leon: 1,
  })
  await playRounds(two, 'Guest')
  expect(await open(teacher, await historyFile(two))).toMatchObject({ asked: [], roundsAdded: 1 })
})

test("each computer's Guest is remembered, also in an export of one day", async () => {
  const { teacher, computer } = school()
  await addAll(teacher, 'Ann')
  const [one, two] = [await used(computer, { Guest: 1 }), await used(computer, { Guest: 1 })]
  await open(teacher, await historyFile(one), { Guest: idOf(teacher, 'Ann') })
  one.clock.set('2026-03-09T09:00:00.000Z')
  await playRounds(one, 'Guest')
  expect((await open(teacher, await exported(one, 'json', { from: '2026-03-09T00:00:00Z' }))).asked).toEqual(
    [],
  )
  expect((await open(teacher, await historyFile(two))).asked).toEqual(['Guest'])
  expect(await totals(teacher)).toEqual({ Guest: 1, Ann: 2 })
})

test('a deleted player is named, and stays out unless wanted', async () => {
  const { teacher, computer } = school()
  await addAll(teacher, 'Ann', 'Bo')
  const laptop = computer()
  await open(laptop, await classFile(teacher))
  await playRounds(laptop, 'Bo', 2)
  await teacher.handlers.deletePlayer(idOf(teacher, 'Bo'))
  const path = await historyFile(laptop)
  expect(await questions(teacher, path)).toMatchObject([{ userName: 'Bo', wasDeleted: true, likely: null }])
  await open(teacher, path, { Bo: 'new' })
  expect(await totals(teacher.reopen())).toEqual({ Guest: 0, Ann: 0, Bo: 2 })
})

test('a bad file is named, and the others are imported', async () => {
  const { teacher, computer } = school()
  const good = await historyFile(await used(computer, { Ann: 1 }))
  const cut = fileWith(fs.readFileSync(good).subarray(0, -9))
  expect(await open(teacher, [cut, good])).toMatchObject({
    roundsAdded: 1,
    refused: [{ name: 'history.json', code: 'importCutShort' }],
  })
})

test('dropped files and a chosen word list go by what they are', async () => {
  const { teacher, computer } = school()
  const laptop = await used(computer, { Ann: 1 })
  const bytes = Buffer.from(`\ufeff${fs.readFileSync(await historyFile(laptop), 'utf8')}`, 'utf16le')
  expect(formatIn(bytes)).toBe('guesswork-history')
  await teacher.handlers.openFiles([{ name: 'a.json', bytes }])
  expect(await teacher.handlers.importFiles({})).toMatchObject({ roundsAdded: 1 })

  await laptop.handlers.exportList((await saveList(laptop, 'Week 1', 'otter')).id)
  expect(await laptop.handlers.chooseFiles()).toHaveProperty('wordList.bytes')
})

describe('merging', () => {
  test('gives one player the rounds of both, then and in later imports', async () => {
    const { computer } = school()
    const [app, laptop] = [await used(computer, { Leo: 1, Leon: 2 }), computer()]
    await open(laptop, await classFile(app))
    await playRounds(laptop, 'Leo')
    await app.handlers.mergePlayers(idOf(app, 'Leo'), idOf(app, 'Leon'))
    expect((await open(app, await historyFile(laptop))).asked).toEqual([])
    expect(await totals(app.reopen())).toEqual({ Guest: 0, Leon: 4 })
  })

  test("gives Guest's rounds to a player, also where they were collected as Guest's", async () => {
    const { teacher, computer } = school()
    const laptop = await used(computer, { Ann: 1, Guest: 2 })
    await open(teacher, await historyFile(laptop))
    await laptop.handlers.mergePlayers('guest', idOf(laptop, 'Ann'))
    await open(teacher, await historyFile(laptop))
    for (const app of [laptop, teacher]) expect(await totals(app.reopen())).toEqual({ Guest: 0, Ann: 3 })
  })

  test('needs two players, and Guest takes over nobody', async () => {
    const { handlers } = school().teacher
    const { id } = await handlers.addPlayer(names('Ann'))
    await expect(attempt(() => handlers.mergePlayers(id, id))).rejects.toThrow('badArguments')
    await expect(attempt(() => handlers.mergePlayers(id, 'guest'))).rejects.toThrow('guestIsFixed')
    await expect(attempt(() => handlers.mergePlayers(id, 'nobody'))).rejects.toThrow('noPlayer')
  })
})

test("over weeks, in any order of files and with repeats, each player's totals are what was played", async () => {
  const PUPILS = ['Pupil 1', 'Pupil 2', 'Pupil 10', 'Leo', 'Leon']
  const week = fc.record({
    plays: fc.array(fc.tuple(fc.nat(2), fc.constantFrom(...PUPILS)), { minLength: 1, maxLength: 8 }),
    staleFiles: fc.array(fc.tuple(fc.nat(2), fc.nat()), { maxLength: 2 }),
    batches: fc.array(fc.array(fc.nat(), { minLength: 1, maxLength: 4 }), { maxLength: 3 }),
  })
  const property = fc.asyncProperty(fc.array(week, { minLength: 2, maxLength: 3 }), async (weeks) => {
    const { teacher, computer } = school()
    const laptops = [computer(), computer(), computer()]
    await addAll(teacher, ...PUPILS)
    const played = Object.fromEntries(['Guest', ...PUPILS].map((name) => [name, 0]))
    const [classFiles, results, byList] = [[], [], new Map()]
    for (const [number, { plays, staleFiles, batches }] of weeks.entries()) {
      const list = await saveList(teacher, `Week ${number}`, 'otter badger')
      await teacher.handlers.assignList(list.id, 'hangman', 'everyone')
      classFiles.push(await classFile(teacher))
      for (const laptop of laptops) await open(laptop, classFiles.at(-1))
      for (const [at, pick] of staleFiles) await open(laptops[at], classFiles[pick % classFiles.length])
      for (const [at, name] of plays) await playRounds(laptops[at], name).then(() => played[name]++)
      byList.set(list.id, plays.length)

      for (const laptop of laptops) results.push(await historyFile(laptop))
      const picked = batches.map((picks) => picks.map((pick) => results[pick % results.length]))
      for (const paths of [...picked, results.slice(-3).reverse()])
        expect((await open(teacher, paths)).asked).toEqual([])
      expect(await totals(teacher)).toEqual(played)
    }
    const rounds = await teacher.reopen().context.history.all()
    for (const [id, count] of byList) expect(rounds.filter(({ listId }) => listId === id)).toHaveLength(count)
  })
  await fc.assert(property, { numRuns: 6 })
}, 60_000)

describe('a match', () => {
  async function halfWay(computer) {
    const app = await used(computer, { Leo: 0, Zed: 0, Guest: 1 })
    const first = await app.handlers.startMatch(
      'hangman',
      {
        sides: ['Leo', 'Zed'].map((name) => ({ playerId: idOf(app, name) })),
        words: { language: 'en', deck: 'all', difficulty: 'any', missesAllowed: 5 },
        mode: MATCH_MODES[0],
        length: MATCH_LENGTHS[0],
      },
      null,
    )
    await win(app, first)
    await app.handlers.nextMatchRound(first.id, null)
    return app
  }

  test("stays nobody's, and its sides follow who is who and merges", async () => {
    const { teacher, computer } = school()
    await addAll(teacher, 'Leon', 'Ann')
    const laptop = await halfWay(computer)
    await open(teacher, await historyFile(laptop), { Zed: null, Guest: idOf(teacher, 'Ann') })
    await teacher.handlers.mergePlayers('guest', idOf(teacher, 'Leon'))
    expect(await totals(teacher)).toEqual({ Guest: 0, Leon: 0, Ann: 1 })
    await teacher.handlers.mergePlayers(idOf(teacher, 'Leon'), idOf(teacher, 'Ann'))
    expect((await finished(teacher.reopen())).at(-1)).toMatchObject({
      playerId: 'guest',
      sides: [{ playerId: idOf(teacher, 'Ann') }, { playerId: idOf(laptop, 'Zed') }],
    })
  })

  test('moves to a new computer with its score, and is not disturbed by a move', async () => {
    const { computer } = school()
    const [old, fresh, busy] = [await halfWay(computer), computer(), await halfWay(computer)]
    const own = await busy.handlers.getMatch('hangman')
    for (const app of [fresh, busy]) await open(app, await moveFile(old))
    expect(await fresh.reopen().handlers.getMatch('hangman')).toEqual(await old.handlers.getMatch('hangman'))
    expect(await busy.handlers.getMatch('hangman')).toEqual(own)
  })
})
