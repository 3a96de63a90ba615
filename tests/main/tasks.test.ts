import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { addAll, classFile, historyFile, idOf, moveFile, open, saveList, school } from './class-helpers'
import { openApp } from './harness'
import { attempt, secretOf, win } from './playing'
import { answer, goTo, redGroup, results, saveGroup, start, THIS_WEEK } from './task-helpers'

const refusal = (call) =>
  attempt(call).then(
    () => 'accepted',
    ({ code }) => code,
  )
const wordsOf = async (app, id) => (await app.handlers.getTaskMarks(id)).words.map(({ text }) => text)
const workOf = (app, name) => app.handlers.getWork(idOf(app, name))

describe('setting', () => {
  test('a parent needs no group and no date, and Guest gets no work', async () => {
    const app = openApp()
    await addAll(app, 'Ann', 'Bo')
    const list = await saveList(app, 'Ours', 'cat dog')
    const { id } = await app.handlers.setTask({ listId: list.id, game: 'spell', for: 'everyone' })
    await answer(app, 'Ann', id, { slips: { cat: 'kat' } })
    expect(await results(app, id)).toEqual({ Ann: '1/2/2', Bo: '0/0/2' })
    expect(await refusal(() => start(app, 'Guest', id))).toBe('taskNotYours')
    goTo(app, '2026-09-01')
    expect((await workOf(app, 'Bo')).tasks).toMatchObject([{ id, name: 'Ours', words: 2 }])
    expect((await workOf(app, 'Ann')).tasks).toEqual([])
  })

  test('a task that cannot be is refused with the cause, and then none of those set with it is', async () => {
    const { app, draft } = await redGroup()
    const setting = (changes) => refusal(() => app.handlers.setTasks([draft, { ...draft, ...changes }]))
    expect(await setting({ due: '2026-03-01' })).toBe('dueBeforeFirstDay')
    expect(await setting({ for: ['guest'] })).toBe('taskForNobody')
    expect(await setting({ for: ['nobody'] })).toBe('noPlayer')
    expect(await setting({ listId: 'none' })).toBe('noList')
    expect(await setting({ id: 'none' })).toBe('noTask')
    expect(await setting({ game: 'hangman', isTest: true })).toBe('testNeedsSpelling')
    expect(await setting({ from: '2026-02-30' })).toBe('badArguments')
    const entries = Array.from({ length: 1001 }, (_, at) => ({ text: `word ${at}` }))
    const long = await app.handlers.saveList({ name: 'Long', language: 'en', entries })
    expect(await setting({ listId: long.id })).toBe('taskTooLong')
    expect(await app.handlers.getTasks()).toHaveLength(1)
  })

  test('a group needs a name of its own, and one that has had a task is not deleted', async () => {
    const { app, red } = await redGroup()
    expect(await refusal(() => saveGroup(app, ' ', []))).toBe('emptyGroupName')
    expect(await refusal(() => saveGroup(app, 'red', []))).toBe('duplicateGroupName')
    expect(await refusal(() => app.handlers.deleteGroup(red))).toBe('groupHasTasks')
    await app.handlers.deleteGroup(await saveGroup(app, 'Blue', ['Cy', 'Guest']))
    expect(await app.handlers.getGroups()).toMatchObject([{ name: 'Red' }])
  })

  test('a week that is set ahead is out of reach until its first day', async () => {
    const { app, id, listId } = await redGroup({ from: '2026-03-09', due: '2026-03-13' })
    expect((await workOf(app, 'Ann')).tasks).toEqual([])
    expect(await app.handlers.getOwnLists(idOf(app, 'Ann'))).toEqual([])
    expect(await refusal(() => start(app, 'Ann', id))).toBe('taskToCome')
    goTo(app, '2026-03-09')
    expect(await workOf(app, 'Ann')).toMatchObject({ tasks: [{ id }], isPressing: true })
    expect(await app.handlers.getOwnLists(idOf(app, 'Ann'))).toEqual([listId])
    expect(await app.handlers.getOwnLists(idOf(app, 'Cy'))).toEqual([])
  })

  test("pupils' view offers no list that is not set, and a test's only to those who have taken it", async () => {
    const { app, id, listId } = await redGroup({ isTest: true })
    await saveList(app, 'Next week', 'not set yet')
    await answer(app, 'Ann', id)
    goTo(app, '2026-03-09')
    expect(await app.handlers.getOwnLists(idOf(app, 'Ann'))).toEqual([listId])
    expect(await app.handlers.getOwnLists(idOf(app, 'Bo'))).toEqual([])
  })

  test('a task leaves what assignList has set as it is', async () => {
    const { app, listId } = await redGroup()
    const handOut = await app.handlers.assignList(listId, 'hangman', [idOf(app, 'Cy')])
    expect(handOut.tasks).toEqual([{ playerId: idOf(app, 'Cy'), listId, game: 'hangman' }])
    expect((await app.handlers.selectPlayer(idOf(app, 'Cy'))).task).toEqual({ listId, game: 'hangman' })
    goTo(app, '2026-04-01')
    await app.handlers.assignList(listId, 'phrase', 'everyone')
    expect((await app.handlers.selectPlayer(idOf(app, 'Ann'))).task).toEqual({ listId, game: 'phrase' })
  })
})

