// The order of the lists: by when they are set.
import { ascending, groupBy } from '../../shared/collections'
import type { ListSummary } from '../../shared/lists/list'
import type { TaskSummary } from '../../shared/tasks/task'
import { hasBegun, isPast } from '../../shared/tasks/days'

const TIMES = ['now', 'notSet', 'toCome', 'past'] as const

export interface PlacedList extends ListSummary {
  time: (typeof TIMES)[number]
  /** Those of its tasks that give it its place. */
  tasks: TaskSummary[]
}

/** `tasks` are the list's, in the order of their days. */
function placed(list: ListSummary, tasks: TaskSummary[], today: string): PlacedList {
  const open = tasks.filter((task) => !isPast(task, today))
  if (open.some((task) => hasBegun(task, today))) return { ...list, time: 'now', tasks: open }
  if (open.length > 0) return { ...list, time: 'toCome', tasks: open }
  return { ...list, time: tasks.length > 0 ? 'past' : 'notSet', tasks }
}

/** The nearest in time come first, and those of one week by name. */
export function listsByTime(
  lists: readonly ListSummary[],
  tasks: readonly TaskSummary[],
  today: string,
  compareNames: (a: string, b: string) => number,
) {
  const byList = groupBy(tasks, ({ listId }) => listId)
  const all = lists.map((list) => placed(list, byList.get(list.id) ?? [], today))
  const byDay = (a: PlacedList, b: PlacedList): number =>
    a.time === 'past'
      ? ascending(b.tasks.at(-1)?.due, a.tasks.at(-1)?.due)
      : ascending(a.tasks[0]?.from, b.tasks[0]?.from)
  return TIMES.map((time) => ({
    time,
    lists: all
      .filter((list) => list.time === time)
      .sort((a, b) => byDay(a, b) || compareNames(a.name, b.name)),
  })).filter((section) => section.lists.length > 0)
}
