import { graphemes } from '../../shared/text'
import { isMac } from '../api'
import { isDialogOpen, useWindowEvent } from '../composables'

interface Listeners {
  /** Whether a letter has a key of its own in this round. */
  hasKey(letter: string): boolean
  onText(text: string): void
  onEnter(event: KeyboardEvent): void
  /** The board's text field should take the focus: dead keys and input methods need one to finish in. */
  onComposing(): void
}

/** An Enter this soon after other typing belongs to it: the player has not seen the result yet. */
const BURST_MS = 500

/** Turns the physical keyboard and the clipboard into guesses, wherever in the window the focus is. */
export function useLetterKeys({ hasKey, onText, onEnter, onComposing }: Listeners): void {
  function isShortcut(event: KeyboardEvent): boolean {
    if (event.getModifierState('AltGraph')) return false
    // Option on a Mac, and Ctrl+Alt on Windows, type letters such as ł without saying so.
    const actsAsAltGr = event.altKey && !event.metaKey && event.ctrlKey !== isMac
    const isMarkedLatin = /^(?![a-z])\p{Script=Latin}$/iu.test(event.key)
    if (actsAsAltGr && isMarkedLatin && hasKey(event.key.toLowerCase())) return false
    return event.ctrlKey || event.metaKey || event.altKey
  }

  let typedAt = -Infinity

  useWindowEvent('keydown', (event) => {
    // The Enter that submits an answer may be pressed twice.
    if (event.key === 'Enter' && isDialogOpen()) typedAt = event.timeStamp
    if (event.defaultPrevented || event.isComposing || isDialogOpen()) return
    if (event.key === 'Dead' || event.key === 'Process') return onComposing()
    if (isShortcut(event)) return
    if (event.key === 'Enter' && (event.repeat || event.timeStamp - typedAt >= BURST_MS)) onEnter(event)
    if (event.key.trim() === '' || graphemes(event.key).length > 1) return
    event.preventDefault()
    if (/\p{L}/u.test(event.key)) typedAt = event.timeStamp
    if (!event.repeat) onText(event.key)
  })

  useWindowEvent('compositionend', (event) => (typedAt = event.timeStamp))

  useWindowEvent('click', ({ detail, target, timeStamp }) => {
    if (!(target instanceof Element && target.closest('[role=toolbar]'))) return
    const isByKeyboard = detail === 0
    if (isByKeyboard) typedAt = timeStamp
    // A key on screen that was clicked does not keep the focus, or Space and Enter would press it again.
    else onComposing()
  })

  useWindowEvent('paste', (event) => {
    if (isDialogOpen()) return
    event.preventDefault()
    // The start of a long text is enough to be told that it is not one letter.
    const text = event.clipboardData?.getData('text').trim().slice(0, 100)
    if (text) onText(text)
  })
}
