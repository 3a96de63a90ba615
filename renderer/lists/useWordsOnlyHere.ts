import { computed, type Ref } from 'vue'
import type { ListSummary } from '../../shared/lists/list'
import { entryKey, type ListEntry } from '../../shared/lists/reading'
import { api } from '../api'
import { useLoaded } from '../ui/composables'

/** The entries of a list here that a file with the same list has under none of their spellings. */
export function useWordsOnlyHere(
  list: Readonly<Ref<ListSummary | undefined>>,
  inFile: () => readonly ListEntry[],
) {
  const held = useLoaded(async () => list.value && api.getList(list.value.id))
  return computed(() => {
    const { entries = [], language } = held.value ?? {}
    const keysOf = ({ text, was = [] }: ListEntry) => [text, ...was].map((one) => entryKey(one, language))
    const known = new Set(entries.length > 0 ? inFile().flatMap(keysOf) : [])
    return entries.filter((entry) => !keysOf(entry).some((key) => known.has(key)))
  })
}
