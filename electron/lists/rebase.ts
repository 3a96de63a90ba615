// An edit that began before other changes arrived. Only what the user changed is changed.
import type { WordList } from '../../shared/lists/list'
import { entryKey, type ListEntry } from '../../shared/lists/reading'
import type { TypedList } from './edit'

export function rebased(typed: TypedList, base: Omit<WordList, 'id'>, now: WordList): TypedList {
  const keyOf = (text: string): string => entryKey(text, now.language)
  const byWord = (entries: readonly ListEntry[]) =>
    new Map(entries.map((entry) => [keyOf(entry.text), entry]))
  const [before, held] = [byWord(base.entries), byWord(now.entries)]
  const arrived = now.entries.filter(({ text }) => !before.has(keyOf(text)))
  const corrections = new Map(
    arrived.flatMap((entry) => (entry.was ?? []).map((text) => [keyOf(text), entry])),
  )

  const entries = typed.entries.flatMap((entry) => {
    const key = keyOf(entry.text)
    const old = before.get(key)
    const isUntouched = old?.text === entry.text && old.clue === entry.clue && !entry.corrects
    return isUntouched ? (held.get(key) ?? corrections.get(key) ?? []) : entry
  })
  const included = byWord(entries)
  return {
    id: typed.id,
    name: typed.name === base.name ? now.name : typed.name,
    language: typed.language === base.language ? now.language : typed.language,
    entries: [...entries, ...arrived.filter(({ text }) => !included.has(keyOf(text)))],
  }
}
