import { byId } from '../../shared/collections'
import { GAMES } from '../../shared/games'
import { sameSpelling } from '../../shared/language/spelling'
import { firstOf, type Answer } from '../../shared/marks/attempts'
import type { TaskMarks, TaskResult } from '../../shared/marks/pages'
import type { Task } from '../../shared/tasks/task'
import type { Context } from '../context'
import { wordsOf } from '../lists/kept-words'
import { hasList, openList } from '../lists/open'
import type { Store } from '../store/store'
import { attemptFinder } from '../tasks/attempts'
import { taskWithId } from '../tasks/tasks'

function correctionsFor(store: Store, task: Task, answers: readonly Answer[]): TaskMarks['corrections'] {
  if (!hasList(store, task.listId)) return []
  const { entries, language } = openList(store, task.listId)
  return entries.flatMap(({ id: entryId, text, was = [] }) => {
    const isCounted = task.alsoRight?.some((one) => one.entryId === entryId && one.text === text)
    const agrees = (answer: Answer) =>
      answer.entryId === entryId && sameSpelling(answer.typed ?? '', text, language)
    const typo = isCounted ? was.at(-1) : answers.find(agrees)?.word
    return typo ? { entryId, was: typo, text } : []
  })
}

/** One whose only attempt is set aside has a row too, from which that can be taken back. */
export async function getTaskMarks(context: Context, taskId: string): Promise<TaskMarks> {
  const { store } = context
  const task = taskWithId(store, taskId)
  const everyone = store.state.players.map(byId)
  const attemptsOf = await attemptFinder(context, everyone)
  const pupils = everyone
    .map((playerId) => ({ playerId, attempts: attemptsOf(playerId, task) }))
    .filter(({ playerId, attempts }) => attempts.length > 0 || task.playerIds.includes(playerId))
  const answers = pupils.flatMap(({ attempts }) => attempts.flatMap((attempt) => attempt.answers))
  const { language = 'und', entries = [] } = wordsOf(store, task) ?? {}
  return {
    task,
    language,
    words: entries.map(({ id, text }) => ({ id, text })),
    pupils,
    corrections: GAMES[task.game].isSpelled ? correctionsFor(store, task, answers) : [],
  }
}

export async function getTaskResults(context: Context, taskId: string): Promise<TaskResult[]> {
  const { pupils, words } = await getTaskMarks(context, taskId)
  return pupils.map(({ playerId, attempts }) => {
    const { answered = 0, right = 0, of = words.length, isLate = false } = firstOf(attempts) ?? {}
    return { playerId, answered, right, of, isLate }
  })
}
