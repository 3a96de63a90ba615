// The tasks as the rest of the app sees them.
import { ascending } from '../../shared/collections'
import { AppError } from '../../shared/errors'
import { isOfArchivedGroups } from '../../shared/tasks/shelf'
import type { Task, TaskSummary } from '../../shared/tasks/task'
import { heldLists } from '../lists/open'
import type { Store } from '../store/store'
import type { Values } from '../store/values'
import { idsOfThoseNamed } from './kept-pupils'

/** The players in view whom these ids count for. */
export function playersWithIds({ roster, shelved }: Values, ids: readonly string[]): string[] {
  const owners = ids.flatMap((id) => roster.ownerOf(id) ?? [])
  return [...new Set(owners)].filter((id) => roster.player(id) && !shelved.playerIds.has(id))
}

/** Practice comes before the test that ends it. */
const inOrder = (a: Task, b: Task): number =>
  ascending(a.due ?? a.from, b.due ?? b.from) ||
  ascending(a.from, b.from) ||
  Number(a.isTest ?? false) - Number(b.isTest ?? false) ||
  ascending(a.id, b.id)

/** Those in view, in the order of their days. No list is read for it. */
export function tasksIn(store: Store): TaskSummary[] {
  const { state } = store
  const pupils = new Map(state.keptPupils.map(({ id, playerIds }) => [id, playerIds]))
  const kept = new Map(
    state.keptWords.map(({ id, list }) => [id, { name: list.name, entries: list.entries.length }]),
  )
  const lists = new Map(heldLists(store).map((list) => [list.id, list]))
  return state.tasks.toSorted(inOrder).flatMap((task) => {
    const list = kept.get(task.id) ?? lists.get(task.listId)
    const ids = pupils.get(task.id) ?? idsOfThoseNamed(state, task.for)
    const playerIds = playersWithIds(state, ids)
    const wasOfThoseWhoLeft =
      task.for === 'everyone' ? ids.length > 0 : isOfArchivedGroups(task, state.groups)
    // A pupil who is still here keeps the marks that they got in a group that is not.
    if (!list || (playerIds.length === 0 && wasOfThoseWhoLeft)) return []
    return { ...task, playerIds, name: list.name, words: list.entries }
  })
}

export function taskWithId(store: Store, taskId: string): TaskSummary {
  const task = tasksIn(store).find(({ id }) => id === taskId)
  if (!task) throw new AppError('noTask')
  return task
}
