// A task is for whoever is in its groups, until that is about to change while the task is past.
import { GUEST_ID } from '../../shared/choices'
import { byId } from '../../shared/collections'
import { dayOf, isPast } from '../../shared/tasks/days'
import type { Task } from '../../shared/tasks/task'
import type { Context } from '../context'
import { withItems, type Values } from '../store/values'

/** Who that is today. */
export function idsOfThoseNamed({ players, groups }: Values, who: Task['for']): string[] {
  const membersOf = (id: string) => groups.find((group) => group.id === id)?.playerIds ?? id
  const ids = who === 'everyone' ? players.map(byId) : who.flatMap(membersOf)
  return [...new Set(ids)].filter((id) => id !== GUEST_ID)
}

/** `keptPupils` with those of the past tasks that a change to `state` is about to affect. */
export function pupilsKept(
  context: Context,
  state: Values,
  isAffected: (task: Task) => boolean,
): Values['keptPupils'] {
  const kept = new Set(state.keptPupils.map(byId))
  const tasks = state.tasks.filter(
    (task) => !kept.has(task.id) && isAffected(task) && isPast(task, dayOf(context.now())),
  )
  return withItems(
    state.keptPupils,
    tasks.map((task) => ({ id: task.id, playerIds: idsOfThoseNamed(state, task.for) })),
  )
}

export const isForEveryone = (task: Task): boolean => task.for === 'everyone'
