import type { Task } from '../../shared/tasks/task'
import { dayRange, shortDay, t } from '../i18n'

export const daysText = ({ from, due }: Pick<Task, 'from' | 'due'>): string =>
  due ? dayRange(from, due) : t('assign.fromDay', { day: shortDay(from) })

export function kindText({ isTest, game }: Pick<Task, 'isTest' | 'game'>): string {
  return isTest ? t('assign.test') : `${t('assign.practice')}: ${t(`tabs.${game}`)}`
}
