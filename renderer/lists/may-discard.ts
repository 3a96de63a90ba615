import { onScopeDispose, watch } from 'vue'
import { api } from '../api'
import { t } from '../i18n'
import { useScreen } from '../state/useScreen'

const ask = (): Promise<boolean> =>
  useScreen().ask({
    title: t('lists.discardTitle'),
    text: t('lists.discardText'),
    yes: t('lists.discard'),
    no: t('lists.keepEditing'),
  })

/** The dialogs with unsaved work: the editor may have another above it. */
const holders = new Set<object>()

window.guesswork.onEvent(async ({ type }) => {
  if (type !== 'closing' || useScreen().question || (holders.size > 0 && !(await ask()))) return
  await api.holdWindow(false)
  window.close()
})

/** Neither a stray Escape nor the window's close button may cost a teacher the words they have just typed. */
export function useMayDiscard(hasWork: () => boolean): () => Promise<boolean> {
  const holder = {}
  function hold(isHeld: boolean): void {
    if (isHeld) holders.add(holder)
    else holders.delete(holder)
    api.holdWindow(holders.size > 0).catch(useScreen().fail)
  }
  watch(hasWork, hold)
  onScopeDispose(() => holders.has(holder) && hold(false))
  return async () => !hasWork() || ask()
}
