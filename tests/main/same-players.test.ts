// Who is the same as whom: players go by id, and every answer can be taken back.
import fs from 'node:fs'
import { describe, expect, test } from 'vitest'
import {
  addAll,
  classFile,
  historyFile,
  idOf,
  moveFile,
  open,
  playRounds,
  questions,
  school,
  totals,
} from './class-helpers'
import { openApp } from './harness'
import { attempt, finished, names, type, win } from './playing'
import { copyOf, filesIn, putBack } from './store-helpers'
import { TWO_TEAMS } from './two-teams'

async function takeBackAll(app, name) {
  const id = idOf(app, name)
  for (const merged of await app.handlers.getMergedIn(id)) await app.handlers.takeBack(id, merged.id)
}

describe('two laptops each add a Sam', () => {
  async function twoSams() {
    const { teacher, computer } = school()
    const [one, two] = [computer(), computer()]
    for (const [at, laptop] of [one, two].entries()) {
      await addAll(laptop, 'Sam')
      await playRounds(laptop, 'Sam', at + 1)
    }
    return { teacher, computer, one, two, files: [await historyFile(one), await historyFile(two)] }
  }

  test('an empty computer asks, and keeps them apart in any order', async () => {
    const { computer, files, one } = await twoSams()
    expect((await questions(computer(), ...files))[1]).toMatchObject({ resembles: idOf(one, 'Sam') })
    for (const batches of [[files], [files.toReversed()], files, files.toReversed()]) {
      const app = computer()
      const asked = []
      for (const batch of batches) asked.push(...(await open(app, batch)).asked)
      expect(asked).toContain('Sam')
      expect(await totals(app)).toEqual({ Guest: 0, Sam: 1, 'Sam (2)': 2 })
    }
  })

  test('a change to one does not make them trade names', async () => {
    const { teacher, files } = await twoSams()
    await open(teacher, files)
    await teacher.handlers.renamePlayer(idOf(teacher, 'Sam'), {
      userName: 'Sam',
      firstName: '',
      lastName: 'O',
    })
    expect(await totals(teacher.reopen())).toEqual({ Guest: 0, Sam: 1, 'Sam (2)': 2 })
  })

  test('a wrong answer is taken back with every round, on the laptops too', async () => {
    const { teacher, files, one, two } = await twoSams()
    const [first, second] = await questions(teacher, ...files)
    await teacher.handlers.importFiles({ [second.id]: first.id })
    await open(two, await classFile(teacher))
    await playRounds(one, 'Sam')
    await playRounds(two, 'Sam')
    const wrong = await historyFile(teacher)
    await open(teacher, await historyFile(one))
    expect(await totals(teacher)).toEqual({ Guest: 0, Sam: 4 })

    await takeBackAll(teacher, 'Sam')
    await open(teacher, [wrong, await historyFile(two)])
    expect(await totals(teacher.reopen())).toEqual({ Guest: 0, Sam: 2, 'Sam (2)': 3 })
    await open(two, await classFile(teacher))
    expect(await totals(two)).toEqual({ Guest: 0, Sam: 0, 'Sam (2)': 3 })
  })
})

test("a newcomer does not take the name of a register's pupil, however old", async () => {
  const { teacher, computer } = school()
  const laptop = computer()
  await addAll(laptop, 'Sam')
  await playRounds(laptop, 'Sam')
  await addAll(teacher, 'Sam')
  await open(teacher, await historyFile(laptop), { Sam: 'new' })
  await open(laptop, await classFile(teacher))
  for (const app of [teacher, laptop]) expect(await totals(app)).toEqual({ Guest: 0, Sam: 0, 'Sam (2)': 1 })
})

test('a merge is taken back, with the round that was open then', async () => {
  const app = openApp()
  await addAll(app, 'Leo', 'Leon')
  await playRounds(app, 'Leo', 2)
  const begun = await type(
    app,
    await app.handlers.startRound(idOf(app, 'Leo'), 'phrase', { kind: 'secret', secret: 'ox' }, true),
    'o',
  )
  await app.handlers.mergePlayers(idOf(app, 'Leo'), idOf(app, 'Leon'))
  await type(app, begun, 'x')
  await playRounds(app, 'Leon')
  expect(await app.handlers.getMergedIn(idOf(app, 'Leon'))).toMatchObject([{ userName: 'Leo', rounds: 3 }])
  await takeBackAll(app, 'Leon')
  expect(await totals(app.reopen())).toEqual({ Guest: 0, Leo: 3, Leon: 1 })
})

