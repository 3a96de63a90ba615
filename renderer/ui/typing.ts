// Typing into a field with the keys on screen, or while the focus is elsewhere.

/** Puts text at the caret, in place of what is selected or else of the last `erased` characters. */
function put(field: HTMLInputElement | null, text: string, erased: number): void {
  if (!field || field.readOnly) return
  const { value, selectionStart, selectionEnd } = field
  const start = selectionStart ?? value.length
  const end = selectionEnd ?? value.length
  const before = Array.from(value.slice(0, start))
  const from = start < end ? start : before.slice(0, before.length - erased).join('').length
  field.setRangeText(text, from, end, 'end')
  field.dispatchEvent(new Event('input'))
}

export const typeInto = (field: HTMLInputElement | null, text: string): void => put(field, text, 0)

export const eraseIn = (field: HTMLInputElement | null): void => put(field, '', 1)

/** Whether a key writes or erases a letter. Ctrl with Alt is AltGr on Windows. */
export const isTypingKey = ({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean =>
  !metaKey && (!ctrlKey || altKey) && /^(\p{L}|Dead|Process|Backspace)$/u.test(key)
