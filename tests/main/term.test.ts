// A term as a teacher has it, checked against a mark book that is kept here from what each pupil types.
import { expect, test } from 'vitest'
import { seededRandom } from '../../shared/round/random'
import { daysLater } from '../../shared/tasks/days'
import { addAll, classFile, historyFile, idOf, open, saveList, school } from './class-helpers'
import { answer, goTo, saveGroup, THIS_WEEK } from './task-helpers'

const WEEKS = 12
const LAPTOPS = 3
const GROUPS = ['Red', 'Blue', 'Green']
const [MOVER, LEAVER, ABSENT, SLIPPER, LATE_WORKER] = [0, 1, 2, 3, 4].map((at) => `Pupil ${at}`)
const JOINER = 'Pupil 27'

const mondayOf = (week) => daysLater(THIS_WEEK.from, 7 * week)
const wordsOf = (group, week) =>
  [...'wxyz'].map((end) => `${group.toLowerCase()}${'abcdefghijkl'[week]}${end}`)

function groupOf(name, week) {
  if ((name === JOINER && week < 4) || (name === LEAVER && week >= 8)) return undefined
  return name === MOVER && week >= 6 ? 'Green' : GROUPS[Number(name.slice(6)) % GROUPS.length]
}

test('twelve weeks of 28 pupils on three laptops: every mark is what was typed, whatever is edited later', async () => {
  const { teacher, computer } = school()
  const { handlers } = teacher
  const laptops = Array.from({ length: LAPTOPS }, computer)
  const random = seededRandom(24)
  const pupils = Array.from({ length: 27 }, (_, at) => `Pupil ${at}`)
  await addAll(teacher, ...pupils)

  const groupIds = {}
  async function regroup(week) {
    for (const name of GROUPS) {
      const members = pupils.filter((pupil) => groupOf(pupil, week) === name)
      groupIds[name] = await saveGroup(teacher, name, members, groupIds[name])
    }
  }
  await regroup(0)

  const tasks = []
  for (let week = 0; week < WEEKS; week++) {
    for (const group of GROUPS) {
      const { id: listId } = await saveList(teacher, `${group} ${week + 1}`, wordsOf(group, week).join(' '))
      const days = { from: mondayOf(week), due: daysLater(mondayOf(week), 4) }
      const { id } = await handlers.setTask({
        listId,
        game: 'spell',
        isTest: true,
        for: [groupIds[group]],
        ...days,
      })
      tasks.push({ id, listId, group, week, book: new Map() })
    }
  }

  function slipsOf(name, week, words) {
    const isWrong = (at) => (name === SLIPPER ? week >= WEEKS - 2 && at < 3 : at === 3 && random() < 0.5)
    return Object.fromEntries(words.flatMap((word, at) => (isWrong(at) ? [[word, `${word}e`]] : [])))
  }

  for (let week = 0; week < WEEKS; week++) {
    goTo(teacher, mondayOf(week))
    if (week === 4) await addAll(teacher, pupils[pupils.push(JOINER) - 1])
    await regroup(week)
    const file = await classFile(teacher)
    for (const laptop of laptops) await open(laptop, file)

    for (const [at, name] of pupils.entries()) {
      const task = tasks.find((one) => one.week === week && one.group === groupOf(name, week))
      const slips =
        name === ABSENT && week === 5 ? undefined : slipsOf(name, week, wordsOf(task?.group ?? '', week))
      task?.book.set(name, slips)
      if (!task || !slips) continue
      goTo(teacher, daysLater(mondayOf(week), name === LATE_WORKER && week === 2 ? 5 : 3))
      await answer(laptops[(at + week) % LAPTOPS], name, task.id, { slips })
      if (at !== week) continue
      // A better try, on another laptop that knows nothing of the first.
      goTo(teacher, daysLater(mondayOf(week), 6))
      await answer(laptops[(at + week + 1) % LAPTOPS], name, task.id)
    }
    // One laptop is collected only every third week.
    for (const laptop of laptops.slice(week % 3 === 2 ? 0 : 1)) await open(teacher, await historyFile(laptop))
  }

  const markIn = (slips) => slips && { right: 4 - Object.keys(slips).length, of: 4 }
  const briefly = (mark) => mark && { right: mark.right, of: mark.of }

  async function expectAllAsTyped(app) {
    const nameOf = (id) => app.context.store.state.players.find((player) => player.id === id).userName
    for (const { id, book } of tasks) {
      const { pupils: rows } = await app.handlers.getTaskMarks(id)
      const typedIn = ({ answers }) =>
        Object.fromEntries(answers.flatMap(({ word, typed }) => (typed ? [[word, typed]] : [])))
      expect(
        new Map(rows.map(({ playerId, attempts: [first] }) => [nameOf(playerId), first && typedIn(first)])),
      ).toEqual(book)
    }
    const term = await app.handlers.getTerm({})
    expect(term.weeks).toEqual(Array.from({ length: WEEKS }, (_, week) => mondayOf(week)))
    expect(term.pupils).toHaveLength(28)
    for (const { playerId, tasks: inTerm } of term.pupils) {
      const name = nameOf(playerId)
      const expected = tasks
        .filter(({ book }) => book.has(name))
        .map(({ week, book }) => [mondayOf(week), markIn(book.get(name))])
      for (const shown of [inTerm, (await app.handlers.getReport(playerId, {})).tasks])
        expect(
          shown.map(({ week, mark }) => [week, briefly(mark)]),
          name,
        ).toEqual(expected)
    }
    const late = term.pupils.flatMap(({ playerId, tasks }) =>
      tasks.flatMap(({ week, mark }) => (mark?.isLate ? `${nameOf(playerId)} ${week}` : [])),
    )
    expect(late).toEqual([`${LATE_WORKER} ${mondayOf(2)}`])
    expect(term.pupils.find(({ playerId }) => nameOf(playerId) === SLIPPER).isSlipping).toBe(true)
    const slips = tasks.flatMap(({ book }) => [...book.values()].flatMap((typed) => Object.keys(typed ?? {})))
    expect(term.missed).toHaveLength(10)
    for (const { word, missed } of term.missed)
      expect(missed).toBe(slips.filter((one) => one === word).length)
  }
  await expectAllAsTyped(teacher)

  const weeksIn = async (group, name) =>
    (await handlers.getTerm({ groupId: groupIds[group] })).pupils.find(
      ({ playerId }) => playerId === idOf(teacher, name),
    ).tasks.length
  expect([await weeksIn('Red', MOVER), await weeksIn('Green', MOVER), await weeksIn('Blue', LEAVER)]).toEqual(
    [6, 12, 8],
  )

  goTo(teacher, mondayOf(WEEKS + 1))
  await saveGroup(teacher, 'Owls', [MOVER], groupIds.Red)
  await saveList(teacher, 'Reused', 'other words', tasks[0].listId)
  await handlers.deleteList(tasks[1].listId)
  await addAll(teacher, 'Next term')
  await expectAllAsTyped(teacher.reopen())
}, 240_000)