describe('edits', () => {
  test('a task follows its group and its list until it is past, and then keeps them', async () => {
    const { app, id, red, listId } = await redGroup()
    await saveGroup(app, 'Red', ['Ann', 'Cy'], red)
    await saveList(app, 'Week 1', 'friend because island people', listId)
    await answer(app, 'Ann', id)
    const week = { Ann: '4/4/4', Cy: '0/0/4' }
    expect(await results(app, id)).toEqual(week)

    goTo(app, '2026-03-09')
    await saveGroup(app, 'Red', ['Bo'], red)
    await saveList(app, 'Other', 'new words', listId)
    expect(await results(app, id)).toEqual(week)
    expect((await app.handlers.getReport(idOf(app, 'Ann'), {})).words).toHaveLength(4)
    expect(['friend', 'because', 'island', 'people']).toContain((await start(app, 'Cy', id)).secret)
    await app.handlers.deleteList(listId)
    expect(await results(app.reopen(), id)).toEqual(week)
    expect(await wordsOf(app, id)).toEqual(['friend', 'because', 'island', 'people'])
  })

  test('a task that is set after its due day is past from the start', async () => {
    const { app, id, red } = await redGroup({ from: '2026-02-02', due: '2026-02-06' })
    await saveGroup(app, 'Red', ['Cy'], red)
    await answer(app, 'Bo', id)
    expect(await results(app, id)).toEqual({ Ann: '0/0/3', Bo: '3/3/3' })
    expect((await app.handlers.getTaskResults(id)).map(({ isLate }) => isLate)).toEqual([false, true])
  })

  test('everyone takes in who joins while the task is open, and not who joins later', async () => {
    const { app, id } = await redGroup({ for: 'everyone' })
    await addAll(app, 'Di')
    goTo(app, '2026-03-09')
    await addAll(app, 'Ed')
    expect(Object.keys(await results(app, id))).toEqual(['Ann', 'Bo', 'Cy', 'Di'])
  })

  test('who has played stays on it after changing group, and a word added since is not counted against them', async () => {
    const { app, id, red, listId } = await redGroup()
    await answer(app, 'Ann', id)
    await saveGroup(app, 'Red', ['Bo'], red)
    await saveList(app, 'Week 1', 'friend because island people', listId)
    expect(await results(app, id)).toEqual({ Ann: '3/3/3', Bo: '0/0/4' })
  })

  test('new words in the same list leave the marks, and are offered again where the task has no date', async () => {
    const { app, id, listId } = await redGroup({ due: undefined })
    await answer(app, 'Ann', id, { slips: { friend: 'freind' } })
    await saveList(app, 'Week 1', 'cat dog', listId)
    expect(await results(app, id)).toEqual({ Ann: '2/3/3', Bo: '0/0/2' })
    expect((await workOf(app, 'Ann')).tasks).toMatchObject([{ id, words: 2, mark: undefined }])
    await answer(app, 'Ann', id)
    expect((await workOf(app, 'Ann')).tasks).toMatchObject([{ mark: { right: 2, of: 2 } }])
  })

  test('a test whose last word is taken off the list can still be finished', async () => {
    const { app, id, listId } = await redGroup({ isTest: true })
    await answer(app, 'Ann', id, { count: 2, slips: { because: 'becos' } })
    await saveList(app, 'Week 1', 'friend because', listId)
    await answer(app, 'Ann', id)
    expect(await results(app, id)).toMatchObject({ Ann: '1/2/2' })
    expect((await workOf(app, 'Ann')).listsUnderTest).toEqual([])
  })

  test('changing a past task adds or takes off only those who are named, and keeps its words', async () => {
    const { app, id, red, listId, draft } = await redGroup()
    goTo(app, '2026-03-09')
    await saveGroup(app, 'Red', ['Ann'], red)
    await saveList(app, 'Week 1', 'other words', listId)
    await app.handlers.setTask({ ...draft, id, for: [red, idOf(app, 'Cy')], due: '2026-03-13' })
    expect(await results(app, id)).toEqual({ Ann: '0/0/3', Bo: '0/0/3', Cy: '0/0/3' })
    await app.handlers.setTask({ ...draft, id, from: '2026-03-16', due: '2026-03-20' })
    expect(await results(app, id)).toEqual({ Ann: '0/0/2' })
  })

  test('a clock that is years behind, or ahead, does nothing to the weeks that an edit is not about', async () => {
    const { app, id, red } = await redGroup()
    for (const day of ['2020-01-01', '2033-01-01']) {
      goTo(app, day)
      await addAll(app, `Joined ${day}`)
      await saveList(app, 'Other', 'other words')
    }
    goTo(app, '2026-03-03')
    await saveGroup(app, 'Red', ['Ann'], red)
    expect(await results(app, id)).toEqual({ Ann: '0/0/3' })
  })

  test("a laptop that missed an edit does not undo it, and another class's file changes no past week", async () => {
    const { teacher, computer } = school()
    const { id, listId } = await redGroup({ for: 'everyone' }, teacher)
    const [laptop, colleague] = [computer(), computer()]
    await open(laptop, await classFile(teacher))
    await saveList(teacher, 'Week 1', 'friend because island people', listId)
    await addAll(laptop, 'Di')
    goTo(teacher, '2026-03-09')
    await open(laptop, await classFile(teacher))
    expect(await wordsOf(laptop, id)).toHaveLength(4)
    await addAll(colleague, 'Ed')
    await open(teacher, await classFile(colleague))
    expect(await results(teacher, id)).toEqual({ Ann: '0/0/4', Bo: '0/0/4', Cy: '0/0/4' })
  })

  test('a group that is deleted on one computer stays for the task that another has set it', async () => {
    const { teacher, computer } = school()
    const { draft } = await redGroup({}, teacher)
    const blue = await saveGroup(teacher, 'Blue', ['Cy'])
    const colleague = computer()
    await open(colleague, await classFile(teacher))
    await colleague.handlers.deleteGroup(blue)
    const { id } = await teacher.handlers.setTask({ ...draft, for: [blue] })
    await open(teacher, await classFile(colleague))
    expect(await results(teacher, id)).toEqual({ Cy: '0/0/3' })
  })

  test('a word that is corrected while it is asked is asked as corrected', async () => {
    const { app, id, listId } = await redGroup({ isTest: true })
    const view = await start(app, 'Ann', id)
    const entries = [{ text: 'friends', corrects: 'friend' }, { text: 'because' }, { text: 'island' }]
    await app.handlers.saveList({ id: listId, name: 'Week 1', language: 'en', entries })
    expect(secretOf(app, view)).toBe('friends')
  })

  test('two players who are merged have one row, and two again when that is taken back', async () => {
    const { app, id } = await redGroup()
    await answer(app, 'Bo', id)
    const [ann, bo] = [idOf(app, 'Ann'), idOf(app, 'Bo')]
    await app.handlers.mergePlayers(bo, ann)
    expect(await results(app, id)).toEqual({ Ann: '3/3/3' })
    await app.handlers.takeBack(ann, bo)
    expect(await results(app, id)).toEqual({ Ann: '0/0/3', Bo: '3/3/3' })
  })

  test('an old class file brings back no deleted task and undoes no change of group', async () => {
    const { teacher, computer } = school()
    const { id, red } = await redGroup({}, teacher)
    const old = await classFile(teacher)
    await teacher.handlers.deleteTask(id)
    await saveGroup(teacher, 'Red', ['Cy'], red)
    const laptop = computer()
    for (const file of [old, await classFile(teacher), old]) await open(laptop, file)
    expect(await laptop.handlers.getTasks()).toEqual([])
    expect(await laptop.handlers.getGroups()).toEqual(await teacher.handlers.getGroups())
  })
})

