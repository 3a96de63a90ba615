// The term as a spreadsheet.
import type { Table } from '../../shared/api'
import type { Term } from '../../shared/marks/pages'
import { t } from '../i18n'
import { missingText, notesOf } from './wording'

export type TermRow = Term['pupils'][number] & { name: string }

export const tasksInWeek = ({ tasks }: Pick<TermRow, 'tasks'>, week: string) =>
  tasks.filter((task) => task.week === week)

function remarksOf({ tasks, isSlipping }: TermRow): string {
  const remarks = tasks.flatMap(({ name, mark, isPast }) => {
    const notes = mark ? notesOf(mark) : [missingText(isPast)]
    return notes.length > 0 ? `${name}: ${notes.join(', ')}` : []
  })
  return [...(isSlipping ? [t('marks.slipping')] : []), ...remarks].join('; ')
}

/** A mark is two numbers, since a spreadsheet takes 7/10 for a date. A week has as many as anyone had tasks in it. */
export function termTable(weeks: readonly string[], rows: readonly TermRow[]): Table {
  const places = weeks.flatMap((week) => {
    const length = Math.max(1, ...rows.map((row) => tasksInWeek(row, week).length))
    return Array.from({ length }, (_, at) => ({ week, at, heading: at === 0 ? week : `${week} (${at + 1})` }))
  })
  const marksOf = (row: TermRow) =>
    places.flatMap(({ week, at }) => {
      const mark = tasksInWeek(row, week)[at]?.mark
      return [mark?.right ?? '', mark?.of ?? '']
    })
  return {
    columns: [
      t('history.player'),
      ...places.flatMap(({ heading }) => [`${heading} ${t('marks.right')}`, `${heading} ${t('marks.of')}`]),
      t('marks.notes'),
    ],
    rows: rows.map((row) => [row.name, ...marksOf(row), remarksOf(row)]),
  }
}
