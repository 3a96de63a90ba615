import { useEventListener } from '@vueuse/core'
import { isDialogOpen } from '../../ui/composables'

/** Hears a letter before it lands, wherever the focus is, so that the field can take the focus in time. */
export function onTyping(listener: () => void): void {
  useEventListener(
    'keydown',
    ({ key, ctrlKey, metaKey }) => {
      if (!isDialogOpen() && !ctrlKey && !metaKey && /^(\p{L}|Dead|Process)$/u.test(key)) listener()
    },
    { capture: true },
  )
}
