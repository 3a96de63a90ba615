// What is later than what: the same files give the same result in any order, whatever the clocks say.
import { describe, expect, test } from 'vitest'
import { addAll, classFile, historyFile, idOf, moveFile, open, playRounds } from './class-helpers'
import { questions, saveList, school, sitDown, totals } from './class-helpers'
import { openApp } from './harness'
import { names } from './playing'
import { filesIn } from './store-helpers'
import { exported, fileWith, importFile, readJson } from './transfer-helpers'

const wordsOf = (app, id) =>
  app.handlers
    .getList(id)
    .entries.map(({ text }) => text)
    .join(' ')
const listNames = (app) => app.handlers.getSession().lists.map(({ name }) => name)
const orders = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]))

test.each([
  ['an hour', 3_600_000],
  ['years', 9 * 365 * 86_400_000],
])('a correction made after the clock was set back by %s counts everywhere', async (_, back) => {
  let behind = 0
  const options = { wallClock: () => Date.now() - behind, now: () => new Date(Date.now() - behind) }
  let teacher = openApp(undefined, options)
  const laptop = openApp()
  await addAll(teacher, 'Ann')
  const { id } = await saveList(teacher, 'Week 1', 'freind')
  await teacher.handlers.assignList(id, 'hangman', 'everyone')
  const old = await classFile(teacher)
  await open(laptop, old)

  behind = back
  teacher = teacher.reopen()
  await saveList(teacher, 'Week one', 'friend', id)
  await teacher.handlers.renamePlayer(idOf(teacher, 'Ann'), names('Anne'))
  await teacher.handlers.assignList(id, 'phrase', 'everyone')
  await open(laptop, await classFile(teacher))
  for (const app of [laptop, teacher]) {
    await open(app, old)
    expect([wordsOf(app, id), listNames(app)]).toEqual(['friend', ['Week one']])
    expect(await sitDown(app, 'Anne')).toMatchObject({ game: 'phrase' })
  }
})

test('four class files give the newest names in each of their 24 orders, together and apart', async () => {
  const { teacher, computer } = school()
  const [ann] = await addAll(teacher, 'Name 0')
  const { id } = await saveList(teacher, 'Week 0', 'otter')
  const files = []
  for (const week of [1, 2, 3, 4]) {
    await teacher.handlers.renamePlayer(ann.id, names(`Name ${week}`))
    await saveList(teacher, `Week ${week}`, `otter week${'i'.repeat(week)}`, id)
    files.push(await classFile(teacher))
  }
  for (const order of orders(files)) {
    const [together, apart] = [computer(), computer()]
    await open(together, order)
    for (const file of order) await open(apart, file)
    for (const app of [together, apart])
      expect([await totals(app), app.handlers.getList(id)]).toEqual([
        { Guest: 0, 'Name 4': 0 },
        teacher.handlers.getList(id),
      ])
  }
}, 60_000)

test('a move file keeps the words that were added here, though its list was renamed later', async () => {
  const { teacher: old, computer } = school()
  const { id } = await saveList(old, 'Week 1', 'otter')
  const fresh = computer()
  await open(fresh, await moveFile(old))
  await saveList(fresh, 'Week 1', 'otter badger', id)
  await saveList(old, 'Animals', 'otter', id)
  const path = await moveFile(old)
  expect((await open(fresh, path)).listsCombined).toEqual([id])
  expect([wordsOf(fresh, id), listNames(fresh)]).toEqual(['otter badger', ['Animals']])
  expect(await open(fresh, path)).toMatchObject({ listsSaved: [], listsCombined: [] })
  expect(await open(old, await moveFile(fresh))).toMatchObject({ listsSaved: [id], listsCombined: [] })
})

test('a list whose last words were removed on two computers is empty everywhere, and play goes on', async () => {
  const [teacher, laptop, other] = [openApp(), openApp(), openApp()]
  const { id } = await saveList(teacher, 'Week 1', 'cat dog')
  for (const app of [laptop, other]) await open(app, await classFile(teacher))
  await saveList(teacher, 'Week 1', 'cat', id)
  await saveList(laptop, 'Week 1', 'dog', id)
  await open(teacher, await moveFile(laptop))
  await open(other, await classFile(teacher))
  expect([wordsOf(teacher, id), wordsOf(other, id)]).toEqual(['', ''])

  await other.handlers.assignList(id, 'hangman', 'everyone')
  expect(await other.handlers.currentRound('guest', 'hangman')).toMatchObject({ source: 'pack' })
  const words = { language: 'en', deck: `list:${id}`, difficulty: 'any', missesAllowed: 5 }
  const setup = { sides: [{ name: 'Red' }, { name: 'Blue' }], mode: 'same', length: 'short', words }
  expect(await other.handlers.startMatch('hangman', setup, null)).toMatchObject({ source: 'pack' })
  await saveList(other, 'Week 1', 'hen', id)
  expect(wordsOf(other.reopen(), id)).toBe('hen')
})

