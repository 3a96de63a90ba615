// What a player has to do, and has done.
import { byId } from '../../shared/collections'
import { counted, markOf, type Attempt } from '../../shared/marks/attempts'
import type { OwnTask, Work } from '../../shared/marks/pages'
import { dayOf, daysLater, DAYS_A_WEEK, hasBegun, isPast } from '../../shared/tasks/days'
import { isFor } from '../../shared/tasks/shelf'
import type { WholeTask } from '../../shared/tasks/task'
import type { Context } from '../context'
import { playerWithId } from '../session/player'
import { attemptFinder } from './attempts'
import { isTakingTurns } from './follow'
import { todaysRevision } from './revision'
import { listsUnderTest } from './running-tests'
import { tasksIn } from './tasks'

/** Work that was missed waits so long, and work that is done shows so long. */
const DAYS_TO_CATCH_UP = 2 * DAYS_A_WEEK
const DAYS_SHOWN_AS_DONE = DAYS_A_WEEK

/** A player goes on with their latest attempt, if it is unfinished. */
export function unfinishedOf(attempts: readonly Attempt[]): Attempt | undefined {
  return counted(attempts).findLast(({ isDone }) => !isDone)
}

function isCurrent(task: WholeTask, attempts: readonly Attempt[], today: string): boolean {
  if (task.isTest && unfinishedOf(attempts)) return true
  const done = counted(attempts).findLast(({ isDone }) => isDone)
  if (!done) return !isPast(task, daysLater(today, -DAYS_TO_CATCH_UP))
  return [done.day, task.due ?? ''].some((day) => day > daysLater(today, -DAYS_SHOWN_AS_DONE))
}

function ownTask(task: WholeTask, attempts: readonly Attempt[]): OwnTask {
  const { id, listId, game, isTest, due, list } = task
  const done = counted(attempts).find(({ isDone }) => isDone)
  return {
    id,
    listId,
    game,
    isTest,
    due,
    name: list.name,
    words: list.entries.length,
    answered: unfinishedOf(attempts)?.answered,
    mark: done && markOf(done),
  }
}

export async function getWork(context: Context, playerId: string): Promise<Work> {
  playerWithId(context, playerId)
  const { state } = context.store
  if (state.tasks.length === 0)
    return { tasks: [], revision: { words: 0, left: 0 }, listsUnderTest: [], isPressing: false }
  const today = dayOf(context.now())
  const lists = new Set(state.lists.map(byId))
  const archived = state.groups.filter((group) => group.archived)
  const attemptsOf = await attemptFinder(context, [playerId])

  const tasks = tasksIn(state).flatMap((task) => {
    const attempts = attemptsOf(playerId, task)
    const isWithdrawn =
      !lists.has(task.listId) || archived.some(({ id }) => isFor(task, id) && task.for.length === 1)
    const isOffered = task.playerIds.includes(playerId) && hasBegun(task, today) && !isWithdrawn
    const isOwn = isOffered || Boolean(task.isTest && unfinishedOf(attempts))
    return isOwn && isCurrent(task, attempts, today) ? ownTask(task, attempts) : []
  })
  const { words, left } = await todaysRevision(context, playerId)
  return {
    tasks,
    revision: { words: words.length, left: left.length },
    listsUnderTest: [...(await listsUnderTest(context, playerId))],
    isPressing: tasks.some(({ mark }) => !mark) && !isTakingTurns(state, playerId, context.now()),
  }
}

/** The lists that pupils' view offers: those that nobody has set, and those whose words this pupil may know. */
export async function getOwnLists(context: Context, playerId: string): Promise<string[]> {
  const { state } = context.store
  const today = dayOf(context.now())
  const tasks = tasksIn(state)
  const known = tasks.filter(
    (task) =>
      task.playerIds.includes(playerId) && (task.isTest ? isPast(task, today) : hasBegun(task, today)),
  )
  const underTest = await listsUnderTest(context, playerId)
  const uses = (some: readonly WholeTask[], id: string) => some.some(({ listId }) => listId === id)
  return state.lists.map(byId).filter((id) => (uses(known, id) || !uses(tasks, id)) && !underTest.has(id))
}
