// Where the files disagree, in whatever way, the state is made anew from all that any of them holds.
// Nothing is dropped but what another file holds too, and what the user deleted or replaced since.
import { uniqueBy } from '../../shared/collections'
import { deletedSince, deletionsIn, recordWithout, roundWithout } from './deletions'
import type { DataFolder } from './folder'
import { bestRounds, idOf, latestLists, lostPlayers, mergeCurrent, type Found } from './merge'
import type { Raw } from './migrations'
import { addressOf, isStateRecord, latestRecords, valuesOf, type StateRecord } from './records'
import { revisionOf, type ListRef } from './schema'
import { filesOf, type SavedState } from './state-file'
import { listRef, roundLines, stageSegment, type StoredFiles } from './stored-files'
import type { TwinFiles, Twins } from './twin-files'

type Kind = keyof StoredFiles
type Findings = Record<Kind, Found[]>

/** Whether `other` is an earlier moment of `own`, as the backup usually is, and so has nothing to add. */
export function includes(own: SavedState, settled: readonly StateRecord[], other: SavedState): boolean {
  const records = latestRecords([...settled, ...own.records])
  const recent = new Map(own.recent.map((round) => [idOf(round), revisionOf(round)]))
  return (
    other.revision <= own.revision &&
    other.records.every(
      (record) => record.revision <= (records.get(addressOf(record))?.revision ?? -Infinity),
    ) &&
    other.recent.every((round) => revisionOf(round) <= (recent.get(idOf(round)) ?? -1))
  )
}

/** Reads every file. Those that `own` lists come first and then the longest, so that ties rewrite the least. */
function findAll(files: StoredFiles, own: SavedState, states: readonly SavedState[]): Findings {
  const places = new Map(filesOf(own).map((file, index) => [file, index]))
  const place = ({ file }: Twins): number => places.get(file) ?? places.size
  const listings = states.map((state) => ({ revision: state.revision, files: new Set(filesOf(state)) }))
  const find = (kind: TwinFiles): Found[] =>
    kind
      .files()
      .map((file) => {
        const twins = kind.compare(file)
        const listedAt = listings.flatMap((listing) => (listing.files.has(file) ? listing.revision : []))
        return { ...twins, revision: Math.max(revisionOf(twins.head), ...listedAt) }
      })
      .sort((a, b) => place(a) - place(b) || b.lines.length - a.lines.length)
  return { records: find(files.records), segments: find(files.segments), lists: find(files.lists) }
}

const recordsIn = (found: readonly Found[]): StateRecord[] =>
  found.flatMap(({ lines }) => lines.filter(isStateRecord))

/** The state that holds everything. A file that has lost lines, or must lose some, is staged anew. */
function merge(
  states: readonly SavedState[],
  all: readonly StateRecord[],
  found: Findings,
  files: StoredFiles,
): SavedState {
  const revisions = [...states, ...Object.values(found).flat()].map(({ revision }) => revision + 1)
  const revision = Math.max(Date.now(), ...revisions)
  const deletions = deletionsIn(latestRecords(all).values(), 'deletedPlayers')
  const living = (rounds: readonly Raw[], storedAt: number): Raw[] => {
    const later = deletedSince(deletions, storedAt)
    return rounds.flatMap<Raw>((round) => roundWithout(later, round) ?? [])
  }

  const segments = found.segments.map((twins) => ({
    twins,
    rounds: living(roundLines(twins), twins.revision),
  }))
  const recent = states.flatMap((state) => living(state.recent, state.revision))
  const finished = [...segments.flatMap(({ rounds }) => rounds), ...recent]
  const { current, ended, changed } = mergeCurrent(all, deletions, new Set(finished.map(idOf)))
  const best = bestRounds([...finished, ...ended])
  const isBest = (round: Raw): boolean => best.get(idOf(round)) === round

  const left = latestRecords([...all.map((record) => recordWithout(deletions, record)), ...changed])
  const players = lostPlayers([...best.values(), ...current], found.segments, left)
  const records = [...latestRecords([...left.values(), ...players]).values()]
  const named = valuesOf(records.filter(({ kind }) => kind === 'players')).players
  const refs = states.flatMap(({ lists }) => lists)
  return {
    revision,
    records,
    segments: segments.flatMap(({ twins, rounds }) => {
      const kept = rounds.filter(isBest)
      if (kept.length === 0) return []
      const isUnchanged = twins.whole && roundLines(twins).every((round, index) => round === kept[index])
      return isUnchanged
        ? { file: twins.file, rounds: kept.length }
        : stageSegment(files, revision, kept, named)
    }),
    lists: latestLists(found.lists, refs, deletionsIn(records, 'deletedLists')).map(({ twins, list }) => {
      const salvaged = { ...twins.head, ...list, entries: twins.lines }
      return listRef(twins.whole ? twins.file : files.lists.stage(salvaged), list)
    }),
    recent: uniqueBy<Raw>([...recent, ...ended].filter(isBest), idOf),
  }
}