describe('practice', () => {
  test('a deal goes on with the task, and after its last word the player has their own words back', async () => {
    const { app, id } = await redGroup({ game: 'hangman' })
    let view = await start(app, 'Ann', id, 'hangman')
    const dealt = []
    for (let word = 0; word < 3; word++) {
      dealt.push((await win(app, view)).secret)
      view = await app.handlers.startRound(idOf(app, 'Ann'), 'hangman', { kind: 'deal' }, false)
    }
    expect(dealt.sort()).toEqual(['because', 'friend', 'island'])
    expect(view).toMatchObject({ source: 'pack', task: undefined })
    expect(await results(app, id)).toMatchObject({ Ann: '3/3/3' })
  })

  test('a wrong word is typed again before the next', async () => {
    const { app, id } = await redGroup()
    const view = await start(app, 'Ann', id)
    await app.handlers.guess(view.id, 0, 'wrong')
    for (const request of [{ kind: 'deal' }, { kind: 'task', id }])
      expect(await app.handlers.startRound(idOf(app, 'Ann'), 'spell', request, false)).toMatchObject({
        id: view.id,
        toRetype: true,
      })
  })

  test('copying on two days is not learning, and one answer without the word is', async () => {
    const { app, id, draft, listId } = await redGroup()
    const states = async () => (await app.handlers.getListResults(listId)).map(({ state }) => state)
    await answer(app, 'Ann', id)
    goTo(app, '2026-03-03')
    await answer(app, 'Ann', id)
    expect(await states()).toEqual(['right', 'right', 'right'])

    const dictated = await app.handlers.setTask({ ...draft, dictation: true })
    const view = await start(app, 'Ann', dictated.id)
    await app.handlers.showWord(view.id)
    await answer(app, 'Ann', dictated.id)
    const shown = (await app.handlers.getListResults(listId)).filter(({ state }) => state !== 'learned')
    expect(shown.map(({ text }) => text)).toEqual([view.secret])
  })

  test('revision has a few words of earlier weeks, those to practise first, and holds for the day', async () => {
    const { app, id, draft } = await redGroup()
    const second = await saveList(app, 'Week 1b', 'one two three four')
    await app.handlers.setTask({ ...draft, listId: second.id })
    await answer(app, 'Ann', id, { slips: { island: 'iland' } })
    expect((await workOf(app, 'Ann')).revision).toEqual({ words: 0, left: 0 })

    goTo(app, '2026-03-09')
    const revise = (kind) => app.handlers.startRound(idOf(app, 'Ann'), 'spell', { kind }, true)
    const words = [(await win(app, await revise('revision'))).secret]
    for (let word = 1; word < 5; word++) words.push((await win(app, await revise('deal'))).secret)
    expect(words).toEqual(['island', 'one', 'two', 'three', 'four'])
    expect((await workOf(app, 'Ann')).revision).toEqual({ words: 5, left: 0 })
    expect(await refusal(() => revise('revision'))).toBe('noRevision')
    expect((await workOf(app, 'Cy')).revision.words).toBe(0)
    goTo(app, '2026-03-10')
    expect((await workOf(app, 'Ann')).revision).toEqual({ words: 2, left: 2 })
  })
})

