// Setting a task, changing it and taking it back.
import type { TaskDraft } from '../../shared/api'
import { GUEST_ID } from '../../shared/choices'
import { byId } from '../../shared/collections'
import { AppError } from '../../shared/errors'
import { GAMES } from '../../shared/games'
import { LIMITS } from '../../shared/limits'
import { dayOf, isPast } from '../../shared/tasks/days'
import type { Task, TaskSummary } from '../../shared/tasks/task'
import type { Context } from '../context'
import { refWithId } from '../lists/open'
import { playerWithId } from '../session/player'
import { withItems, type Values } from '../store/values'
import { canMakeWay } from './follow'
import { idsOfThoseNamed } from './kept-pupils'
import { tasksIn, taskWithId } from './tasks'

export const getTasks = ({ store }: Context): TaskSummary[] => tasksIn(store)

/** A task may go on naming those who have left since it was set. */
function checkedPupils(context: Context, wanted: Task['for'], before?: Task): Task['for'] {
  if (wanted === 'everyone') return wanted
  const known = new Set([...context.store.state.groups.map(byId), ...[before?.for ?? []].flat()])
  const ids = [...new Set(wanted)].filter((id) => id !== GUEST_ID)
  for (const id of ids) if (!known.has(id)) playerWithId(context, id)
  if (ids.length === 0) throw new AppError('taskForNobody')
  return ids.sort()
}

function checkedTask(context: Context, draft: TaskDraft): Task {
  const { store } = context
  const { id = crypto.randomUUID(), listId, game, isTest, dictation, due } = draft
  const before = draft.id ? taskWithId(store, id) : undefined
  if (before?.listId !== listId) {
    const { name, entries } = refWithId(store, listId)
    if (entries > LIMITS.taskWords) throw new AppError('taskTooLong', { name, limit: LIMITS.taskWords })
  }
  if (isTest && !GAMES[game].isSpelled) throw new AppError('testNeedsSpelling')
  const today = dayOf(context.now())
  const from = draft.from ?? before?.from ?? (due && due < today ? due : today)
  if (due && due < from) throw new AppError('dueBeforeFirstDay')
  const pupils = checkedPupils(context, draft.for, before)
  return {
    id,
    listId,
    game,
    for: pupils,
    ...(isTest && { isTest }),
    dictation,
    from,
    due,
    alsoRight: draft.alsoRight ?? before?.alsoRight,
  }
}

/** What a task has kept stays, but for what its setter changes: only those who are added or taken off come and go. */
function keptAfter(
  state: Values,
  before: Task,
  after: Task,
  today: string,
): Pick<Values, 'keptPupils' | 'keptWords'> {
  const isOther = ({ id }: { id: string }): boolean => id !== after.id
  // One that is moved to days that are still to come is as new.
  const isMoved = isPast(before, after.from) && !isPast(after, today)
  const keptWords =
    isMoved || before.listId !== after.listId ? state.keptWords.filter(isOther) : state.keptWords
  const kept = state.keptPupils.find(({ id }) => id === after.id)
  if (!kept || (!isMoved && String(before.for) === String(after.for)))
    return { keptWords, keptPupils: state.keptPupils }
  const [was, is] = [before.for, after.for]
  if (isMoved || was === 'everyone' || is === 'everyone' || !was.some((id) => is.includes(id)))
    return { keptWords, keptPupils: state.keptPupils.filter(isOther) }

  const named = idsOfThoseNamed(state, is)
  const leaving = idsOfThoseNamed(state, was).filter((id) => !named.includes(id))
  const joining = idsOfThoseNamed(
    state,
    is.filter((id) => !was.includes(id)),
  )
  const playerIds = [...new Set([...kept.playerIds.filter((id) => !leaving.includes(id)), ...joining])]
  return { keptWords, keptPupils: withItems(state.keptPupils, [{ id: after.id, playerIds }]) }
}

function withTask(state: Values, task: Task, today: string): Values {
  const before = state.tasks.find(({ id }) => id === task.id)
  return {
    ...state,
    ...(before && keptAfter(state, before, task, today)),
    tasks: withItems(state.tasks, [task]),
  }
}

/** Sets all of them or none. */
export function setTasks(context: Context, drafts: TaskDraft[]): { id: string }[] {
  const tasks = drafts.map((draft) => checkedTask(context, draft))
  const today = dayOf(context.now())
  context.store.commit(
    tasks.reduce<Values>((state, task) => withTask(state, task, today), context.store.state),
  )
  return tasks.map(({ id }) => ({ id }))
}

export const setTask = (context: Context, draft: TaskDraft): { id: string } =>
  setTasks(context, [draft])[0] as { id: string }

/** Its rounds stay, as rounds with its list. A word that has guesses is played to its end. */
export function deleteTask({ store }: Context, taskId: string): void {
  taskWithId(store, taskId)
  const { tasks, keptPupils, keptWords, current } = store.state
  const isOther = ({ id }: { id: string }): boolean => id !== taskId
  store.commit({
    tasks: tasks.filter(isOther),
    keptPupils: keptPupils.filter(isOther),
    keptWords: keptWords.filter(isOther),
    current: current.filter((round) => round.puzzle.task?.id !== taskId || !canMakeWay(round)),
  })
}
