// Where the files disagree, in whatever way, the state is made anew from all that any of them holds.
// Nothing is dropped but what another file holds too, and what the user deleted or replaced since.
import { ascending, byId, groupBy } from '../../shared/collections'
import { isOpen } from '../../shared/round/replay'
import { compareStamps, type Clock } from './clock'
import {
  deletedSince,
  deletionsIn,
  erasuresIn,
  recordsWithout,
  roundsWithout,
  type Deletion,
} from './deletions'
import { upgraderFor } from './earlier-records'
import type { DataFolder } from './folder'
import { listIn, listRef, type ListRef } from './lists'
import { lostPlayers } from './lost-players'
import { holdsAll, joinsEdits, latestRevisionIn, mergeLists } from './merge-lists'
import { idOf, mergeRounds, originOf } from './merge-rounds'
import type { Raw } from './migrations'
import { addressOf, isStateRecord, latestRecords, newRecords, type StateRecord } from './records'
import { revisionOf } from './schema'
import { mergeCurrent } from './seats'
import { countRounds, filesOf, type SavedState } from './state-file'
import { roundLines, stageList, stageSegment, type StoredFiles } from './stored-files'
import type { Found, TwinFiles, Twins } from './twin-files'
import { valuesOf } from './values'

type Kind = keyof StoredFiles
type Findings = Record<Kind, Found[]>

interface Tools {
  files: StoredFiles
  folder: DataFolder
  clock: Clock
}

/** Whether `other` is an earlier moment of `own`, as the backup usually is, and so has nothing to add. */
export function includes(own: SavedState, settled: readonly StateRecord[], other: SavedState): boolean {
  const records = latestRecords([...settled, ...own.records])
  const isHeld = (record: StateRecord): boolean => {
    const held = records.get(addressOf(record))
    return held !== undefined && compareStamps(record, held) <= 0
  }
  const recent = new Map(own.recent.map((round) => [idOf(round), JSON.stringify(round)]))
  return (
    other.revision <= own.revision &&
    other.records.every(isHeld) &&
    other.recent.every((round) => recent.get(idOf(round)) === JSON.stringify(round))
  )
}

/**
 * Reads every file. Of two that hold the same, the one that comes first is kept. Computers that sync a folder
 * must agree on that order, or each would remove the file that the other has kept.
 */
function findAll(files: StoredFiles, states: readonly SavedState[]): Findings {
  const listings = states.map((state) => ({ revision: state.revision, files: new Set(filesOf(state)) }))
  const find = (kind: TwinFiles): Found[] =>
    kind
      .files()
      .map((file) => {
        const twins = kind.compare(file)
        const listedAt = listings.flatMap((listing) => (listing.files.has(file) ? listing.revision : []))
        return { ...twins, revision: Math.max(revisionOf(twins.head), ...listedAt) }
      })
      .sort((a, b) => revisionOf(b.head) - revisionOf(a.head) || ascending(a.file, b.file))
  return { records: find(files.records), segments: find(files.segments), lists: find(files.lists) }
}

const recordsIn = (found: readonly Found[]): StateRecord[] =>
  found.flatMap(({ lines }) => lines.filter(isStateRecord))

/** Each play once, in the file that holds its best copy. A file that loses or changes a line is staged anew. */
function mergeHistory(
  states: readonly SavedState[],
  all: readonly StateRecord[],
  found: Found[],
  tools: Tools,
) {
  const erasures = erasuresIn(all)
  const { deletions } = erasures
  const living = (rounds: Raw[], storedAt: number): Raw[] =>
    roundsWithout(deletedSince(deletions, storedAt), rounds)
  const segments = found.map((twins) => ({ twins, rounds: living(roundLines(twins), twins.revision) }))
  const recent = states.flatMap((state) => living(state.recent, state.revision))
  const finished = [...segments.flatMap(({ rounds }) => rounds), ...recent]

  const { current, ended, changed } = mergeCurrent(all, deletions, groupBy(finished, originOf))
  const plays = mergeRounds<Raw>([...finished, ...ended], { open: current.filter(isOpen) })
  const kept = new Map(plays.map(({ best, round }) => [best, round]))
  const keptOf = (rounds: readonly Raw[]): Raw[] => rounds.flatMap<Raw>((round) => kept.get(round) ?? [])
  for (const round of kept.values()) tools.clock.observe(revisionOf(round))

  const unerased = recordsWithout(erasures, all)
  const left = latestRecords([...unerased, ...changed])
  const players = lostPlayers([...kept.values(), ...current], found, all, left)
  const records = [...latestRecords([...left.values(), ...players]).values()]
  const { everyone } = valuesOf(records.filter(({ kind }) => kind === 'players')).roster
  return {
    records,
    unerased,
    recent: keptOf([...new Set([...recent, ...ended])]),
    segments: segments.toReversed().flatMap(({ twins, rounds }) => {
      const staying = keptOf(rounds)
      if (staying.length === 0) return []
      const isUnchanged = twins.whole && roundLines(twins).every((round, index) => round === staying[index])
      return isUnchanged
        ? { file: twins.file, rounds: staying.length }
        : stageSegment(tools.files, tools.clock.tick().revision, staying, everyone)
    }),
  }
}

