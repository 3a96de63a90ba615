// The year's end: a group goes out of sight with its players and lists, and can come back.
import { dayOf, isPast } from '../../shared/tasks/days'
import { isFor } from '../../shared/tasks/shelf'
import type { Shelf, TaskSummary } from '../../shared/tasks/task'
import type { Context } from '../context'
import type { Values } from '../store/values'
import { groupWithId, isNameTaken, putGroup } from './groups'
import { isForEveryone } from './kept-pupils'
import { playersWithIds, tasksIn } from './tasks'

/** Those who are or have been in the group, are in no other, and have no open task of their own. */
function playersOnlyOf(
  state: Values,
  groupId: string,
  tasks: readonly TaskSummary[],
  today: string,
): string[] {
  const others = state.groups.filter(({ id, shelf }) => id !== groupId && !shelf)
  const named = tasks.flatMap((task) => (task.for === 'everyone' || isPast(task, today) ? [] : task.for))
  const inUse = new Set(playersWithIds(state, [...others.flatMap(({ playerIds }) => playerIds), ...named]))
  const holders = [groupWithId(state, groupId), ...tasks.filter((task) => isFor(task, groupId))]
  return playersWithIds(
    state,
    holders.flatMap(({ playerIds }) => playerIds),
  ).filter((id) => !inUse.has(id))
}

/** Those of the group's players and lists that nothing else uses. */
export function getShelf(context: Context, groupId: string): Shelf {
  const { state } = context.store
  const tasks = tasksIn(context.store)
  const playerIds = playersOnlyOf(state, groupId, tasks, dayOf(context.now()))
  const leaving = new Set([
    groupId,
    ...playerIds,
    ...state.groups.flatMap(({ id, shelf }) => (shelf ? id : [])),
  ])
  const usersOf = (task: TaskSummary) => (task.for === 'everyone' ? task.playerIds : task.for)
  const isInView = (id: string) => [...state.groups, ...state.players].some((one) => one.id === id)
  const listsOf = (some: readonly TaskSummary[]) => new Set(some.map(({ listId }) => listId))

  const theirs = listsOf(
    tasks.filter((task) => isFor(task, groupId) || task.playerIds.some((id) => leaving.has(id))),
  )
  const needed = listsOf(tasks.filter((task) => usersOf(task).some((id) => !leaving.has(id) && isInView(id))))
  return {
    playerIds,
    listIds: state.lists.flatMap(({ id }) => (theirs.has(id) && !needed.has(id) ? id : [])),
  }
}

/** `chosen` is what `getShelf` gave, less whatever is to stay in view. */
export function archiveGroup(context: Context, groupId: string, chosen: Shelf): void {
  const { playerIds, listIds } = getShelf(context, groupId)
  const shelf = {
    playerIds: playerIds.filter((id) => chosen.playerIds.includes(id)),
    listIds: listIds.filter((id) => chosen.listIds.includes(id)),
  }
  putGroup(context, { ...groupWithId(context.store.state, groupId), shelf }, isForEveryone)
}

/** If a newer group has taken its name, it gets a number. */
export function restoreGroup(context: Context, groupId: string): void {
  const { state } = context.store
  const { shelf, ...group } = groupWithId(state, groupId)
  let { name } = group
  for (let number = 2; isNameTaken(state, name, groupId); number++) name = `${group.name} (${number})`
  putGroup(context, { ...group, name }, isForEveryone)
}
