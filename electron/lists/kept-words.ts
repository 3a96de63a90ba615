// A task has the words of its list, until the list is about to change while the task is past.
import type { KnownList } from '../../shared/lists/list'
import type { Task } from '../../shared/tasks/task'
import type { Store } from '../store/store'
import { withItems, type Values } from '../store/values'
import { heldLists, openHeldList } from './open'

/** Gives nothing where the list has yet to arrive. */
export function wordsOf(
  store: Store,
  task: Task,
  { keptWords }: Values = store.state,
): KnownList | undefined {
  const kept = keptWords.find(({ id }) => id === task.id)
  if (kept) return kept.list
  const ref = heldLists(store).find(({ id }) => id === task.listId)
  return ref && openHeldList(store, ref)
}

/** `keptWords` with those that these tasks have now, before their lists are saved or deleted. */
export function wordsKept(store: Store, state: Values, tasks: readonly Task[]): Values['keptWords'] {
  const more = tasks.flatMap((task) => {
    const list = state.keptWords.some(({ id }) => id === task.id) ? undefined : wordsOf(store, task, state)
    if (!list) return []
    const { id, name, language, entries } = list
    return { id: task.id, list: { id, name, language, entries } }
  })
  return withItems(state.keptWords, more)
}