test('two computers that merged a pair in opposite ways agree, and can part them', async () => {
  const { teacher, computer } = school()
  const [leo, leon] = await addAll(teacher, 'Leo', 'Leon')
  const laptop = computer()
  await open(laptop, await classFile(teacher))
  await playRounds(laptop, 'Leo')
  await teacher.handlers.mergePlayers(leo.id, leon.id)
  await laptop.handlers.mergePlayers(leon.id, leo.id)
  await open(teacher, await historyFile(laptop))
  const [, { userName }] = teacher.handlers.getSession().players
  await takeBackAll(teacher, userName)
  expect(await totals(teacher)).toEqual({ Guest: 0, Leo: 1, Leon: 0 })
})

test('deleting a player erases those who were merged into them', async () => {
  const app = openApp()
  const [leo, leon] = await addAll(app, 'Leo', 'Leon')
  for (const name of ['Leo', 'Guest']) await playRounds(app, name)
  for (const id of [leo.id, 'guest']) await app.handlers.mergePlayers(id, leon.id)
  await app.handlers.deletePlayer(leon.id)
  expect(Object.values(filesIn(app.folder)).join()).not.toMatch(/Leo|guesses/)
})

test('one who was left out can be asked about again', async () => {
  const { teacher, computer } = school()
  await addAll(teacher, 'Ann')
  const laptop = computer()
  const [zed] = await addAll(laptop, 'Zed')
  await playRounds(laptop, 'Zed')
  await open(teacher, await historyFile(laptop), { Zed: null })
  const later = teacher.reopen()
  expect((await later.handlers.getArchive()).leftOut).toEqual([{ id: zed.id, userName: 'Zed' }])
  await later.handlers.askAgain(zed.id)
  expect(await open(later, await historyFile(laptop))).toMatchObject({ asked: ['Zed'], roundsAdded: 1 })
})

describe("a laptop's Guest", () => {
  async function withGuest() {
    const { teacher, computer } = school()
    await addAll(teacher, 'Ann', 'Bo')
    const laptop = computer()
    await open(laptop, await classFile(teacher))
    await playRounds(laptop, 'Guest', 2)
    return { teacher, laptop }
  }

  test.each([
    ['Guest', { Guest: 1 }],
    ['Ann', { Ann: 1 }],
    ['new', { 'Guest (2)': 1 }],
    [null, {}],
  ])(
    'who was said to be %s: rounds that the laptop gives to a pupil follow, and later ones do not',
    async (answer, later) => {
      const { teacher, laptop } = await withGuest()
      const early = await historyFile(laptop)
      await open(teacher, early, { Guest: ['new', null].includes(answer) ? answer : idOf(teacher, answer) })
      await laptop.handlers.mergePlayers('guest', idOf(laptop, 'Bo'))
      await playRounds(laptop, 'Guest')
      for (const path of [await historyFile(laptop), early])
        expect((await open(teacher, path)).asked).toEqual([])
      expect(await totals(teacher)).toEqual({ Guest: 0, Ann: 0, Bo: 2, ...later })

      await takeBackAll(laptop, 'Bo')
      await open(teacher, await historyFile(laptop))
      expect([(await totals(laptop)).Guest, (await totals(teacher)).Bo]).toEqual([3, 0])
    },
  )

  test('who was wrongly said to be a pupil becomes a player, who can be merged', async () => {
    const { teacher, laptop } = await withGuest()
    await open(teacher, await historyFile(laptop), { Guest: idOf(teacher, 'Ann') })
    await takeBackAll(teacher, 'Ann')
    await teacher.handlers.mergePlayers(idOf(teacher, 'Guest (2)'), idOf(teacher, 'Bo'))
    expect((await open(laptop, await classFile(teacher))).moved).toEqual([
      { from: 'guest', to: idOf(teacher, 'Bo'), rounds: 2 },
    ])
    for (const app of [teacher, laptop]) expect(await totals(app)).toEqual({ Guest: 0, Ann: 0, Bo: 2 })
  })

  test('who is said to be a pupil stays Guest on the laptop, until the teacher has the rounds', async () => {
    const { teacher, laptop } = await withGuest()
    await open(teacher, await historyFile(laptop), { Guest: idOf(teacher, 'Ann') })
    await open(laptop, await classFile(teacher))
    await playRounds(laptop, 'Guest')
    expect(await totals(laptop)).toEqual({ Guest: 1, Ann: 2, Bo: 0 })
    expect((await open(teacher, await historyFile(laptop))).asked).toEqual([])
    await open(laptop, await classFile(teacher))
    for (const app of [teacher, laptop]) expect(await totals(app)).toEqual({ Guest: 0, Ann: 3, Bo: 0 })
  })

  test('whose rounds each computer gave to another pupil: the later gift counts, and is reported', async () => {
    const { teacher, laptop } = await withGuest()
    const [ann, bo] = [idOf(teacher, 'Ann'), idOf(teacher, 'Bo')]
    await open(teacher, await historyFile(laptop))
    await teacher.handlers.mergePlayers('guest', bo)
    laptop.context.store.clock.observe(teacher.context.store.revision)
    await laptop.handlers.mergePlayers('guest', ann)
    expect((await open(teacher, await historyFile(laptop))).moved).toEqual([{ from: bo, to: ann, rounds: 2 }])
  })

  test('who was made a player and merged does not come back when that pupil is deleted', async () => {
    const { teacher, laptop } = await withGuest()
    await open(teacher, await historyFile(laptop), { Guest: 'new' })
    await open(laptop, await classFile(teacher))
    await teacher.handlers.mergePlayers(idOf(teacher, 'Guest (2)'), idOf(teacher, 'Ann'))
    await teacher.handlers.deletePlayer(idOf(teacher, 'Ann'))
    await open(laptop, await classFile(teacher))
    await open(teacher, await historyFile(laptop))
    for (const app of [teacher, laptop]) expect(await totals(app)).toEqual({ Guest: 0, Bo: 0 })
  })

  test('who was a deleted pupil is asked about again, and the deleted rounds stay out', async () => {
    const { teacher, laptop } = await withGuest()
    await open(teacher, await historyFile(laptop), { Guest: idOf(teacher, 'Ann') })
    await teacher.handlers.deletePlayer(idOf(teacher, 'Ann'))
    await playRounds(laptop, 'Guest')
    expect((await open(teacher, await historyFile(laptop))).asked).toEqual(['Guest', 'Ann'])
    expect(await totals(teacher)).toEqual({ Guest: 1, Bo: 0 })
  })
})

