// A task that is not past follows its list and its groups. Every change to those, or to who is here, comes by this.
import { isDeepStrictEqual } from 'node:util'
import { GUEST_ID } from '../../shared/choices'
import { byId } from '../../shared/collections'
import type { KnownList } from '../../shared/lists/list'
import { dayOf, isPast } from '../../shared/tasks/days'
import type { Task, TaskContents } from '../../shared/tasks/task'
import type { Context } from '../context'
import { withItems, type Values } from '../store/values'
import { withTaskRoundsCorrected } from './follow'
import { openList } from './open'

export function pupilIdsFor({ players, groups }: Values, task: Pick<Task, 'for'>): string[] {
  const membersOf = (id: string) => groups.find((group) => group.id === id)?.playerIds ?? id
  const ids = task.for === 'everyone' ? players.map(byId) : task.for.flatMap(membersOf)
  return [...new Set(ids)].filter((id) => id !== GUEST_ID).sort()
}

export const wordsFor = ({ id, name, language, entries }: KnownList): TaskContents['list'] => ({
  id,
  name,
  language,
  entries,
})

/** `saved` are the lists that are being saved with `state`. */
export function withTasksFollowing(
  context: Context,
  state: Values,
  saved: readonly KnownList[] = [],
): Values {
  if (state.tasks.length + state.taskContents.length === 0) return state
  const { store } = context
  const today = dayOf(context.now())
  const held = new Map(state.taskContents.map((contents) => [contents.id, contents]))
  const listWith = (id: string): KnownList | undefined =>
    saved.find((list) => list.id === id) ??
    (store.state.lists.some((list) => list.id === id) ? openList(store, id) : undefined)

  const changed = state.tasks.flatMap((task): TaskContents | [] => {
    const before = held.get(task.id)
    if (before && isPast(task, today)) return []
    const list = listWith(task.listId) ?? before?.list
    const contents = list && { id: task.id, playerIds: pupilIdsFor(state, task), list: wordsFor(list) }
    return contents && !isDeepStrictEqual(contents, before) ? contents : []
  })
  const taskContents = withItems(state.taskContents, changed)
  return { ...state, taskContents, current: withTaskRoundsCorrected(state.current, taskContents) }
}

/** Rounds that were played for these tasks stay, as rounds with their lists. */
export function withoutTasks(state: Values, isGone: (task: Task) => boolean): Values {
  const ids = new Set(state.tasks.filter(isGone).map(byId))
  const taskContents = state.taskContents.filter(({ id }) => !ids.has(id))
  return {
    ...state,
    tasks: state.tasks.filter(({ id }) => !ids.has(id)),
    taskContents,
    current: withTaskRoundsCorrected(state.current, taskContents),
  }
}
