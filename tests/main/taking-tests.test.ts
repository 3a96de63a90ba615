import { expect, test } from 'vitest'
import { classFile, historyFile, idOf, moveFile, open, saveList, school } from './class-helpers'
import { attempt, finished, secretOf } from './playing'
import { answer, goTo, redGroup, results, start } from './task-helpers'
import { readJson } from './transfer-helpers'

const WORDS = /friend|because|island|freind/

const aTest = (app = undefined) => redGroup({ isTest: true }, app)
const attemptsOf = async (app, id, name) =>
  (await app.handlers.getTaskMarks(id)).pupils.find(({ playerId }) => playerId === idOf(app, name)).attempts

test('a test shows no word, length or mark before its last answer', async () => {
  const { app, id, listId } = await aTest()
  const { handlers } = app
  const ann = idOf(app, 'Ann')
  const first = await start(app, 'Ann', id)
  const wrong = await handlers.guess(first.id, 0, 'freind')
  const right = await answer(app, 'Ann', id, { count: 1 })
  expect([wrong, right]).toMatchObject(
    Array(2).fill({ status: 'answered', misses: 0, tiles: [], toRetype: undefined }),
  )

  const replies = [
    first,
    wrong,
    right,
    await handlers.currentRound(ann, 'spell'),
    await handlers.getHistory({}, { key: 'endedAt', descending: true }, 0, 200),
    await finished(app, { search: 'friend' }),
    await handlers.getListResults(listId),
    await handlers.getRunWords(right.id),
    await handlers.getReport(ann, {}),
    await handlers.getWork(ann),
  ]
  expect(JSON.stringify(replies)).not.toMatch(WORDS)
  for (const call of ['getReplay', 'getReview'])
    await expect(handlers[call](first.id)).rejects.toMatchObject({ code: 'testUnderWay' })
  await expect(attempt(() => handlers.retype(right.id, 'x'))).rejects.toMatchObject({ code: 'notInGame' })
  expect(await handlers.countTrickyWords(ann, 'spell')).toBe(0)

  const last = await answer(app, 'Ann', id)
  expect(await handlers.getRunWords(last.id)).toMatchObject([
    { text: 'friend', toPractise: true, typed: 'freind' },
    { text: 'because', toPractise: false },
    { text: 'island', toPractise: false },
  ])
  expect((await finished(app)).map(({ wordShown }) => wordShown)).toEqual([false, false, false])
})

test('no other game deals the words of a test that is under way', async () => {
  const { app, id, listId, draft } = await aTest()
  const practice = await app.handlers.setTask({ ...draft, isTest: false })
  await answer(app, 'Ann', id, { count: 1 })
  await expect(start(app, 'Ann', practice.id)).rejects.toMatchObject({ code: 'testUnderWay' })
  const choice = { decks: { phrase: 'all', hangman: `list:${listId}` } }
  const deal = (name) => app.handlers.startRound(idOf(app, name), 'hangman', { kind: 'deal', choice }, true)
  expect([(await deal('Ann')).source, (await deal('Bo')).source]).toEqual(['pack', 'list'])
})

test('a clue that holds the word is blanked in a test and in Hangman, and read out whole', async () => {
  const { app, draft } = await aTest()
  const entries = [{ text: 'carry', clue: 'She carried the box.' }]
  const { id: listId } = await app.handlers.saveList({ name: 'Clues', language: 'en', entries })
  const asked = await start(app, 'Ann', (await app.handlers.setTask({ ...draft, listId })).id)
  const game = await app.handlers.setTask({ ...draft, listId, isTest: false, game: 'hangman' })
  const clued = await app.handlers.showClue((await start(app, 'Bo', game.id, 'hangman')).id)
  expect([asked.clue.text, clued.clue.text]).toEqual(['She ____ the box.', 'She ____ the box.'])
  expect(await app.handlers.hearSecret(asked.id)).toMatchObject({
    text: 'carry',
    clue: 'She carried the box.',
  })
})

test('an attempt resumes after a restart, other play and the due day; the first gives the mark', async () => {
  const { app: before, id } = await aTest()
  await answer(before, 'Ann', id, { count: 1, slips: { friend: 'freind' } })
  const waiting = await start(before, 'Ann', id)
  expect((await start(before, 'Ann', id)).id).toBe(waiting.id)
  await before.handlers.startRound(idOf(before, 'Ann'), 'spell', { kind: 'deal', choice: {} }, true)

  const app = before.reopen()
  goTo(app, '2026-04-20')
  expect((await app.handlers.getWork(idOf(app, 'Ann'))).tasks).toMatchObject([{ id, answered: 1 }])
  const resumed = await start(app, 'Ann', id)
  expect([secretOf(app, resumed), resumed.run.number]).toEqual(['because', 2])
  await app.handlers.giveUp(resumed.id)
  await answer(app, 'Ann', id)
  await answer(app, 'Ann', id)
  expect(await results(app, id)).toEqual({ Ann: '1/3/3', Bo: '0/0/3' })
  expect(await attemptsOf(app, id, 'Ann')).toMatchObject([{ right: 1, isLate: true }, { right: 3 }])
})

