// A word keeps its results when its spelling is corrected.
import { searchable } from '../language/text'
import { earlierSpellings, entryKey, type ListEntry } from './reading'

/** Letters added, dropped, changed or swapped with their neighbour. */
function editsBetween(a: string[], b: string[]): number {
  const table = [Array.from({ length: b.length + 1 }, (_, column) => column)]
  const at = (row: number, column: number): number => table[row]?.[column] ?? Infinity
  for (let i = 1; i <= a.length; i++) {
    const row = (table[i] = [i])
    for (let j = 1; j <= b.length; j++) {
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) : Infinity
      const change = at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1])
      row[j] = Math.min(change, 1 + Math.min(at(i - 1, j), at(i, j - 1), swap))
    }
  }
  return at(a.length, b.length)
}

/** True for "freind" and "friend", but not for "house" and "mouse", or "cat" and "cap". */
export function isCorrection(before: string, after: string): boolean {
  const [a, b] = [[...searchable(before)], [...searchable(after)]]
  const length = Math.max(a.length, b.length)
  const hasSameLetters = a.toSorted().join() === b.toSorted().join()
  const edits = editsBetween(a, b)
  if (length < 4) return hasSameLetters && edits < 2
  if (length < 7 && a[0] !== b[0] && a.length === b.length && !hasSameLetters) return false
  return edits <= (length < 6 ? 1 : length < 10 ? 2 : 3)
}

/** Adds to each entry's `was`, leaving out what is itself a word of the list. */
function withSpellings<Entry extends ListEntry>(
  entries: readonly Entry[],
  language: string,
  more: (entry: Entry) => string[],
): ListEntry[] {
  const current = new Set(entries.map(({ text }) => entryKey(text, language)))
  return entries.map((entry) => {
    const was = [...(entry.was ?? []), ...more(entry)].filter(
      (text) => !current.has(entryKey(text, language)),
    )
    return { text: entry.text, ...(entry.clue && { clue: entry.clue }), ...earlierSpellings(was) }
  })
}

export type EditedEntry = ListEntry & { saved?: string }

/** The editor's rows as entries. `saved` is the text that a row had; another word in its place starts afresh. */
export function afterEditing(rows: readonly EditedEntry[], language: string): ListEntry[] {
  const judged = rows.map((row): EditedEntry => {
    const { text, clue, saved = text } = row
    return saved === text || isCorrection(saved, text.trim()) ? row : { text, clue }
  })
  return withSpellings(judged, language, ({ saved }) => (saved ? [saved] : []))
}

/** An imported copy of a list, with the spellings that the list here knows for the same words. */
export function afterImporting(
  imported: readonly ListEntry[],
  held: readonly ListEntry[],
  language: string,
): ListEntry[] {
  const spellingsOf = ({ text, was = [] }: ListEntry): string[] => [...was, text]
  const known = new Map(
    held.flatMap((entry) => spellingsOf(entry).map((text) => [entryKey(text, language), entry] as const)),
  )
  const twinsOf = (entry: ListEntry) =>
    spellingsOf(entry).flatMap((text) => known.get(entryKey(text, language)) ?? [])
  return withSpellings(imported, language, (entry) => twinsOf(entry).flatMap(spellingsOf))
}
