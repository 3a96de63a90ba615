import { counted } from '../../shared/marks/attempts'
import type { Context } from '../context'
import { attemptFinder } from './attempts'
import { tasksIn } from './tasks'

/** The lists whose words a player must not be shown, because they are in the middle of a test on them. */
export async function listsUnderTest(context: Context, playerId: string): Promise<Set<string>> {
  const { state } = context.store
  if (!state.tasks.some(({ isTest }) => isTest)) return new Set()
  const attemptsOf = await attemptFinder(context, [playerId])
  const running = tasksIn(state).filter(
    (task) => task.isTest && counted(attemptsOf(playerId, task)).some(({ isDone }) => !isDone),
  )
  return new Set(running.map(({ listId }) => listId))
}