/** The merge of each list that was not erased, in the order of saving. */
function mergeListFiles(
  found: Found[],
  known: readonly ListRef[],
  deletions: readonly Deletion[],
  tools: Tools,
) {
  const refs = new Map(known.map((ref) => [ref.file, ref]))
  const copies = found
    .filter(({ lines, whole }) => whole || lines.length > 0)
    .map((twins) => ({ twins, list: listIn(twins.file, twins, refs.get(twins.file)) }))
    .filter(({ twins, list }) => !deletedSince(deletions, twins.revision).has(list.id))
  const combined: string[] = []
  const lists = [...groupBy(copies, ({ list }) => list.id).values()].reverse().map((ofList) => {
    const versions = ofList.map(({ list }) => list)
    const merged = mergeLists(versions)
    tools.clock.observe(latestRevisionIn(merged))
    if (joinsEdits(versions, merged)) combined.push(merged.name)
    const holder = ofList.find(({ twins, list }) => twins.whole && holdsAll(list, merged))
    return holder
      ? listRef(holder.twins.file, merged)
      : stageList(tools.files, tools.clock.tick().revision, merged)
  })
  return { lists, combined }
}

/** Mends the files that `state` lists. The others can go once it is saved, unless they could not be read. */
function sortOut(state: SavedState, found: Findings, { files, folder }: Tools) {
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

/** Whether `latest` lists files that are absent, and whose contents `state` has not found elsewhere. */
function lacksFiles(latest: SavedState, state: SavedState, deleted: Deletion[], found: Findings): boolean {
  const read = Object.values(found)
    .flat()
    .filter(({ copies }) => copies.some(({ bytes }) => bytes))
  const isAbsent = (ref: { file: string }): boolean => !read.some(({ file }) => file === ref.file)
  const isLost = (ref: ListRef): boolean =>
    !state.lists.some(({ id, updatedAt }) => id === ref.id && updatedAt >= ref.updatedAt) &&
    !deleted.some(({ id }) => id === ref.id)
  const hasRecords = !isAbsent({ file: latest.recordsFile ?? '' }) || !latest.recordsFile
  return (
    (latest.segments.some(isAbsent) && countRounds(state) < countRounds(latest)) ||
    latest.lists.filter(isAbsent).some(isLost) ||
    (!hasRecords && !found.records.some(({ revision }) => revision >= latest.revision))
  )
}

/** Merges `own`, the state so far, with `others` and with every file, and says what the user should hear of it. */
export function recover(own: SavedState, others: readonly SavedState[], tools: Tools) {
  const { files, clock } = tools
  const states = [own, ...others]
  const found = findAll(files, states)
  for (const { revision } of [...states, ...Object.values(found).flat()]) clock.observe(revision)
  const listed = new Set(filesOf(own))
  const isOwn = ({ file }: Twins): boolean => listed.has(file)
  const refs = states.flatMap(({ lists }) => lists)
  const ownAsRead = [...recordsIn(found.records.filter(isOwn)), ...own.records]
  const othersAsRead = [...recordsIn(found.records), ...others.flatMap(({ records }) => records)]
  const upgrade = upgraderFor([...othersAsRead, ...ownAsRead], refs.map(byId))
  const ownRecords = upgrade(ownAsRead)
  // Our own come first to keep their order, and last to win a tie.
  const all = [...ownRecords, ...upgrade(othersAsRead), ...ownRecords]

  const { records, unerased, segments, recent } = mergeHistory(states, all, found.segments, tools)
  for (const { revision } of records) clock.observe(revision)
  const deletedLists = deletionsIn(records, 'deletedLists')
  const { lists, combined } = mergeListFiles(found.lists, refs, deletedLists, tools)
  const { revision } = clock.tick()
  // A sync service may overwrite the state, so what comes out of a file of records goes into another.
  const recordsFile = found.records.length > 0 ? files.records.stage({ revision, records }) : undefined
  const state = { revision, recordsFile, records: recordsFile ? [] : records, segments, lists, recent }

  const ownRounds = new Set([...found.segments.filter(isOwn).flatMap(roundLines), ...own.recent].map(idOf))
  const ownLists = new Set(own.lists.map(({ id, updatedAt }) => id + updatedAt))
  const gained =
    countRounds(state) > ownRounds.size ||
    lists.some(({ id, updatedAt }) => !ownLists.has(id + updatedAt)) ||
    newRecords(ownRecords, unerased).some(({ value }) => value !== undefined)
  const latest = states.reduce((a, b) => (b.revision > a.revision ? b : a))
  return {
    state,
    settled: recordsFile ? records : [],
    gained,
    combined,
    missing: lacksFiles(latest, state, deletedLists, found),
    ...sortOut(state, found, tools),
  }
}
