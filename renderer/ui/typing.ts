// Typing into a field with the keys on screen, or while the focus is elsewhere.

/** Rewrites the character before the caret. What is selected goes instead, and `rewrite` then gets nothing. */
export function rewriteAtCaret(field: HTMLInputElement | null, rewrite: (last: string) => string): void {
  if (!field || field.readOnly) return
  const { value, selectionStart, selectionEnd } = field
  const start = selectionStart ?? value.length
  const end = selectionEnd ?? value.length
  const last = start < end ? '' : (Array.from(value.slice(0, start)).at(-1) ?? '')
  field.setRangeText(rewrite(last), start - last.length, end, 'end')
  // Unlike a real key, this does not bring the caret into view.
  if (end === value.length) field.scrollLeft = field.scrollWidth * (field.matches(':dir(rtl)') ? -1 : 1)
  field.dispatchEvent(new Event('input', { bubbles: true }))
}

export const typeInto = (field: HTMLInputElement | null, text: string): void =>
  rewriteAtCaret(field, (last) => last + text)

export const eraseIn = (field: HTMLInputElement | null): void => rewriteAtCaret(field, () => '')

/** Whether a key writes or erases a letter. Ctrl with Alt is AltGr on Windows. */
export const isTypingKey = ({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean =>
  !metaKey && (!ctrlKey || altKey) && /^(\p{L}|Dead|Process|Backspace)$/u.test(key)
