// What a player has to do, and has done.
import { byId } from '../../shared/collections'
import { counted, firstDone, markOf, unfinishedOf, type Attempt } from '../../shared/marks/attempts'
import type { OwnTask, Work } from '../../shared/marks/pages'
import { dayOf, daysLater, DAYS_A_WEEK, hasBegun, isPast } from '../../shared/tasks/days'
import { isOfArchivedGroups } from '../../shared/tasks/shelf'
import type { WholeTask } from '../../shared/tasks/task'
import type { Context } from '../context'
import { playerWithId } from '../session/player'
import type { State } from '../store/store'
import { attemptFinder } from './attempts'
import { isTakingTurns } from './follow'
import { todaysRevision } from './revision'
import { isRunningTest, listsUnderTest } from './running-tests'
import { tasksIn } from './tasks'

/** Work that was missed waits so long, and work that is done shows so long. */
const DAYS_TO_CATCH_UP = 2 * DAYS_A_WEEK
const DAYS_SHOWN_AS_DONE = DAYS_A_WEEK

/** Deleting its list or archiving its groups takes a task off Today, and leaves its marks. */
function isOffered({ lists, groups }: State, task: WholeTask, playerId: string, today: string): boolean {
  if (!task.playerIds.includes(playerId) || !hasBegun(task, today)) return false
  return lists.some(({ id }) => id === task.listId) && !isOfArchivedGroups(task, groups)
}

function isCurrent(task: WholeTask, attempts: readonly Attempt[], today: string): boolean {
  if (isRunningTest(task, attempts)) return true
  const done = counted(attempts).findLast(({ isDone }) => isDone)
  if (!done) return !isPast(task, daysLater(today, -DAYS_TO_CATCH_UP))
  return [done.day, task.due ?? ''].some((day) => day > daysLater(today, -DAYS_SHOWN_AS_DONE))
}

function ownTask(task: WholeTask, attempts: readonly Attempt[]): OwnTask {
  const { id, listId, game, isTest, due, list } = task
  const done = firstDone(attempts)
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
  const attemptsOf = await attemptFinder(context, [playerId])
  const own = tasksIn(state)
    .map((task) => ({ task, attempts: attemptsOf(playerId, task) }))
    .filter(({ task, attempts }) => isRunningTest(task, attempts) || isOffered(state, task, playerId, today))
  // Practice that was missed is not asked for once its test has been taken.
  const tested = new Set(
    own.flatMap(({ task, attempts }) => (task.isTest && firstDone(attempts) ? task.listId : [])),
  )
  const tasks = own
    .filter(({ task, attempts }) => isCurrent(task, attempts, today))
    .filter(
      ({ task, attempts }) =>
        task.isTest || firstDone(attempts) || !isPast(task, today) || !tested.has(task.listId),
    )
    .map(({ task, attempts }) => ownTask(task, attempts))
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
