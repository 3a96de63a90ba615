import { graphemes } from '../../shared/text'
import { isMac } from '../api'
import { isDialogOpen, useWindowEvent } from '../composables'

interface Listeners {
  /** Whether a letter has a key of its own in this round. */
  hasKey(letter: string): boolean
  onText(text: string): void
  onEnter(event: KeyboardEvent): void
  /** A dead key or an input method is at work, and needs a text field to finish in. */
  onComposing(): void
}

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

  useWindowEvent('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing || isDialogOpen()) return
    if (event.key === 'Dead' || event.key === 'Process') return onComposing()
    if (isShortcut(event)) return
    if (event.key === 'Enter') return onEnter(event)
    if (event.key.trim() === '' || graphemes(event.key).length > 1) return
    event.preventDefault()
    if (!event.repeat) onText(event.key)
  })

  useWindowEvent('paste', (event) => {
    if (isDialogOpen()) return
    event.preventDefault()
    // The start of a long text is enough to be told that it is not one letter.
    const text = event.clipboardData?.getData('text').trim().slice(0, 100)
    if (text) onText(text)
  })
}