describe("the year's end", () => {
  async function yearsEnd() {
    const { app, red, id, listId, draft } = await redGroup()
    const blue = await saveGroup(app, 'Blue', ['Bo', 'Cy'])
    const shared = await saveList(app, 'Shared', 'cat')
    await app.handlers.setTask({ ...draft, listId: shared.id, for: [red, blue] })
    await answer(app, 'Ann', id, { slips: { friend: 'freind' } })
    goTo(app, '2026-07-20')
    const shelf = await app.handlers.getShelf(red)
    expect(shelf).toEqual({ playerIds: [idOf(app, 'Ann')], listIds: [listId] })
    await app.handlers.archiveGroup(red, shelf)
    return { app, red, id }
  }

  async function inView({ handlers }) {
    const { players, lists } = await handlers.getSession()
    const { total } = await handlers.getHistory({}, { key: 'endedAt', descending: true }, 0, 200)
    return [players.map(({ userName }) => userName).sort(), lists.map(({ name }) => name).sort(), total]
  }

  test('a group goes out of sight with what nothing else uses, and comes back whole', async () => {
    const { app, red, id } = await yearsEnd()
    expect(await inView(app)).toEqual([['Bo', 'Cy', 'Guest'], ['Shared'], 0])
    await addAll(app, 'Ann')
    await saveGroup(app, 'Red', ['Ann'])
    await app.handlers.restoreGroup(red)
    expect((await app.handlers.getGroups()).map(({ name }) => name).sort()).toEqual([
      'Blue',
      'Red',
      'Red (2)',
    ])
    expect(await inView(app.reopen())).toEqual([
      ['Ann', 'Ann (2)', 'Bo', 'Cy', 'Guest'],
      ['Shared', 'Week 1'],
      3,
    ])
    expect(await results(app, id)).toEqual({ Ann: '2/3/3', Bo: '0/0/3' })
  })

  test('what is archived moves to a new computer, and is in no class file or export', async () => {
    const { app, red, id } = await yearsEnd()
    for (const file of [await classFile(app), await historyFile(app)])
      expect(readFileSync(file, 'utf8')).not.toContain('"Ann"')
    const next = openApp(undefined, {}, app.clock)
    await open(next, await moveFile(app))
    expect(await inView(next)).toEqual(await inView(app))
    await next.handlers.restoreGroup(red)
    expect(await results(next, id)).toEqual({ Ann: '2/3/3', Bo: '0/0/3' })
  })

  test('the last group of a class takes along what was set for everyone', async () => {
    const { app, red, listId } = await redGroup({ for: 'everyone', ...THIS_WEEK })
    const blue = await saveGroup(app, 'Blue', ['Cy'])
    goTo(app, '2026-07-20')
    await app.handlers.archiveGroup(red, await app.handlers.getShelf(red))
    expect((await app.handlers.getShelf(blue)).listIds).toEqual([listId])
    await app.handlers.archiveGroup(blue, await app.handlers.getShelf(blue))
    expect(await app.handlers.getTasks()).toEqual([])
  })
})
