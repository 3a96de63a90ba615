// A pupil's marks, week by week.
import { firstOf, markOf, type Attempt } from '../../shared/marks/attempts'
import { kindOf, type MarkedTask, type Period } from '../../shared/marks/pages'
import { hasBegun, isPast, weekOf } from '../../shared/tasks/days'
import type { TaskSummary } from '../../shared/tasks/task'
import type { AttemptsOf } from '../tasks/attempts'

/** A long term, and as many columns as a sheet of paper takes. */
const MOST_WEEKS = 14

export interface Done {
  task: TaskSummary
  week: string
  first?: Attempt
}

/** The tasks that have been for the player or that they have played, each with the attempt that counts. */
export function workOf(
  playerId: string,
  tasks: readonly TaskSummary[],
  attemptsOf: AttemptsOf,
  today: string,
) {
  return tasks.flatMap((task): Done | [] => {
    const first = firstOf(attemptsOf(playerId, task))
    const isTheirs = first ?? (hasBegun(task, today) && task.playerIds.includes(playerId))
    return isTheirs ? { task, week: weekOf(task), first } : []
  })
}

/** Without `from` it ends with the latest week. */
export function periodOf(work: readonly Done[], from?: string): Period {
  const allWeeks = [...new Set(work.map(({ week }) => week))].sort()
  const weeks = from
    ? allWeeks.filter((week) => week >= from).slice(0, MOST_WEEKS)
    : allWeeks.slice(-MOST_WEEKS)
  return { allWeeks, weeks }
}

export const marked = ({ task, week, first }: Done, today: string): MarkedTask => ({
  taskId: task.id,
  name: task.name,
  kind: kindOf(task),
  week,
  isPast: isPast(task, today),
  mark: first && markOf(first),
})
