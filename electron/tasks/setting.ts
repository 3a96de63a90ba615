// Setting a task, changing it and taking it back.
import type { TaskDraft } from '../../shared/api'
import { GUEST_ID } from '../../shared/choices'
import { byId } from '../../shared/collections'
import { AppError } from '../../shared/errors'
import { GAMES } from '../../shared/games'
import { LIMITS } from '../../shared/limits'
import type { TaskSummary } from '../../shared/marks/pages'
import { dayOf } from '../../shared/tasks/days'
import type { Task } from '../../shared/tasks/task'
import type { Context } from '../context'
import { pupilIdsFor, withoutTasks, withTasksFollowing } from '../lists/in-tasks'
import { refWithId } from '../lists/open'
import { playerWithId } from '../session/player'
import { withItems, type Values } from '../store/values'
import { summaryOf, tasksIn, taskWithId } from './tasks'

export const getTasks = ({ store }: Context): TaskSummary[] => tasksIn(store.state).map(summaryOf)

/** A task may go on naming those who have left since it was set. */
function checkedPupils(context: Context, wanted: Task['for'], before?: Task): Task['for'] {
  if (wanted === 'everyone') return wanted
  const known = new Set([...context.store.state.groups.map(byId), ...(before?.for ?? [])])
  const ids = [...new Set(wanted)].filter((id) => id !== GUEST_ID)
  for (const id of ids) if (!known.has(id)) playerWithId(context, id)
  if (ids.length === 0) throw new AppError('taskForNobody')
  return ids.sort()
}

function checkedTask(context: Context, draft: TaskDraft): Task {
  const { store } = context
  const { id = crypto.randomUUID(), listId, game, isTest, dictation, due } = draft
  const before = draft.id ? taskWithId(store.state, id) : undefined
  if (before?.listId !== listId) {
    const { name, entries } = refWithId(store, listId)
    if (entries > LIMITS.taskWords) throw new AppError('taskTooLong', { name, limit: LIMITS.taskWords })
  }
  if (isTest && !GAMES[game].isSpelled) throw new AppError('testNeedsSpelling')
  const today = dayOf(context.now())
  const from = draft.from ?? before?.from ?? (due && due < today ? due : today)
  if (due && due < from) throw new AppError('dueBeforeFirstDay')
  const pupils = checkedPupils(context, draft.for, before)
  return { id, listId, game, for: pupils, ...(isTest && { isTest }), dictation, from, due }
}

/** A task that is past keeps its pupils and its words, unless those are what its setter changes. */
function contentsKept(state: Values, tasks: readonly Task[]): Values['taskContents'] {
  return state.taskContents.flatMap((contents) => {
    const [before, after] = [state.tasks, tasks].map((some) => some.find(({ id }) => id === contents.id))
    if (!before || !after) return contents
    if (before.listId !== after.listId) return []
    const isForSame = String(before.for) === String(after.for)
    return isForSame ? contents : { ...contents, playerIds: pupilIdsFor(state, after) }
  })
}

/** Sets all of them or none. */
export async function setTasks(context: Context, drafts: TaskDraft[]): Promise<{ id: string }[]> {
  const tasks = drafts.map((draft) => checkedTask(context, draft))
  await context.store.update(() => ({
    changes: (state) =>
      withTasksFollowing(context, {
        ...state,
        tasks: withItems(state.tasks, tasks),
        taskContents: contentsKept(state, tasks),
      }),
  }))
  return tasks.map(({ id }) => ({ id }))
}

export const setTask = async (context: Context, draft: TaskDraft): Promise<{ id: string }> =>
  (await setTasks(context, [draft]))[0] as { id: string }

export function deleteTask({ store }: Context, taskId: string): void {
  taskWithId(store.state, taskId)
  store.commit(withoutTasks(store.state, ({ id }) => id === taskId))
}
