// Groups: making them, and archiving one at the year's end.
import type { GroupDraft } from '../../shared/api'
import { GUEST_ID } from '../../shared/choices'
import { AppError } from '../../shared/errors'
import { caseless, isLongerThan, tidy } from '../../shared/language/text'
import { LIMITS } from '../../shared/limits'
import { dayOf, isPast } from '../../shared/tasks/days'
import { isFor } from '../../shared/tasks/shelf'
import type { Group, Shelf, Task, TaskSummary } from '../../shared/tasks/task'
import type { Context } from '../context'
import { playerWithId } from '../session/player'
import { withItems, type Values } from '../store/values'
import { isForEveryone, pupilsKept } from './kept-pupils'
import { playersWithIds, tasksIn } from './tasks'

export function groupWithId({ groups }: Values, groupId: string): Group {
  const group = groups.find(({ id }) => id === groupId)
  if (!group) throw new AppError('noGroup')
  return group
}

export const getGroups = ({ store: { state } }: Context): Group[] =>
  state.groups.map((group) =>
    group.shelf ? group : { ...group, playerIds: playersWithIds(state, group.playerIds) },
  )

function checkedName({ groups }: Values, draft: GroupDraft): string {
  const name = tidy(draft.name)
  if (!name) throw new AppError('emptyGroupName')
  if (isLongerThan(name, LIMITS.name)) throw new AppError('nameTooLong', { limit: LIMITS.name })
  const others = groups.filter(({ id, shelf }) => id !== draft.id && !shelf)
  if (others.some((other) => caseless(other.name) === caseless(name)))
    throw new AppError('duplicateGroupName', { name })
  return name
}

/** `isAffected` tells the tasks whose pupils this would change. */
function put(context: Context, group: Group, isAffected: (task: Task) => boolean): void {
  const { state } = context.store
  context.store.commit({
    groups: withItems(state.groups, [group]),
    keptPupils: pupilsKept(context, state, isAffected),
  })
}

export function saveGroup(context: Context, draft: GroupDraft): { id: string } {
  const { state } = context.store
  const { id = crypto.randomUUID() } = draft
  const before = draft.id ? groupWithId(state, id) : undefined
  const chosen = draft.playerIds.map((one) => playerWithId(context, one).id).filter((one) => one !== GUEST_ID)
  // A member stays under the id that they had, so that taking back a merge or a deletion returns them too.
  const staying = (before?.playerIds ?? []).filter((one) =>
    playersWithIds(state, [one]).every((owner) => chosen.includes(owner)),
  )
  const known = playersWithIds(state, staying)
  const playerIds = [...new Set([...staying, ...chosen.filter((one) => !known.includes(one))])]
  put(context, { id, name: checkedName(state, draft), playerIds, shelf: before?.shelf }, (task) =>
    isFor(task, id),
  )
  return { id }
}

/** One that has had a task is archived instead, so that the task still knows whom it was for. */
export function deleteGroup({ store }: Context, groupId: string): void {
  const group = groupWithId(store.state, groupId)
  if (store.state.tasks.some((task) => isFor(task, groupId))) throw new AppError('groupHasTasks')
  store.commit({ groups: withItems(store.state.groups, [{ ...group, isDeleted: true }]) })
}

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
  put(
    context,
    {
      ...groupWithId(context.store.state, groupId),
      shelf: {
        playerIds: playerIds.filter((id) => chosen.playerIds.includes(id)),
        listIds: listIds.filter((id) => chosen.listIds.includes(id)),
      },
    },
    isForEveryone,
  )
}

export function restoreGroup(context: Context, groupId: string): void {
  const { shelf, ...group } = groupWithId(context.store.state, groupId)
  put(context, group, isForEveryone)
}
