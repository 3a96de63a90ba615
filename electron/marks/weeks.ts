// A pupil's marks, week by week.
import { firstOf, markOf, type Attempt } from '../../shared/marks/attempts'
import { kindOf, type MarkedTask, type Period } from '../../shared/marks/pages'
import { hasBegun, isPast, weekOf } from '../../shared/tasks/days'
import type { TaskSummary } from '../../shared/tasks/task'
import type { AttemptsOf } from '../tasks/attempts'

/** A long term, and as many columns as a sheet of paper takes. */
const MOST_WEEKS = 14

export interface Dated {
  task: TaskSummary
  week: string
}

/** The tasks that have been for the player, or that they have played. */
export function workOf(
  playerId: string,
  tasks: readonly TaskSummary[],
  attemptsOf: AttemptsOf,
  today: string,
): Dated[] {
  const wasSet = (task: TaskSummary): boolean => hasBegun(task, today) && task.playerIds.includes(playerId)
  return tasks
    .filter((task) => wasSet(task) || firstOf(attemptsOf(playerId, task)))
    .map((task) => ({ task, week: weekOf(task) }))
}

/** Without `from` it ends with the latest week. */
export function periodOf(work: readonly Dated[], from?: string): Period {
  const allWeeks = [...new Set(work.map(({ week }) => week))].sort()
  const weeks = from
    ? allWeeks.filter((week) => week >= from).slice(0, MOST_WEEKS)
    : allWeeks.slice(-MOST_WEEKS)
  return { allWeeks, weeks }
}

export const marked = ({ task, week }: Dated, first: Attempt | undefined, today: string): MarkedTask => ({
  taskId: task.id,
  name: task.name,
  kind: kindOf(task),
  week,
  isPast: isPast(task, today),
  mark: first && markOf(first),
})
