// Which of several copies of a round, list or player is kept. docs/data.md has these rules as a table.
import { GUEST_ID } from '../../shared/choices'
import { groupBy, uniqueBy } from '../../shared/collections'
import type { Round } from '../../shared/records'
import { isOpen, leavesRecord, slotOf } from '../../shared/round/replay'
import { deletedSince, roundWithout, seat, type Deletion } from './deletions'
import type { Raw } from './migrations'
import { addressOf, latestRecords, type StateRecord } from './records'
import { finishedRoundIn, isPlayerLine, NAMELESS, revisionOf, roundIn, type ListRef } from './schema'
import { listIn } from './stored-files'
import type { Twins } from './twin-files'

/** A file, with the latest revision at which it is known to have counted. */
export type Found = Twins & { revision: number }

export const idOf = (line: Raw): string => String(line.id ?? JSON.stringify(line))

function meritsOf(round: Raw): [rewritten: number, guesses: number, endedForReal: number] {
  const known = finishedRoundIn(round)
  return [revisionOf(round), known?.guesses.length ?? -1, Number(known?.gaveUp?.how !== 'replaced')]
}

function isBetter(round: Raw, other: Raw): boolean {
  const [ours, theirs] = [meritsOf(round), meritsOf(other)]
  return (ours[0] - theirs[0] || ours[1] - theirs[1] || ours[2] - theirs[2]) > 0
}

/** The best copy of each finished round, by id. On a tie the first counts. */
export function bestRounds(rounds: readonly Raw[]): Map<string, Raw> {
  const best = new Map<string, Raw>()
  for (const round of rounds) {
    const other = best.get(idOf(round))
    if (!other || isBetter(round, other)) best.set(idOf(round), round)
  }
  return best
}

/** Settles the rounds in view. Gives the records that change, and the rounds among them that belong in history. */
export function mergeCurrent(
  all: readonly StateRecord[],
  deletions: readonly Deletion[],
  finishedIds: ReadonlySet<string>,
) {
  const records = all.filter(({ kind }) => kind === 'current')
  const latest = latestRecords(records)
  const copies = records
    .toReversed()
    .sort((a, b) => b.revision - a.revision)
    .flatMap((record) => {
      const stored = roundIn(record.value)
      const round = stored && roundWithout(deletedSince(deletions, record.revision), stored)
      return round && !(isOpen(round) && finishedIds.has(round.id)) ? round : []
    })
  // A slot that was cleared stays so, and a round that this build cannot replay keeps its place.
  const taken = [...latest.values()].filter(({ value }) => roundIn(value))
  const slots = new Set(taken.map(({ key }) => key))
  const { current, ended } = seat(uniqueBy(copies, idOf), (slot) => slots.has(slot))
  const seated = new Map(current.map((round) => [slotOf(round), round]))
  return {
    current,
    ended: [...copies.filter((round) => !isOpen(round) && leavesRecord(round)), ...ended],
    changed: taken
      .filter(({ key, value }) => (value as Round).id !== seated.get(key)?.id)
      .map((record) => ({ ...record, revision: record.revision + 1, value: seated.get(record.key) })),
  }
}

/** Revisions for players whom the state had lost: any real record of them wins. */
const NAMED_BY_SEGMENT = -1
const UNNAMED = -2

/** Whoever has a round is a player, under the name that a segment gives them if `records` have none. */
export function lostPlayers(
  rounds: readonly Raw[],
  segments: readonly Found[],
  records: ReadonlyMap<string, StateRecord>,
): StateRecord[] {
  const latestFirst = segments.toSorted((a, b) => b.revision - a.revision)
  const names = groupBy(
    latestFirst.flatMap(({ lines }) => lines.filter(isPlayerLine)),
    idOf,
  )
  return [...new Set(rounds.map(({ playerId }) => String(playerId)))].flatMap((key) => {
    const known = records.get(addressOf({ kind: 'players', key }))
    const [named] = names.get(key) ?? []
    if (key === GUEST_ID || (known?.value && (known.revision > UNNAMED || !named))) return []
    // One who has rounds from after their deletion was imported again.
    const revision = known && !known.value ? known.revision + 1 : named ? NAMED_BY_SEGMENT : UNNAMED
    return { kind: 'players', key, revision, value: named ?? { id: key, ...NAMELESS } }
  })
}

/** The latest version of each list that was not deleted, in the order of saving. */
export function latestLists(
  found: readonly Found[],
  known: readonly ListRef[],
  deletions: readonly Deletion[],
) {
  const refs = new Map(known.map((ref) => [ref.file, ref]))
  const versions = found
    .filter(({ lines, whole }) => whole || lines.length > 0)
    .map((twins) => ({ twins, list: listIn(twins.file, twins, refs.get(twins.file)) }))
    .filter(({ twins, list }) => !deletedSince(deletions, twins.revision).some(({ id }) => id === list.id))
    .sort(
      (a, b) =>
        revisionOf(b.twins.head) - revisionOf(a.twins.head) ||
        b.list.updatedAt.localeCompare(a.list.updatedAt) ||
        b.twins.lines.length - a.twins.lines.length,
    )
  return uniqueBy(versions, ({ list }) => list.id).reverse()
}
