import { useEventListener } from '@vueuse/core'
import { isDialogOpen } from './composables'

/** Too short for anyone to have read what the key before brought up. */
const TOO_SOON_MS = 500

/**
 * Enter both sends an answer and goes on from its result, and must not whisk that result away. So a held Enter does
 * nothing, and the screen can tell one that was struck twice. `onEnter` hears every other, outside dialogs.
 */
export function useEnter(onEnter?: (event: KeyboardEvent) => void) {
  let last: { was: 'typed' | 'sent'; at: number } | undefined

  // By the events' own times, which a busy page does not stretch.
  const note = (was: 'typed' | 'sent') => (event: Event) => {
    last = { was, at: event.timeStamp }
  }
  const follows = (was: 'typed' | 'sent') => (event: Event) =>
    last?.was === was && event.timeStamp - last.at < TOO_SOON_MS
  const noteSent = note('sent')

  // With a click in between, an Enter is neither a second stroke nor the end of a letter.
  useEventListener('pointerdown', () => (last = undefined))

  useEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return
    if (isDialogOpen()) return noteSent(event)
    if (event.defaultPrevented || event.isComposing) return
    if (event.repeat) event.preventDefault()
    else onEnter?.(event)
  })

  return {
    noteSent,
    noteTyped: note('typed'),
    /** Whether it is the second stroke of the Enter that sent something. */
    isEcho: follows('sent'),
    followsTyping: follows('typed'),
  }
}
