// The merge of lists: the later name, the later language, and of each entry the later version.
import { isDeepStrictEqual } from 'node:util'
import { compareText, compareVersions, type Stamp } from './clock'
import type { RemovedEntry, StoredEntry, StoredList } from './lists'

const latestOf = <T extends Stamp>(versions: T[]): T =>
  versions.reduce((latest, version) => (compareVersions(version, latest) > 0 ? version : latest))

export const byPlace = (a: StoredEntry, b: StoredEntry): number =>
  a.place - b.place || compareText(a.id, b.id)

function mergeEntries(versions: readonly StoredList[], earlierRevision = -Infinity) {
  const latest = new Map<string, StoredEntry | RemovedEntry>()
  for (const entry of versions.flatMap(({ entries, removed }) => [...entries, ...removed])) {
    // Versions 1 and 2 kept no record of a removed word: it is one that their latest state lacks.
    if (entry.revision < earlierRevision) continue
    const held = latest.get(entry.id)
    latest.set(entry.id, held && !isDeepStrictEqual(held, entry) ? latestOf([held, entry]) : entry)
  }
  const all = [...latest.values()]
  return {
    entries: all.filter((entry) => 'text' in entry).sort(byPlace),
    removed: all.filter((entry) => !('text' in entry)).sort((a, b) => compareText(a.id, b.id)),
  }
}

/** Takes one or more versions of a list, in any order. */
export function mergeLists(versions: readonly StoredList[]): StoredList {
  const { id, name, formerNames, ...named } = latestOf(
    versions.map(({ id, name, formerNames, stamps }) => ({ ...stamps.name, id, name, formerNames })),
  )
  const { language, ...chosen } = latestOf(
    versions.map(({ language, stamps }) => ({ ...stamps.language, language })),
  )
  const earlierStates = versions.flatMap(({ earlier }) => (earlier ? { ...earlier, writer: '' } : []))
  const earlier = earlierStates.length > 0 ? latestOf(earlierStates) : undefined
  return {
    id,
    name,
    ...(formerNames && { formerNames }),
    language,
    updatedAt: versions.map(({ updatedAt }) => updatedAt).reduce((a, b) => (a > b ? a : b)),
    ...(earlier && { earlier: { revision: earlier.revision, names: earlier.names } }),
    stamps: { name: named, language: chosen },
    ...mergeEntries(versions, earlier?.revision),
  }
}

/** Whether `version` has all that the merge has. */
export const holdsAll = (version: StoredList, merged: StoredList): boolean =>
  isDeepStrictEqual(mergeLists([version]), merged)

const wordingOf = ({ name, language, entries }: StoredList): string =>
  JSON.stringify([name, language, entries.map(({ text, clue }) => [text, clue])])

/** Whether the merge joins edits that were made apart, which the user should hear of. */
export const joinsEdits = (versions: readonly StoredList[], merged: StoredList): boolean =>
  new Set(versions.map(wordingOf)).size > 1 &&
  !versions.some((version) => holdsAll({ ...version, updatedAt: merged.updatedAt }, merged))

export function latestRevisionIn({ stamps, entries, removed }: StoredList): number {
  const all = [stamps.name, stamps.language, ...entries, ...removed]
  return all.reduce((latest, { revision }) => Math.max(latest, revision), -Infinity)
}
