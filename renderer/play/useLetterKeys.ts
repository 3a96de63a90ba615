import { useEventListener } from '@vueuse/core'
import { graphemes } from '../../shared/language/text'
import { isMac } from '../api'
import { isDialogOpen } from '../ui/composables'
import { useEnter } from '../ui/enter-key'

interface Listeners {
  /** Whether a whole answer is being typed, so that keys are no guesses. */
  isPaused(): boolean
  /** Whether a letter has a key of its own in this round. */
  hasKey(letter: string): boolean
  onText(text: string): void
  /** `followsLetter`: it came too soon after a letter for the player to have read that letter's result. */
  onEnter(event: KeyboardEvent, followsLetter: boolean): void
  /** The board's text field should take the focus: dead keys and input methods need one to finish in. */
  onComposing(): void
}

/** Turns the physical keyboard and the clipboard into guesses, wherever in the window the focus is. */
export function useLetterKeys({ isPaused, hasKey, onText, onEnter, onComposing }: Listeners): void {
  function isShortcut(event: KeyboardEvent): boolean {
    if (event.getModifierState('AltGraph')) return false
    // Option on a Mac, and Ctrl+Alt on Windows, type letters such as ł without saying so.
    const actsAsAltGr = event.altKey && !event.metaKey && event.ctrlKey !== isMac
    const isMarkedLatin = /^(?![a-z])\p{Script=Latin}$/iu.test(event.key)
    if (actsAsAltGr && isMarkedLatin && hasKey(event.key.toLowerCase())) return false
    return event.ctrlKey || event.metaKey || event.altKey
  }

  const enter = useEnter((event) => {
    if (isPaused()) enter.noteSent(event)
    else if (!isShortcut(event) && !enter.isEcho(event)) onEnter(event, enter.followsTyping(event))
  })

  useEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing || isDialogOpen() || isPaused()) return
    if (event.key === 'Dead' || event.key === 'Process') return onComposing()
    if (isShortcut(event)) return
    if (event.key.trim() === '' || graphemes(event.key).length > 1) return
    event.preventDefault()
    enter.noteTyped(event)
    if (!event.repeat) onText(event.key)
  })

  useEventListener('compositionend', enter.noteTyped)

  // The Enter that presses a key on screen may be struck twice too.
  useEventListener('click', (event) => {
    const isByKeyboard = event.detail === 0
    if (isByKeyboard && event.target instanceof Element && event.target.closest('[role=toolbar]'))
      enter.noteSent(event)
  })

  useEventListener('paste', (event) => {
    if (isDialogOpen() || isPaused()) return
    event.preventDefault()
    // The start of a long text is enough to be told that it is not one letter.
    const text = event.clipboardData?.getData('text').trim().slice(0, 100)
    if (text) onText(text)
  })
}
