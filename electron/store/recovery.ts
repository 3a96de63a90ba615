// Where the files disagree, in whatever way, the state is made anew from all that any of them holds.
// Nothing is dropped but what another file holds too, and what the user deleted or replaced since.
import { GUEST_ID } from '../../shared/choices'
import { byId, groupBy, uniqueBy } from '../../shared/collections'
import type { Round } from '../../shared/records'
import { isOpen, leavesRecord, slotOf } from '../../shared/round/replay'
import { deletedSince, deletionsIn, recordWithout, roundWithout, seat, type Deletion } from './deletions'
import type { DataFolder } from './folder'
import type { Raw } from './migrations'
import { addressOf, isStateRecord, latestRecords, valuesOf, type StateRecord } from './records'
import { finishedRoundIn, isPlayerLine, NAMELESS, revisionOf, roundIn, type ListRef } from './schema'
import { filesOf, type SavedState } from './state-file'
import { listIn, listRef, roundLines, stageSegment, type StoredFiles } from './stored-files'
import type { TwinFiles, Twins } from './twin-files'

/** A file, with the latest revision at which it is known to have counted. */
type Found = Twins & { revision: number }

/** Revisions for players whom the state had lost: any real record of them wins. */
const NAMED_BY_SEGMENT = -1
const UNNAMED = -2

const idOf = (round: Raw): string => String(round.id ?? JSON.stringify(round))

/** Which copy of a round to keep: the one rewritten last, else the one played furthest, to its real end. */
function isBetter(round: Raw, other: Raw): boolean {
  const merits = (one: Raw): number[] => {
    const known = finishedRoundIn(one)
    return [revisionOf(one), known?.guesses.length ?? -1, Number(known?.gaveUp?.how !== 'replaced')]
  }
  const theirs = merits(other)
  return (
    (merits(round)
      .map((merit, index) => merit - (theirs[index] ?? 0))
      .find(Boolean) ?? 0) > 0
  )
}

/** The rounds in view, and the finished rounds that were found among them. */
function gatherCurrent(
  records: readonly StateRecord[],
  deletions: readonly Deletion[],
  finished: Map<string, Raw>,
) {
  const latest = latestRecords(records)
  const candidates = records
    .filter(({ kind }) => kind === 'current')
    .toReversed()
    .sort((a, b) => b.revision - a.revision)
    .flatMap((record) => {
      const stored = roundIn(record.value)
      const round = stored && roundWithout(deletedSince(deletions, record.revision), stored)
      return round ? [{ round, cleared: latest.get(addressOf(record))?.value === undefined }] : []
    })
  const rounds = uniqueBy(candidates, ({ round }) => round.id)
  const isOver = (round: Round): boolean => isOpen(round) && finished.has(round.id)
  const { current, ended } = seat(
    rounds.flatMap(({ round, cleared }) => (cleared || isOver(round) ? [] : round)),
  )
  const others = candidates.flatMap(({ round }) => (!isOpen(round) && leavesRecord(round) ? round : []))
  return { current, ended: [...others, ...ended] }
}

/** The latest version of each list that was not deleted. */
function gatherLists(found: readonly Found[], known: readonly ListRef[], deletions: readonly Deletion[]) {
  const versions = found
    .filter(({ lines, whole }) => whole || lines.length > 0)
    .map((twins) => {
      const ref = known.find(({ file }) => file === twins.file)
      return { twins, list: listIn(twins.file, twins, ref) }
    })
    .filter(({ twins, list }) => !deletedSince(deletions, twins.revision).some(({ id }) => id === list.id))
    .sort(
      (a, b) =>
        revisionOf(b.twins.head) - revisionOf(a.twins.head) ||
        b.list.updatedAt.localeCompare(a.list.updatedAt) ||
        b.twins.lines.length - a.twins.lines.length,
    )
  return uniqueBy(versions, ({ list }) => list.id).reverse()
}

const countRounds = ({ segments, recent }: SavedState): number =>
  segments.reduce((sum, { rounds }) => sum + rounds, recent.length)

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

/**
 * Merges `own`, the state so far, with `others` and with every file. What has to change is staged, and
 * `replaced` may be removed once `state` is saved.
 */
