// The term as a spreadsheet.
import type { Table } from '../../shared/api'
import type { Term } from '../../shared/marks/pages'
import { shortDay, t } from '../i18n'
import { missingText, notesOf, outOf } from './wording'

export type TermRow = Term['pupils'][number] & { name: string }

/** Right and Out of are numbers of their own, since a spreadsheet takes 7/10 for a date. Two tasks in a week add up. */
function cellsOf({ tasks }: TermRow, week: string): (string | number)[] {
  const marks = tasks.flatMap((task) => (task.week === week && task.mark ? task.mark : []))
  if (marks.length === 0) return ['', '']
  return [marks.reduce((sum, { right }) => sum + right, 0), marks.reduce((sum, mark) => sum + outOf(mark), 0)]
}

function remarksOf({ tasks, isSlipping }: TermRow): string {
  const remarks = tasks.flatMap(({ week, mark, isPast }) => {
    const notes = mark ? notesOf(mark) : [missingText(isPast)]
    return notes.length > 0 ? `${shortDay(week)}: ${notes.join(', ')}` : []
  })
  return [...(isSlipping ? [t('marks.slipping')] : []), ...remarks].join('; ')
}

export const termTable = (weeks: readonly string[], rows: readonly TermRow[]): Table => ({
  columns: [
    t('history.player'),
    ...weeks.flatMap((week) => [`${week} ${t('marks.right')}`, `${week} ${t('marks.of')}`]),
    t('marks.notes'),
  ],
  rows: rows.map((row) => [row.name, ...weeks.flatMap((week) => cellsOf(row, week)), remarksOf(row)]),
})
