import { t } from '../i18n'
import { useScreen } from '../app/useScreen'

/** A stray Escape must not cost a teacher the words they have just typed. */
export const mayDiscard = (): Promise<boolean> =>
  useScreen().ask({
    title: t('lists.discardTitle'),
    text: t('lists.discardText'),
    yes: t('lists.discard'),
    no: t('lists.keepEditing'),
  })