describe.each([
  ['with host names or paths of their own', (image) => openApp(copyOf(image.folder), {}, image.clock)],
  [
    'that differ in nothing',
    (image, files) => {
      fs.rmSync(image.folder, { recursive: true })
      putBack(image.folder, files)
      return openApp(image.folder, {}, image.clock)
    },
  ],
])('six laptops from one disk image, %s', (_, cloneOf) => {
  test('bring all 18 rounds, a Guest each, and follow renames', async () => {
    const image = openApp()
    await addAll(image, 'Ann')
    const dealt = await image.handlers.currentRound('guest', 'hangman')
    const teacher = openApp(copyOf(image.folder), {}, image.clock)
    await classFile(image)
    image.quit()
    const files = filesIn(image.folder)
    await teacher.handlers.renamePlayer(idOf(teacher, 'Ann'), names('Anne'))
    const paths = []
    for (let count = 0; count < 6; count++) {
      const laptop = cloneOf(image, files)
      await win(laptop, dealt)
      await playRounds(laptop, 'Guest', 2)
      await open(laptop, await classFile(teacher))
      expect(await totals(laptop)).toEqual({ Guest: 3, Anne: 0 })
      paths.push(await historyFile(laptop))
      laptop.quit()
    }
    expect(await open(teacher, paths)).toMatchObject({ asked: Array(6).fill('Guest'), roundsAdded: 18 })
    expect(await open(teacher, paths.toReversed())).toMatchObject({ asked: [], roundsAdded: 0 })
    const rounds = await finished(teacher.reopen())
    expect(new Set(rounds.map(({ id }) => id)).size).toBe(18)
    expect(Object.values(await totals(teacher))).toEqual([0, 0, 3, 3, 3, 3, 3, 3])
  })
})

test('clones that differ in nothing, and whose Guest had played before, are told apart week after week', async () => {
  const { teacher, computer } = school()
  await addAll(teacher, 'Ann', 'Bo', 'Cy')
  const image = computer()
  await playRounds(image, 'Guest')
  image.quit()
  const disks = Array(3).fill(filesIn(image.folder))
  for (const week of [1, 2]) {
    for (const [at, pupil] of ['Ann', 'Bo', 'Cy'].entries()) {
      fs.rmSync(image.folder, { recursive: true })
      putBack(image.folder, disks[at])
      const laptop = openApp(image.folder, {}, image.clock)
      await playRounds(laptop, 'Guest', at + 1)
      const { asked } = await open(teacher, await historyFile(laptop), { Guest: idOf(teacher, pupil) })
      expect(asked).toEqual(week === 1 ? ['Guest'] : [])
      laptop.quit()
      disks[at] = filesIn(image.folder)
    }
  }
  expect(await totals(teacher)).toEqual({ Guest: 0, Ann: 3, Bo: 4, Cy: 6 })
})

test('a round that moved, and was replaced on the old computer, counts once', async () => {
  const { teacher: old, computer } = school()
  const start = (secret) => old.handlers.startRound('guest', 'hangman', { kind: 'secret', secret }, true)
  const begun = await type(old, await start('cat'), 'c')
  const fresh = computer()
  await open(fresh, await moveFile(old))
  await start('dog')
  const further = await type(fresh, begun, 'a')
  await open(fresh, await historyFile(old))
  await type(fresh, further, 't')
  await open(old, await historyFile(fresh))
  for (const app of [old, fresh]) expect(await finished(app)).toMatchObject([{ result: 'won' }])
})

