// A word keeps its results when its spelling is corrected. The editor suggests whether it is, and the user decides.
import { editsBetween } from '../language/edits'
import { searchable, tidy } from '../language/text'
import { entryKey, type ListEntry } from './reading'

/**
 * True for "freind" and "friend", but not for "house" and "mouse", or "cat" and "cap". `wasWord` is what a
 * dictionary says of `before`: "horse" needs no correcting, and "foto" may be further from the right spelling.
 */
export function isCorrection(before: string, after: string, wasWord?: boolean | null): boolean {
  const [a, b] = [[...searchable(before)], [...searchable(after)]]
  const length = Math.max(a.length, b.length)
  const hasSameLetters = a.toSorted().join() === b.toSorted().join()
  const edits = editsBetween(a, b)
  if (wasWord) return edits === 0
  if (wasWord === false) return edits <= length / 2
  if (length < 4) return hasSameLetters && edits < 2
  if (length < 7 && a[0] !== b[0] && a.length === b.length && !hasSameLetters) return false
  return edits <= (length < 6 ? 1 : length < 10 ? 2 : 3)
}

/** A row of the editor. `saved` is the word that it had, and `keepsResults` what the user has said of those. */
export type EditedEntry = ListEntry & { saved?: string; wasWord?: boolean | null; keepsResults?: boolean }

/** The saved word in whose place the row has another. A change of case leaves it the same word. */
export function replacedWord({ text, saved }: EditedEntry, language: string): string | undefined {
  const word = tidy(text)
  return saved && word && entryKey(word, language) !== entryKey(saved, language) ? saved : undefined
}

export const keepsResults = ({ text, saved = text, wasWord, keepsResults: answer }: EditedEntry): boolean =>
  answer ?? isCorrection(saved, tidy(text), wasWord)

/** The editor's rows as entries to save. A word that is no correction starts afresh. */
export function afterEditing(
  rows: readonly EditedEntry[],
  language: string,
): (ListEntry & { corrects?: string })[] {
  return rows.map((row) => {
    const { text, clue, was } = row
    const corrects = replacedWord(row, language)
    if (!corrects) return { text, clue, was }
    return keepsResults(row) ? { text, clue, was, corrects } : { text, clue }
  })
}
