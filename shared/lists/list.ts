import { foreignLetter } from '../language/alphabet'
import { alphabetForNew, lettersFor } from '../language/keyboard'
import { cleanEntry, entryKey, type ListEntry, type Remark } from './reading'

export interface WordList {
  id: string
  name: string
  /** Results from the first release find their list by name. */
  formerNames?: string[]
  /** A language code; `und` where it is not known. */
  language: string
  entries: ListEntry[]
}

export interface KnownEntry extends ListEntry {
  id: string
}

/** A list as main has it. The page knows an entry by its word. */
export interface KnownList extends WordList {
  entries: KnownEntry[]
}

export interface ListSummary extends Omit<WordList, 'entries'> {
  entries: number
  /** How many entries are single words. */
  words: number
}

export const isSingleWord = (text: string): boolean => !text.includes(' ')

export interface RefusedEntry {
  index: number
  text: string
  reason: Remark
}

/** Sorts entries into those that can be stored and won in this language, tidied, and the rest with the reason. */
export function checkEntries(language: string, typed: readonly ListEntry[]) {
  const cleaned = typed.map(({ text, clue }) => cleanEntry(text, clue))
  const texts = cleaned.flatMap((result) => (result.ok ? [result.entry.text] : []))
  const letters = lettersFor(language, texts)
  const alphabet = alphabetForNew({ language, letters, secret: '' })
  // Choosing the rules for each entry is slow, and matters only to one that the list's usual rules refuse.
  const unplayable = (secret: string) =>
    foreignLetter(secret, alphabet) && foreignLetter(secret, alphabetForNew({ language, letters, secret }))
  const seen = new Set<string>()
  const entries: ListEntry[] = []
  const refused: RefusedEntry[] = []
  for (const [index, result] of cleaned.entries()) {
    const refuse = (reason: Remark) => refused.push({ index, text: typed[index]?.text ?? '', reason })
    if (!result.ok) {
      refuse(result.reason)
      continue
    }
    const letter = unplayable(result.entry.text)
    const key = entryKey(result.entry.text, language)
    if (letter) refuse({ code: 'foreignLetter', params: { letter } })
    else if (seen.has(key)) refuse({ code: 'repeated' })
    else entries.push(result.entry)
    seen.add(key)
  }
  return { entries, refused, letters }
}

export interface WordProgress {
  playerId: string
  text: string
  played: number
  won: number
  /** Rounds lost or given up. */
  missed: number
  /** The word's state is To practise. */
  toPractise: boolean
}
