import { expect, test } from 'vitest'
import { listsByTime } from '../../renderer/lists/list-order'
import { draftsOf, listsAfter, schoolWeek, startingOn, usualWay } from '../../renderer/tasks/plan'
import { nameOrder } from '../../shared/players/order'

const lists = (...names) => names.map((name) => ({ id: name, name }))

test('the week that is offered is this one, and from Friday on the next', () => {
  expect(schoolWeek('2027-01-07')).toEqual({ from: '2027-01-04', due: '2027-01-08' })
  expect(schoolWeek('2027-01-08')).toEqual({ from: '2027-01-11', due: '2027-01-15' })
})

test('a first day that passes the due day takes it along', () => {
  const week = { from: '2027-01-04', due: '2027-01-08' }
  expect(startingOn(week, '2027-01-06')).toEqual({ from: '2027-01-06', due: '2027-01-08' })
  expect(startingOn(week, '2027-01-18')).toEqual({ from: '2027-01-18', due: '2027-01-22' })
  expect(startingOn(week, '202712-01-18').due).toBe('2027-01-08')
})

test('a test that follows practice opens on the last day', () => {
  expect(
    draftsOf('list', 'everyone', { ...usualWay(), kind: 'both' }, schoolWeek('2027-01-04')),
  ).toMatchObject([
    { from: '2027-01-04', due: '2027-01-08', dictation: false },
    { from: '2027-01-08', due: '2027-01-08', dictation: true, isTest: true },
  ])
})

test('the lists after one are those of its own series, by number', () => {
  const all = lists('Y3 Red 10', 'Y3 Red 2', 'Y3 Blue 3', 'Y4 Red 3', 'Y3 Red 1', 'Y3 Red 3')
  expect(listsAfter(all[1], all).map(({ name }) => name)).toEqual(['Y3 Red 3', 'Y3 Red 10'])
})

test('lists are ordered by when they are set, the nearest first', () => {
  const tasks = [1, 8, 15, 22, 29].map((day) => {
    const on = `2027-03-${String(day).padStart(2, '0')}`
    return { listId: `Day ${day}`, from: on, due: on }
  })
  const sections = listsByTime(
    lists('Day 29', 'Spare', 'Day 1', 'Day 22', 'Day 8', 'Day 15'),
    tasks,
    '2027-03-15',
    nameOrder(),
  )
  expect(sections.map(({ time, lists }) => [time, ...lists.map(({ name }) => name)])).toEqual([
    ['now', 'Day 15'],
    ['notSet', 'Spare'],
    ['toCome', 'Day 22', 'Day 29'],
    ['past', 'Day 8', 'Day 1'],
  ])
})