/** Mends the files that `state` lists. The others can go once it is saved, unless they could not be read. */
function sortOut(state: SavedState, found: Findings, files: StoredFiles, folder: DataFolder) {
  const listed = new Set(filesOf(state))
  const [replaced, unread]: [string[], string[]] = [[], []]
  for (const kind of Object.keys(found) as Kind[]) {
    for (const twins of found[kind]) {
      const { file, copies, whole } = twins
      if (listed.has(file)) files[kind].mend(twins)
      else if (copies.some(({ status }) => status === 'newer' || (status === 'unreadable' && !whole)))
        unread.push(file)
      else {
        const [kept] = copies.flatMap((copy) =>
          copy.bytes === whole?.bytes ? [] : (folder.setAside(copy) ?? []),
        )
        if (kept) folder.notify(whole ? 'fileRestored' : 'filePartlyRecovered', kept)
        replaced.push(file)
      }
    }
  }
  return { replaced, unread }
}

const countRounds = ({ segments, recent }: SavedState): number =>
  segments.reduce((sum, { rounds }) => sum + rounds, recent.length)

/** Whether `latest` lists files that are absent, and whose contents `state` has not found elsewhere. */
function lacksFiles(latest: SavedState, state: SavedState, found: Findings): boolean {
  const read = Object.values(found)
    .flat()
    .filter(({ copies }) => copies.some(({ bytes }) => bytes))
  const isAbsent = (ref: { file: string }): boolean => !read.some(({ file }) => file === ref.file)
  const deleted = deletionsIn(state.records, 'deletedLists')
  const isLost = (ref: ListRef): boolean =>
    !state.lists.some(({ id, updatedAt }) => id === ref.id && updatedAt >= ref.updatedAt) &&
    !deleted.some(({ id }) => id === ref.id)
  return (
    (latest.segments.some(isAbsent) && countRounds(state) < countRounds(latest)) ||
    latest.lists.filter(isAbsent).some(isLost) ||
    (latest.recordsFile !== undefined && !found.records.some(({ revision }) => revision >= latest.revision))
  )
}

/** Merges `own`, the state so far, with `others` and with every file, and says what the user should hear of it. */
export function recover(
  own: SavedState,
  others: readonly SavedState[],
  files: StoredFiles,
  folder: DataFolder,
) {
  const states = [own, ...others]
  const found = findAll(files, own, states)
  const listed = new Set(filesOf(own))
  const isOwn = ({ file }: Twins): boolean => listed.has(file)
  const ownRecords = [...recordsIn(found.records.filter(isOwn)), ...own.records]
  const otherRecords = [...recordsIn(found.records), ...others.flatMap(({ records }) => records)]
  // Our own come first to keep their order, and last to win a tie.
  const all = [...ownRecords, ...otherRecords, ...ownRecords]
  const state = merge(states, all, found, files)

  const ownLatest = latestRecords(ownRecords)
  const ownRounds = new Set([...found.segments.filter(isOwn).flatMap(roundLines), ...own.recent].map(idOf))
  const ownLists = new Set(own.lists.map(({ id, updatedAt }) => id + updatedAt))
  const gained =
    countRounds(state) > ownRounds.size ||
    state.lists.some(({ id, updatedAt }) => !ownLists.has(id + updatedAt)) ||
    [...latestRecords(all)].some(([address, record]) => record !== ownLatest.get(address))
  const latest = states.reduce((a, b) => (b.revision > a.revision ? b : a))
  return { state, gained, missing: lacksFiles(latest, state, found), ...sortOut(state, found, files, folder) }
}
