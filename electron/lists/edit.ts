// Turns a list as it was typed into its next stored version. Only what has changed gets the new stamp, so that
// an edit made elsewhere in the meantime still counts.
import { ascending, byId } from '../../shared/collections'
import { earlierSpellings, entryKey, type ListEntry } from '../../shared/lists/reading'
import type { Stamp } from '../store/clock'
import { newEntryId, storedEntry, type StoredEntry, type StoredList } from '../store/lists'
import { placedAt } from '../store/merge-lists'

export type TypedEntry = ListEntry & { corrects?: string }

export interface TypedList {
  id: string
  name: string
  language: string
  entries: TypedEntry[]
}

/** For each typed entry, the held one that it is. None is taken twice. */
function heldEntriesFor(typed: TypedList, held: readonly StoredEntry[], isImported: boolean) {
  const keyOf = (text: string): string => entryKey(text, typed.language)
  const indexBy = (spellingsOf: (entry: StoredEntry) => string[]) =>
    new Map(held.toReversed().flatMap((one) => spellingsOf(one).map((text) => [keyOf(text), one])))
  const found = new Map<TypedEntry, StoredEntry>()
  const taken = new Set<StoredEntry>()
  function match(index: Map<string, StoredEntry>, spellingsOf: (entry: TypedEntry) => string[]): void {
    for (const entry of typed.entries.filter((one) => !found.has(one))) {
      const candidates = spellingsOf(entry).flatMap((text) => index.get(keyOf(text)) ?? [])
      const free = candidates.find((one) => !taken.has(one))
      if (!free) continue
      found.set(entry, free)
      taken.add(free)
    }
  }
  const byWord = indexBy(({ text }) => [text])
  match(byWord, ({ corrects }) => (corrects ? [corrects] : []))
  match(byWord, ({ text }) => [text])
  match(byWord, ({ was = [] }) => was.toReversed())
  // A file may be older than a correction made here. Its word then still has the results.
  if (isImported)
    match(
      indexBy(({ was = [] }) => was),
      ({ text }) => [text],
    )
  return found
}

/** A place for each entry: its old one wherever the order allows, and else one between its neighbours. */
function placesFor(old: readonly (number | undefined)[]): number[] {
  const places: number[] = []
  const fillUpTo = (end: number, next?: number): void => {
    const count = end - places.length
    const last = places.at(-1) ?? (next ?? count) - count - 1
    const step = next === undefined ? 1 : (next - last) / (count + 1)
    for (let added = 1; added <= count; added++) places.push(last + step * added)
  }
  for (const [at, place] of old.entries()) {
    if (place === undefined || place <= (places.at(-1) ?? -Infinity)) continue
    fillUpTo(at, place)
    places.push(place)
  }
  fillUpTo(old.length)
  // A gap can be halved only some fifty times.
  const isInOrder = places.every((place, at) => place > (places[at - 1] ?? -Infinity))
  return isInOrder ? places : old.map((_, at) => at)
}

function editedEntries(list: TypedList, held: StoredList | undefined, stamp: Stamp, isImported: boolean) {
  const { language } = list
  const { entries: before = [], removed = [] } = held ?? {}
  const found = heldEntriesFor(list, before, isImported)
  const places = placesFor(list.entries.map((entry) => found.get(entry)?.place))
  const ids = new Set(before.map(byId))
  const entries = list.entries.map((typed, at): StoredEntry => {
    const old = found.get(typed)
    const key = entryKey(typed.text, language)
    const spellings = [...(old?.was ?? []), ...(typed.was ?? []), ...(old ? [old.text] : [])]
    const was = earlierSpellings(spellings.filter((text) => entryKey(text, language) !== key))
    const word = { text: typed.text, clue: typed.clue, ...was }
    const place = places[at] ?? at
    const placed = old?.place === place ? placedAt(old) : stamp.revision
    const isAsItWas = old && JSON.stringify(storedEntry(word, old)) === JSON.stringify(storedEntry(old, old))
    const id = old?.id ?? newEntryId(list, word.was?.[0] ?? word.text, ids)
    return storedEntry(word, { ...(isAsItWas ? old : stamp), id, place, placed })
  })
  const staying = new Set(entries.map(byId))
  const gone = [...removed, ...before.map(({ id }) => ({ ...stamp, id }))].filter(
    ({ id }) => !staying.has(id),
  )
  return { entries, removed: gone.sort((a, b) => ascending(a.id, b.id)) }
}

export function editedList(
  typed: TypedList,
  held: StoredList | undefined,
  { stamp, now, isImported = false }: { stamp: Stamp; now: Date; isImported?: boolean },
): StoredList {
  const { id, name, language } = typed
  const formerNames = [...new Set(held && [...(held.formerNames ?? []), held.name])].filter(
    (one) => one !== name,
  )
  return {
    id,
    name,
    ...(formerNames.length > 0 && { formerNames }),
    language,
    // Readers of version 2 go by this time, so it never goes back.
    updatedAt: new Date(Math.max(now.getTime(), held ? Date.parse(held.updatedAt) + 1 : 0)).toISOString(),
    ...(held?.earlier && { earlier: held.earlier }),
    stamps: {
      name: held?.name === name ? held.stamps.name : stamp,
      language: held?.language === language ? held.stamps.language : stamp,
    },
    ...editedEntries(typed, held, stamp, isImported),
  }
}