export function recover(
  own: SavedState,
  others: readonly SavedState[],
  files: StoredFiles,
  folder: DataFolder,
) {
  const states = [own, ...others]
  const listed = filesOf(own)
  const place = ({ file }: Twins): number => listed.indexOf(file) >>> 0
  const listings = states.map((state) => ({ revision: state.revision, files: new Set(filesOf(state)) }))
  const find = (kind: TwinFiles): Found[] =>
    kind
      .files()
      .map((file) => kind.compare(file))
      .map((twins) => {
        const revisions = listings.flatMap((one) => (one.files.has(twins.file) ? one.revision : []))
        return { ...twins, revision: Math.max(revisionOf(twins.head), ...revisions) }
      })
      .sort((a, b) => place(a) - place(b) || b.lines.length - a.lines.length)
  const found = { records: find(files.records), segments: find(files.segments), lists: find(files.lists) }
  const everyFile = Object.values(found).flat()
  const revision = Math.max(Date.now(), ...[...states, ...everyFile].map((one) => one.revision + 1))

  const settled = (isOwn: boolean) =>
    found.records.flatMap(({ file, lines }) =>
      (file === own.recordsFile) === isOwn ? lines.filter(isStateRecord) : [],
    )
  const ownRecords = [...settled(true), ...own.records]
  const allRecords = [...settled(false), ...others.flatMap((state) => state.records), ...ownRecords]
  const newest = latestRecords([...ownRecords, ...allRecords])
  const deletions = deletionsIn(newest.values(), 'deletedPlayers')
  const records = new Map([...newest].map(([address, record]) => [address, recordWithout(deletions, record)]))

  const living = (rounds: readonly Raw[], since: number): Raw[] => {
    const later = deletedSince(deletions, since)
    return rounds.flatMap<Raw>((round) => roundWithout(later, round) ?? [])
  }
  const segments = found.segments.map((twins) => ({
    twins,
    rounds: living(roundLines(twins), twins.revision),
  }))
  const loose = states.flatMap((state) => living(state.recent, state.revision))
  const best = new Map<string, Raw>()
  const offer = (round: Raw): void => {
    const other = best.get(idOf(round))
    if (!other || isBetter(round, other)) best.set(idOf(round), round)
  }
  for (const round of [...segments.flatMap(({ rounds }) => rounds), ...loose]) offer(round)
  const { current, ended } = gatherCurrent(allRecords, deletions, best)
  ended.forEach(offer)
  const isBest = (round: Raw): boolean => best.get(idOf(round)) === round

  const slots = new Map(current.map((round) => [slotOf(round), round]))
  for (const [address, { kind, key, value, revision: last }] of records) {
    // A round that this build cannot replay keeps its place.
    const stored = kind === 'current' ? roundIn(value) : undefined
    if (stored && stored.id !== slots.get(key)?.id)
      records.set(address, { kind, key, revision: last + 1, value: slots.get(key) })
  }

  // Whoever has a round is a player, under the name that a segment gives them if the state has none.
  const names = groupBy(
    found.segments
      .toSorted((a, b) => b.revision - a.revision)
      .flatMap(({ lines }) => lines.filter(isPlayerLine)),
    idOf,
  )
  for (const key of new Set([...best.values(), ...current].map(({ playerId }) => String(playerId)))) {
    const address = addressOf({ kind: 'players', key })
    const known = records.get(address)
    const name = names.get(key)?.[0]
    if (key === GUEST_ID || (known?.value && (known.revision > UNNAMED || !name))) continue
    const guessed = known && !known.value ? known.revision + 1 : name ? NAMED_BY_SEGMENT : UNNAMED
    records.set(address, { kind: 'players', key, revision: guessed, value: name ?? { id: key, ...NAMELESS } })
  }

  const { players } = valuesOf([...records.values()].filter(({ kind }) => kind === 'players'))
  const lists = gatherLists(
    found.lists,
    states.flatMap((state) => state.lists),
    deletionsIn(records.values(), 'deletedLists'),
  )
  const state: SavedState = {
    revision,
    records: [...records.values()],
    segments: segments.flatMap(({ twins, rounds }) => {
      const [stored, kept] = [roundLines(twins), rounds.filter(isBest)]
      if (kept.length === 0) return []
      const isUnchanged = twins.whole && stored.every((round, index) => round === kept[index])
      return isUnchanged
        ? { file: twins.file, rounds: kept.length }
        : stageSegment(files, revision, kept, players)
    }),
    lists: lists.map(({ twins, list }) => {
      const salvaged = { ...twins.head, ...list, revision: revisionOf(twins.head), entries: twins.lines }
      return listRef(twins.whole ? twins.file : files.lists.stage(salvaged), list)
    }),
    recent: uniqueBy<Raw>([...loose, ...ended].filter(isBest), idOf),
  }

  const kept = new Set(filesOf(state))
  const replaced: string[] = []
  const unread: string[] = []
  for (const kind of ['records', 'segments', 'lists'] as const) {
    for (const twins of found[kind]) {
      if (kept.has(twins.file)) files[kind].mend(twins)
      // What could not be read stays where it is, and is taken in once it can be.
      else if (
        twins.copies.some(({ status }) => status === 'newer' || (status === 'unreadable' && !twins.whole))
      )
        unread.push(twins.file)
      else {
        const damaged = twins.copies.filter(({ bytes }) => bytes !== twins.whole?.bytes)
        const [path] = damaged.flatMap((copy) => folder.setAside(copy) ?? [])
        if (path) folder.notify(twins.whole ? 'fileRestored' : 'filePartlyRecovered', path)
        replaced.push(twins.file)
      }
    }
  }

  const ownRounds = new Set(
    [...found.segments.filter(({ file }) => listed.includes(file)).flatMap(roundLines), ...own.recent].map(
      idOf,
    ),
  )
  const ownLatest = latestRecords(ownRecords)
  const gained =
    [...best.keys()].some((id) => !ownRounds.has(id)) ||
    lists.some(({ twins }) => !listed.includes(twins.file)) ||
    [...newest].some(([address, record]) => record !== ownLatest.get(address))

  const latest = states.reduce((a, b) => (b.revision > a.revision ? b : a))
  const readable = new Set(
    everyFile.filter(({ copies }) => copies.some(({ bytes }) => bytes)).map(({ file }) => file),
  )
  const isAbsent = ({ file }: { file: string }): boolean => !readable.has(file)
  const hasNoSuccessor = (ref: ListRef): boolean =>
    !state.lists.some(({ id, updatedAt }) => id === ref.id && updatedAt >= ref.updatedAt) &&
    !records.has(addressOf({ kind: 'deletedLists', key: byId(ref) }))
  const missing =
    (latest.segments.some(isAbsent) && countRounds(state) < countRounds(latest)) ||
    latest.lists.filter(isAbsent).some(hasNoSuccessor) ||
    (latest.recordsFile !== undefined && !found.records.some(({ revision }) => revision >= latest.revision))

  return { state, replaced, unread, gained, missing }
}
