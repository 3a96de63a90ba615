import type { Answer, Mark } from '../../shared/marks/attempts'
import type { Period } from '../../shared/marks/pages'
import { daysLater, DAYS_A_WEEK } from '../../shared/tasks/days'
import { date, t } from '../i18n'

export const scoreText = ({ right, of }: Mark): string => t('marks.score', { right, of })

export const notesOf = ({ isDone, isLate }: Mark): string[] => [
  ...(isDone ? [] : [t('marks.unfinished')]),
  ...(isLate ? [t('marks.late')] : []),
]

export function markText(mark: Mark): string {
  const notes = notesOf(mark)
  return notes.length > 0 ? `${scoreText(mark)} (${notes.join(', ')})` : scoreText(mark)
}

export const missingText = (isPast: boolean): string => t(isPast ? 'marks.notDone' : 'marks.notYet')

export const missingSign = (isPast: boolean): string => (isPast ? '–' : '…')

export const isLow = ({ isDone, right, of }: Mark): boolean => isDone && right < of / 2

export const missesOf = (answers: readonly Answer[] = []): Answer[] =>
  answers.filter(({ isRight }) => !isRight)

export const fullDay = (day: string): string => date(day, { dateStyle: 'medium', timeZone: 'UTC' })

export function periodText({ weeks }: Period): string {
  const [first, last] = [weeks[0], weeks.at(-1)]
  return first && last ? `${fullDay(first)} – ${fullDay(daysLater(last, DAYS_A_WEEK - 1))}` : ''
}