describe('after a deletion', () => {
  async function deleted() {
    const { teacher, computer } = school()
    await addAll(teacher, 'Ann', 'Bo')
    const list = await saveList(teacher, 'Week 1', 'otter')
    const [laptop, old] = [computer(), await classFile(teacher)]
    await open(laptop, old)
    await playRounds(laptop, 'Bo', 2)
    const bo = idOf(teacher, 'Bo')
    await teacher.handlers.deletePlayer(bo)
    await teacher.handlers.deleteList(list.id)
    await teacher.handlers.renamePlayer(idOf(teacher, 'Ann'), names('Anne'))
    return { teacher, computer, laptop, old, list, bo }
  }

  test('an old class file brings nothing back, also after a move, unless that is asked for', async () => {
    const { teacher, computer, old } = await deleted()
    const moved = computer()
    await open(moved, await moveFile(teacher))
    for (const app of [teacher, moved]) {
      expect(await open(app, old)).toMatchObject({
        asked: [],
        leftOut: [{ userName: 'Bo' }],
        listsLeftOut: ['Week 1'],
      })
      expect([await totals(app), listNames(app)]).toEqual([{ Guest: 0, Anne: 0 }, []])
    }
    await teacher.handlers.takeListsLeftOut()
    const [{ id }] = (await teacher.handlers.reopenLeftOut()).strangers
    await teacher.handlers.importFiles({ [id]: id })
    expect([await totals(teacher.reopen()), listNames(teacher)]).toEqual([
      { Guest: 0, Anne: 0, Bo: 0 },
      ['Week 1'],
    ])
  })

  test('another computer archives them, passes them on no more, and can erase them', async () => {
    const { teacher, computer, laptop, list, bo } = await deleted()
    expect((await open(laptop, await classFile(teacher))).archived).toEqual(['Bo', 'Week 1'])
    expect([await totals(laptop), listNames(laptop)]).toEqual([{ Guest: 0, Anne: 0 }, []])
    expect(await laptop.handlers.getArchive()).toMatchObject({
      players: [{ id: bo, rounds: 2 }],
      lists: [{ id: list.id }],
    })
    const third = computer()
    await open(third, [await moveFile(laptop), await historyFile(laptop), await classFile(laptop)])
    expect(Object.values(filesIn(third.folder)).join()).not.toMatch(/"Bo"|Week 1|guesses/)

    await laptop.handlers.deletePlayer(bo)
    await laptop.handlers.deleteList(list.id)
    expect(await laptop.handlers.getArchive()).toEqual({ players: [], lists: [], leftOut: [] })
    expect(Object.values(filesIn(laptop.folder)).join()).not.toMatch(/"Bo"|Week 1|guesses/)
  })

  test('a pupil who is taken in again from an old file does not undo a rename', async () => {
    const { teacher, laptop, old } = await deleted()
    await open(laptop, await classFile(teacher))
    await laptop.handlers.deletePlayer(idOf(laptop, 'Anne'))
    await open(laptop, old)
    const [{ id }] = (await laptop.handlers.reopenLeftOut()).strangers
    await laptop.handlers.importFiles({ [id]: id })
    await open(teacher, await historyFile(laptop))
    await open(laptop, await classFile(teacher))
    for (const app of [teacher, laptop]) expect(await totals(app)).toEqual({ Guest: 0, Anne: 0 })
  })

  test("a program's import brings back nobody who has no new rounds in it", async () => {
    const app = openApp()
    const [bo] = await addAll(app, 'Bo')
    const path = await historyFile(app)
    await app.handlers.deletePlayer(bo.id)
    expect(await importFile(app, path)).toMatchObject({ playersAdded: 0 })
  })

  test('or can restore them, for every computer', async () => {
    const { teacher, laptop, list, bo } = await deleted()
    const path = await classFile(teacher)
    await open(laptop, path)
    await laptop.handlers.restorePlayer(bo)
    await laptop.handlers.restoreList(list.id)
    await open(laptop, path)
    await open(teacher, await moveFile(laptop))
    for (const app of [laptop, teacher.reopen()])
      expect([await totals(app), listNames(app)]).toEqual([{ Guest: 0, Anne: 0, Bo: 2 }, ['Week 1']])
  })
})

test('a name that a program has changed in an export is the one imported', async () => {
  const { teacher, computer } = school()
  await addAll(teacher, 'Ann')
  const file = readJson(await historyFile(teacher))
  file.players[1].userName = 'Pupil 1'
  const app = computer()
  await open(app, fileWith(JSON.stringify(file)))
  expect(await totals(app)).toEqual({ Guest: 0, 'Pupil 1': 0 })
})

test('an export that a filter has cut says so, at both ends', async () => {
  const { teacher, computer } = school()
  const laptop = computer()
  await addAll(laptop, 'Ann', 'Bo')
  for (const name of ['Ann', 'Bo', 'Bo']) await playRounds(laptop, name)
  const path = await exported(laptop, 'json', { playerId: idOf(laptop, 'Ann') })
  expect(await laptop.handlers.exportHistory('json', { playerId: idOf(laptop, 'Ann') })).toMatchObject({
    rows: 1,
    of: 3,
  })
  expect(await questions(teacher, path)).toEqual([])
  expect((await teacher.handlers.importFiles({})).parts).toHaveLength(1)
  expect(await totals(teacher)).toEqual({ Guest: 0, Ann: 1 })
  expect((await open(teacher, await historyFile(laptop))).parts).toEqual([])
})
