// The merge of lists: the later name, the later language, and of each entry the later version.
import { isDeepStrictEqual } from 'node:util'
import { ascending, byId, groupBy } from '../../shared/collections'
import { compareVersions, justAbove, type Stamp } from './clock'
import { storedEntry, type RemovedEntry, type StoredEntry, type StoredList } from './lists'

const latestOf = <T extends Stamp>(versions: T[]): T =>
  versions.reduce((latest, version) => (compareVersions(version, latest) > 0 ? version : latest))

const byPlace = (a: StoredEntry, b: StoredEntry): number => a.place - b.place || ascending(a.id, b.id)

const isEntry = (version: StoredEntry | RemovedEntry): version is StoredEntry => 'text' in version

export const placedAt = ({ placed, revision }: StoredEntry): number => placed ?? revision

function mergeEntry(versions: readonly (StoredEntry | RemovedEntry)[], earlierRevision: number) {
  // Versions 1 and 2 kept no record of a removed word: it is one that their latest state lacks.
  const standing = versions.filter(({ revision }) => revision >= earlierRevision)
  const [first] = standing
  if (!first || versions.every((version) => isDeepStrictEqual(version, first))) return first
  const latest = latestOf(
    standing.map((one) => (isEntry(one) ? storedEntry(one, { ...one, place: 0, placed: undefined }) : one)),
  )
  if (!isEntry(latest)) return latest

  const moved = standing
    .filter(isEntry)
    .reduce((a, b) => ((placedAt(b) - placedAt(a) || b.place - a.place) > 0 ? b : a))
  const version = { ...latest, place: moved.place, placed: placedAt(moved) }
  // A correction of version 2 outranks the typo that it names, whatever a clock or a later edit says.
  const corrects = ({ text, was }: StoredEntry) => was?.includes(latest.text) && !latest.was?.includes(text)
  const correction = latest.revision < 0 && versions.filter(isEntry).find(corrects)
  return correction ? storedEntry(correction, justAbove(version)) : storedEntry(latest, version)
}

function mergeEntries(lists: readonly StoredList[], earlierRevision = -Infinity) {
  const versions = groupBy(
    lists.flatMap(({ entries, removed }) => [...entries, ...removed]),
    byId,
  )
  const all = [...versions.values()].flatMap((ofEntry) => mergeEntry(ofEntry, earlierRevision) ?? [])
  return {
    entries: all.filter(isEntry).sort(byPlace),
    removed: all.filter((entry) => !isEntry(entry)).sort((a, b) => ascending(a.id, b.id)),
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
  const revisions = [...all.map(({ revision }) => revision), ...entries.map(placedAt)]
  return revisions.reduce((latest, revision) => Math.max(latest, revision))
}