test("each gift of Guest's rounds is taken back by itself", async () => {
  const app = openApp()
  const [ann] = await addAll(app, 'Ann')
  for (const count of [3, 1]) {
    await playRounds(app, 'Guest', count)
    await app.handlers.mergePlayers('guest', ann.id)
  }
  await app.handlers.takeBack(ann.id, (await app.handlers.getMergedIn(ann.id))[1].id)
  expect(await totals(app)).toEqual({ Guest: 1, Ann: 3 })
})

test("two computers that each took in the other's Sam leave one of them the name", async () => {
  const { teacher: one, computer } = school()
  const two = computer()
  for (const app of [one, two]) await addAll(app, 'Sam')
  for (let turn = 0; turn < 2; turn++) {
    const files = [await historyFile(two), await historyFile(one)]
    for (const [at, app] of [one, two].entries()) await open(app, files[at], { Sam: 'new' })
  }
  for (const app of [one, two]) expect(await totals(app)).toEqual({ Guest: 0, Sam: 0, 'Sam (2)': 0 })
})

test('a round that two clones had begun is played on, and both plays count', async () => {
  const one = openApp()
  const begun = await type(
    one,
    await one.handlers.startRound('guest', 'hangman', { kind: 'secret', secret: 'cat' }, true),
    'c',
  )
  one.quit()
  const two = openApp(copyOf(one.folder), {}, one.clock)
  await type(two, begun, 'a t')
  const further = await type(one, begun, 'x')
  await open(one, await historyFile(two))
  await type(one, further, 'a t')
  await open(two, await historyFile(one))
  for (const [app, misses] of [
    [one.reopen(), 1],
    [two, 0],
  ]) {
    expect((await finished(app)).map((round) => round.misses)).toEqual([0, 1])
    expect((await app.handlers.getReplay(begun.id)).at(-1).misses).toBe(misses)
  }
})

describe('a match', () => {
  const NEWEST_FIRST = { key: 'endedAt', descending: true }
  const secrets = { ...TWO_TEAMS, mode: 'same' }

  test('has in History the side that finished each round, and its final score', async () => {
    const app = openApp()
    const first = await type(
      app,
      await app.handlers.startMatch('phrase', secrets, { secret: 'banana' }),
      'a x n',
    )
    await app.handlers.solve(first.id, 3, 'banana')
    await type(app, await app.handlers.nextMatchRound(first.id, { secret: 'ox' }), 'z o x')
    for (const filter of [{}, { search: 'ox' }]) {
      const { rounds } = await app.handlers.getHistory(filter, NEWEST_FIRST, 0, 9)
      expect(rounds[0]).toMatchObject({ finisher: 0, points: [2, 0], matchScores: [5, 4] })
    }
    const { rounds } = await app.handlers.getHistory({}, NEWEST_FIRST, 1, 1)
    expect(rounds).toMatchObject([{ finisher: 1, matchScores: [5, 4] }])
  })

  test('ends when its sides become one player, and History keeps both names', async () => {
    const app = openApp()
    const [leo, leon] = await addAll(app, 'Leo', 'Leon')
    const sides = [leo, leon].map(({ id }) => ({ playerId: id }))
    const round = await type(
      app,
      await app.handlers.startMatch('phrase', { ...secrets, sides }, { secret: 'banana' }),
      'a',
    )
    await app.handlers.mergePlayers(leo.id, leon.id)
    const shown = [{ name: 'Leo' }, { playerId: leon.id }]
    expect(app.handlers.getMatch('phrase').match).toMatchObject({ over: true, scores: [3, 0], sides: shown })
    await expect(attempt(() => app.handlers.nextMatchRound(round.id, null))).rejects.toThrow('sidesMerged')
    expect(await finished(app.reopen())).toMatchObject([{ sides: shown }])
    await takeBackAll(app, 'Leon')
    expect((await finished(app))[0].sides).toEqual(sides)
  })

  test('says so when its list is gone', async () => {
    const app = openApp()
    const { id } = await app.handlers.saveList({ name: 'W', language: 'en', entries: [{ text: 'otter' }] })
    const words = { ...secrets.words, deck: `list:${id}` }
    const first = await win(app, await app.handlers.startMatch('hangman', { ...secrets, words }, null))
    await app.handlers.deleteList(id)
    expect([
      first.match.listGone,
      (await app.handlers.nextMatchRound(first.id, null)).match.listGone,
    ]).toEqual([undefined, true])
  })
})