test("a child who spelled a list's typo rightly knows the word, and gets the mark when an adult says so", async () => {
  const { app, id, listId, draft } = await aTest()
  await saveList(app, 'Week 1', 'graet', listId)
  await answer(app, 'Ann', id, { slips: { graet: 'great' } })
  await answer(app, 'Bo', id, { slips: { graet: 'grate' } })
  goTo(app, '2026-03-09')
  await app.handlers.saveList({
    id: listId,
    name: 'Week 1',
    language: 'en',
    entries: [{ text: 'great', corrects: 'graet' }],
  })
  expect((await app.handlers.getListResults(listId)).map(({ state }) => state)).toEqual(['right', 'practise'])
  expect(await results(app, id)).toEqual({ Ann: '0/1/1', Bo: '0/1/1' })

  const { corrections } = await app.handlers.getTaskMarks(id)
  expect(corrections).toMatchObject([{ was: 'graet', text: 'great' }])
  await app.handlers.setTask({ ...draft, id, alsoRight: corrections })
  await app.handlers.setTask({ ...draft, id, dictation: false })
  expect(await results(app, id)).toEqual({ Ann: '1/1/1', Bo: '0/1/1' })
  expect((await app.handlers.getTaskMarks(id)).corrections).toEqual(corrections)
  await app.handlers.setTask({ ...draft, id, alsoRight: [] })
  expect(await results(app, id)).toEqual({ Ann: '0/1/1', Bo: '0/1/1' })
})

test('a class file that sets an attempt aside takes its word off the board', async () => {
  const { teacher, computer } = school()
  const { id } = await aTest(teacher)
  const laptop = computer()
  await open(laptop, await classFile(teacher))
  await answer(laptop, 'Ann', id, { count: 1 })
  const waiting = await start(laptop, 'Ann', id)
  await teacher.handlers.setAttemptAside(waiting.run.id, true)
  await open(laptop, await classFile(teacher))
  expect((await laptop.handlers.currentRound(idOf(laptop, 'Ann'), 'spell')).task).toBeUndefined()
})

test('a second attempt does not become the first when the clock is set back', async () => {
  const { app, id } = await aTest()
  goTo(app, '2026-03-05')
  await answer(app, 'Ann', id, { slips: { friend: 'freind' } })
  goTo(app, '2026-03-03')
  await answer(app, 'Ann', id)
  expect(await results(app, id)).toMatchObject({ Ann: '2/3/3' })
})

test('an attempt that is set aside counts for nothing, until it is counted again', async () => {
  const { app, id, listId } = await aTest()
  await answer(app, 'Ann', id, { slips: { friend: 'x', because: 'y' } })
  await answer(app, 'Ann', id, { slips: { island: 'iland' } })
  const [first] = await attemptsOf(app, id, 'Ann')
  await app.handlers.setAttemptAside(first.id, true)
  expect(await results(app, id)).toMatchObject({ Ann: '2/3/3' })
  expect((await app.handlers.getListResults(listId)).flatMap(({ typed }) => typed)).toEqual([
    { text: 'iland', times: 1 },
  ])
  await app.handlers.setAttemptAside(first.id, false)
  expect(await results(app, id)).toMatchObject({ Ann: '1/3/3' })
})

test('an attempt that is given to another child stays theirs when the file comes again, and can be given back', async () => {
  const { teacher, computer } = school()
  const { id } = await aTest(teacher)
  const laptop = computer()
  await open(laptop, await classFile(teacher))
  await answer(laptop, 'Ann', id, { slips: { friend: 'freind' } })
  await answer(laptop, 'Ann', id)
  const file = await historyFile(laptop)
  await open(teacher, file)

  const [ann, bo] = [idOf(teacher, 'Ann'), idOf(teacher, 'Bo')]
  const [first] = await attemptsOf(teacher, id, 'Ann')
  await teacher.handlers.giveAttempt(first.id, ann, bo)
  expect((await open(teacher, file)).roundsAdded).toBe(0)
  expect(await results(teacher, id)).toEqual({ Ann: '3/3/3', Bo: '2/3/3' })
  expect(await finished(teacher, { playerId: bo })).toHaveLength(3)
  await teacher.handlers.giveAttempt(first.id, bo, ann)
  expect(await results(teacher.reopen(), id)).toEqual({ Ann: '2/3/3', Bo: '0/0/3' })
})

test('the rest of an attempt that was given follows it, and the class file tells the laptop', async () => {
  const { teacher, computer } = school()
  const { id } = await aTest(teacher)
  const laptop = computer()
  await open(laptop, await classFile(teacher))
  await answer(laptop, 'Ann', id, { count: 1 })
  await open(teacher, await historyFile(laptop))
  const [begun] = await attemptsOf(teacher, id, 'Ann')
  await teacher.handlers.giveAttempt(begun.id, idOf(teacher, 'Ann'), idOf(teacher, 'Bo'))
  await answer(laptop, 'Ann', id)
  await open(teacher, await historyFile(laptop))
  await open(laptop, await classFile(teacher))
  for (const app of [teacher, laptop]) expect(await results(app, id)).toEqual({ Ann: '0/0/3', Bo: '3/3/3' })
})

test('files with tasks are of a version that earlier releases refuse, since those would drop the marks', async () => {
  const { app, id } = await aTest()
  await answer(app, 'Ann', id)
  for (const save of [classFile, historyFile, moveFile]) expect(readJson(await save(app)).version).toBe(4)
})

test('the rounds of an unfinished test come back into History when its task is deleted', async () => {
  const { app, id } = await aTest()
  await answer(app, 'Ann', id, { count: 2 })
  await app.handlers.deleteTask(id)
  expect(await finished(app)).toHaveLength(2)
})
