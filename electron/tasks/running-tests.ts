import { unfinishedOf, type Attempt } from '../../shared/marks/attempts'
import type { Task } from '../../shared/tasks/task'
import type { Context } from '../context'
import { attemptFinder } from './attempts'
import { tasksIn } from './tasks'

export const isRunningTest = ({ isTest }: Task, attempts: readonly Attempt[]): boolean =>
  Boolean(isTest && unfinishedOf(attempts))

/** The lists whose words a player must not be shown, because they are in the middle of a test on them. */
export async function listsUnderTest(context: Context, playerId: string): Promise<Set<string>> {
  const { state } = context.store
  if (!state.tasks.some(({ isTest }) => isTest)) return new Set()
  const attemptsOf = await attemptFinder(context, [playerId])
  const running = tasksIn(state).filter((task) => isRunningTest(task, attemptsOf(playerId, task)))
  return new Set(running.map(({ listId }) => listId))
}
