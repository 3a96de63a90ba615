import { byId } from '../../shared/collections'
import { firstOf } from '../../shared/marks/attempts'
import type { TaskMarks, TaskResult } from '../../shared/marks/pages'
import type { Context } from '../context'
import { wordsOf } from '../lists/kept-words'
import { attemptFinder } from '../tasks/attempts'
import { taskWithId } from '../tasks/tasks'

/** Whoever has played it stays on it, also if they have changed group since. */
export async function getTaskMarks(context: Context, taskId: string): Promise<TaskMarks> {
  const { state } = context.store
  const task = taskWithId(context.store, taskId)
  const everyone = state.players.map(byId)
  const attemptsOf = await attemptFinder(context, everyone)
  const { language = 'und', entries = [] } = wordsOf(context.store, task) ?? {}
  return {
    task,
    language,
    words: entries.map(({ id, text }) => ({ id, text })),
    pupils: everyone
      .map((playerId) => ({ playerId, attempts: attemptsOf(playerId, task) }))
      .filter(({ playerId, attempts }) => attempts.length > 0 || task.playerIds.includes(playerId)),
  }
}

export async function getTaskResults(context: Context, taskId: string): Promise<TaskResult[]> {
  const { pupils, words } = await getTaskMarks(context, taskId)
  return pupils.map(({ playerId, attempts }) => {
    const { answered = 0, right = 0, of = words.length, isLate = false } = firstOf(attempts) ?? {}
    return { playerId, answered, right, of, isLate }
  })
}
