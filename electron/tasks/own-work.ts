// What a player has to do, and has done.
import { byId } from '../../shared/collections'
import { counted, firstDone, isOnIt, markOf, unfinishedOf, type Attempt } from '../../shared/marks/attempts'
import type { OwnTask, Work } from '../../shared/marks/pages'
import { assignmentFinder } from '../../shared/tasks/assignments'
import { dayOf, daysLater, DAYS_A_WEEK, hasBegun, isPast } from '../../shared/tasks/days'
import { isOfArchivedGroups } from '../../shared/tasks/shelf'
import type { TaskSummary } from '../../shared/tasks/task'
import type { Context } from '../context'
import { wordsOf } from '../lists/kept-words'
import { hasList } from '../lists/open'
import { playerWithId } from '../session/player'
import type { Store } from '../store/store'
import { attemptFinder } from './attempts'
import { isTakingTurns } from './follow'
import { todaysRevision } from './revision'
import { tasksIn } from './tasks'

/** Work that was missed waits so long, and work that is done shows so long. */
const DAYS_TO_CATCH_UP = 2 * DAYS_A_WEEK
const DAYS_SHOWN_AS_DONE = DAYS_A_WEEK

/** A task, and a player's attempts at it. */
interface Tried {
  task: TaskSummary
  attempts: Attempt[]
}

/** Deleting its list or archiving its groups takes a task off Today, and leaves its marks. */
function isOffered(store: Store, { task, attempts }: Tried, playerId: string, today: string): boolean {
  if (!isOnIt(playerId, task, attempts) || !hasBegun(task, today)) return false
  return hasList(store, task.listId) && !isOfArchivedGroups(task, store.state.groups)
}

const isRunningTest = ({ task, attempts }: Tried): boolean => Boolean(task.isTest && unfinishedOf(attempts))

/** A family may type each week's words into one list. Attempts at what are mostly other words then do not count. */
function withWordsOfToday(store: Store, { task, attempts }: Tried): Tried {
  if (task.due || attempts.length === 0) return { task, attempts }
  const ids = new Set(wordsOf(store, task)?.entries.map(byId))
  const isOfThese = ({ answers }: Attempt) =>
    2 * answers.filter(({ entryId }) => ids.has(entryId)).length >= ids.size
  return { task, attempts: attempts.filter((attempt) => !attempt.isDone || isOfThese(attempt)) }
}

/** Practice that was missed is not asked for once a test on its list has been taken. */
function isCurrent(tried: Tried, tested: ReadonlySet<string>, today: string): boolean {
  const { task, attempts } = tried
  if (isRunningTest(tried)) return true
  const done = counted(attempts).findLast(({ isDone }) => isDone)
  if (done) return [done.day, task.due ?? ''].some((day) => day > daysLater(today, -DAYS_SHOWN_AS_DONE))
  const waits = task.isTest || !tested.has(task.listId) ? DAYS_TO_CATCH_UP : 0
  return !isPast(task, daysLater(today, -waits))
}

function ownTask({ task: { id, listId, name, words, game, isTest, due }, attempts }: Tried): OwnTask {
  const done = firstDone(attempts)
  const answered = unfinishedOf(attempts)?.answered
  return { id, listId, name, words, game, isTest, due, answered, mark: done && markOf(done) }
}

export async function getWork(context: Context, playerId: string): Promise<Work> {
  playerWithId(context, playerId)
  const { store } = context
  const { state } = store
  if (state.tasks.length === 0)
    return { tasks: [], revision: { words: 0, left: 0 }, listsUnderTest: [], isPressing: false }
  const today = dayOf(context.now())
  const attemptsOf = await attemptFinder(context, [playerId])
  const own = tasksIn(store)
    .map((task) => ({ task, attempts: attemptsOf(playerId, task) }))
    .filter((tried) => isRunningTest(tried) || isOffered(store, tried, playerId, today))
    .map((tried) => withWordsOfToday(store, tried))
  const tested = new Set(
    own.flatMap(({ task, attempts }) => (task.isTest && firstDone(attempts) ? task.listId : [])),
  )
  const tasks = own.filter((tried) => isCurrent(tried, tested, today)).map(ownTask)
  const { words, left } = await todaysRevision(context, playerId)
  return {
    tasks,
    revision: { words: words.length, left: left.length },
    listsUnderTest: own.filter(isRunningTest).map(({ task }) => task.listId),
    isPressing: tasks.some(({ mark }) => !mark) && !isTakingTurns(state, playerId, context.now()),
  }
}

/** The lists that pupils' view offers: those that the pupil has been set to practise, or has been tested on. */
export async function getOwnLists(context: Context, playerId: string): Promise<string[]> {
  const { store, history } = context
  const today = dayOf(context.now())
  const attemptsOf = await attemptFinder(context, [playerId])
  const known = tasksIn(store).filter((task) =>
    task.isTest
      ? firstDone(attemptsOf(playerId, task))
      : task.playerIds.includes(playerId) && hasBegun(task, today),
  )
  const assigned = assignmentFinder(store.state.assignments)(playerId)?.task ?? []
  const listIds = new Set([known, assigned].flat().map(({ listId }) => listId))
  const underTest = await history.listsUnderTest(playerId)
  return [...listIds].filter((id) => hasList(store, id) && !underTest.has(id))
}
