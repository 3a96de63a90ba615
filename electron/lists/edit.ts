// Turns a list as it was typed into its next stored version. Only what has changed gets the new stamp, so that
// an edit made elsewhere in the meantime still counts.
import { byId } from '../../shared/collections'
import { earlierSpellings, entryKey, type ListEntry } from '../../shared/lists/reading'
import { compareText, type Stamp } from '../store/clock'
import { newEntryId, storedEntry, type StoredEntry, type StoredList } from '../store/lists'

export type TypedEntry = ListEntry & { corrects?: string }

export interface TypedList {
  id: string
  name: string
  language: string
  entries: TypedEntry[]
}

/** For each typed entry, the held one that it is. None is taken twice. */
function heldEntriesFor(typed: readonly TypedEntry[], held: readonly StoredEntry[], language: string) {
  const indexBy = (spellingsOf: (entry: StoredEntry) => string[]) =>
    new Map(
      held.toReversed().flatMap((one) => spellingsOf(one).map((text) => [entryKey(text, language), one])),
    )
  const [byWord, byEarlierWord] = [indexBy(({ text }) => [text]), indexBy(({ was = [] }) => was)]
  const found = new Map<TypedEntry, StoredEntry>()
  const taken = new Set<StoredEntry>()
  function match(index: typeof byWord, spellingsOf: (entry: TypedEntry) => string[]): void {
    for (const entry of typed.filter((one) => !found.has(one))) {
      const candidates = spellingsOf(entry).flatMap((text) => index.get(entryKey(text, language)) ?? [])
      const free = candidates.find((one) => !taken.has(one))
      if (free) found.set(entry, free)
      if (free) taken.add(free)
    }
  }
  match(byWord, ({ corrects }) => (corrects ? [corrects] : []))
  match(byWord, ({ text }) => [text])
  match(byWord, ({ was = [] }) => was.toReversed())
  return { found, byEarlierWord }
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
  const { found, byEarlierWord } = heldEntriesFor(list.entries, before, language)
  // A file may be older than a correction made here. Its word then still has the results.
  const kept = new Set(found.values())
  for (const entry of isImported ? list.entries.filter((one) => !found.has(one)) : []) {
    const corrected = byEarlierWord.get(entryKey(entry.text, language))
    if (corrected && kept.size < kept.add(corrected).size) found.set(entry, corrected)
  }
  const places = placesFor(list.entries.map((entry) => found.get(entry)?.place))
  const ids = new Set(before.map(byId))
  const entries = list.entries.map((typed, at): StoredEntry => {
    const old = found.get(typed)
    const key = entryKey(typed.text, language)
    const spellings = [...(old?.was ?? []), ...(typed.was ?? []), ...(old ? [old.text] : [])]
    const was = earlierSpellings(spellings.filter((text) => entryKey(text, language) !== key))
    const word = { text: typed.text, clue: typed.clue, ...was }
    const place = places[at] ?? at
    if (old && JSON.stringify(storedEntry(word, { ...old, place })) === JSON.stringify(storedEntry(old, old)))
      return old
    return storedEntry(word, {
      id: old?.id ?? newEntryId(list, word.was?.[0] ?? word.text, ids),
      place,
      ...stamp,
    })
  })
  const staying = new Set(entries.map(byId))
  const gone = [...removed, ...before.map(({ id }) => ({ ...stamp, id }))].filter(
    ({ id }) => !staying.has(id),
  )
  return { entries, removed: gone.sort((a, b) => compareText(a.id, b.id)) }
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
