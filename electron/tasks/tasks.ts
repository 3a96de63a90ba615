// The tasks as the rest of the app sees them: each with its words, and its pupils as they are known today.
import { AppError } from '../../shared/errors'
import type { TaskSummary } from '../../shared/marks/pages'
import { isOfArchivedGroups } from '../../shared/tasks/shelf'
import type { WholeTask } from '../../shared/tasks/task'
import type { Values } from '../store/values'

/** The players in view whom these ids count for. */
export function playersWithIds({ roster, shelved }: Values, ids: readonly string[]): string[] {
  const owners = ids.flatMap((id) => roster.ownerOf(id) ?? [])
  return [...new Set(owners)].filter((id) => roster.player(id) && !shelved.playerIds.has(id))
}

/** Those in view, in the order of their days. */
export function tasksIn(state: Values): WholeTask[] {
  const contents = new Map(state.taskContents.map((one) => [one.id, one]))
  return state.tasks
    .flatMap((task) => {
      const held = contents.get(task.id)
      if (!held) return []
      const playerIds = playersWithIds(state, held.playerIds)
      const wasEveryonesWhoLeft = task.for === 'everyone' && held.playerIds.length > 0
      // A pupil who is still here keeps the marks that they got in a group that is not.
      const isGone = playerIds.length === 0 && (isOfArchivedGroups(task, state.groups) || wasEveryonesWhoLeft)
      return isGone ? [] : { ...task, list: held.list, playerIds }
    })
    .sort((a, b) => orderOf(a).localeCompare(orderOf(b)))
}

/** Practice comes before the test that ends it. */
const orderOf = ({ from, due, isTest, id }: WholeTask): string =>
  [due ?? from, from, Number(isTest ?? false), id].join()

export function taskWithId(state: Values, taskId: string): WholeTask {
  const task = tasksIn(state).find(({ id }) => id === taskId)
  if (!task) throw new AppError('noTask')
  return task
}

export const summaryOf = ({ list, ...task }: WholeTask): TaskSummary => ({
  ...task,
  name: list.name,
  words: list.entries.length,
})
