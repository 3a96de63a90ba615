// Changes that need more than the state: new files are staged, and one commit makes them count.
import { setImmediate as breathe } from 'node:timers/promises'
import { GUEST_ID } from '../../shared/choices'
import { byId, uniqueBy } from '../../shared/collections'
import type { Player, Round } from '../../shared/records'
import { isOpen, slotOf } from '../../shared/round/replay'
import { inPlayFirst, recordWithout, roundWithout, seat, type Deletion } from './deletions'
import type { Raw } from './migrations'
import { latestRecords, recordsFor, type StateRecord, type Values } from './records'
import { finishedRoundIn, listHeadSchema, type SegmentRef, type StoredList } from './schema'
import type { SavedState } from './state-file'
import { listRef, stageSegment, type StoredFiles } from './stored-files'

export type OnProgress = (fraction: number) => void

export interface Sizes {
  /** Every guess rewrites the recent rounds and the latest records, so both are kept few. */
  recent: number
  records: number
  /** Every guess also rewrites the list of segments, so those are kept large. */
  segment: number
}

export const SIZES: Sizes = { recent: 100, records: 50, segment: 1000 }

/** All of it happens, or none. */
export interface Update {
  /** Finished rounds that history does not hold yet. */
  addRounds?: readonly Round[]
  /** The players of `addRounds` whom `changes` is going to add. */
  newPlayers?: readonly Player[]
  /** Is given each finished round, and returns it, or a changed copy with the same id. */
  rewriteRounds?: (round: Round) => Round
  /** Each goes with all that is theirs. With `into`, that player takes over their rounds. */
  deletePlayers?: readonly { id: string; into?: string }[]
  /** New lists, and new versions of those with the same id. */
  saveLists?: readonly StoredList[]
  deleteLists?: readonly string[]
  /** Is called at the moment of the commit, since play goes on while the files are written. */
  changes?: (state: Values) => Partial<Values>
}

/** What an update needs of the store. */
export interface Workbench {
  files: StoredFiles
  sizes: Sizes
  revision: number
  linesOf(segment: SegmentRef): Raw[]
}

const deletionsOf = ({ deletePlayers = [] }: Update, revision: number): Deletion[] =>
  deletePlayers.map((player) => ({ ...player, revision }))

/** A rewritten round carries the revision, which makes it win over its old self in any file that is put back. */
function rewrite(rounds: readonly Raw[], update: Update, revision: number): Raw[] {
  const deletions = deletionsOf(update, revision)
  return rounds.flatMap<Raw>((stored) => {
    const round = update.rewriteRounds && finishedRoundIn(stored)
    const changed = round && update.rewriteRounds?.(round)
    return roundWithout(deletions, changed === round ? stored : { ...stored, ...changed, revision }) ?? []
  })
}

/** The slow part, during which play goes on. Gives the segments that the commit is to list. */
export async function stageHistory(
  { files, sizes, revision, linesOf }: Workbench,
  update: Update,
  before: { segments: readonly SegmentRef[]; players: readonly Player[] },
  onProgress?: OnProgress,
): Promise<SegmentRef[]> {
  const { addRounds = [], newPlayers = [], deletePlayers = [], rewriteRounds } = update
  const players = uniqueBy([...before.players, ...newPlayers], byId)
  const toRewrite = rewriteRounds || deletePlayers.length > 0 ? before.segments : []
  const segments = before.segments.slice(toRewrite.length)
  const steps = toRewrite.length + Math.ceil(addRounds.length / sizes.segment)
  for (let step = 0; step < steps; step++) {
    onProgress?.(step / steps)
    const ref = toRewrite[step]
    const start = (step - toRewrite.length) * sizes.segment
    const stored = ref ? linesOf(ref) : addRounds.slice(start, start + sizes.segment)
    const rounds = ref ? rewrite(stored, update, revision) : stored
    if (ref && stored.every((round, index) => round === rounds[index])) segments.push(ref)
    else if (rounds.length > 0) segments.push(stageSegment(files, revision, rounds, players))
    await breathe()
  }
  return segments
}

/** The state's values after the update, and the rounds in play that a merge of players has ended. */
function valuesAfter(before: Values, update: Update): { values: Values; ended: Round[] } {
  const { deletePlayers = [], deleteLists = [], rewriteRounds } = update
  const values = { ...before, ...update.changes?.(before) }
  const deletions = deletionsOf(update, 0)
  const stays = (round: Round): boolean => !rewriteRounds || isOpen(round) || rewriteRounds(round) === round
  const rounds = values.current.filter(stays).flatMap((round) => roundWithout(deletions, round) ?? [])
  const isMoved = (round: Round): number => Number('revision' in round)
  const { current, ended } =
    new Set(rounds.map(slotOf)).size === rounds.length
      ? { current: rounds, ended: [] }
      : seat(rounds.toSorted((a, b) => inPlayFirst(a, b) || isMoved(a) - isMoved(b)))
  const leaving = deletePlayers.find(({ id }) => id === values.playerId)
  return {
    ended,
    values: {
      ...values,
      current,
      playerId: leaving ? (leaving.into ?? GUEST_ID) : values.playerId,
      deletedPlayers: uniqueBy([...deletePlayers.map((one) => ({ ...one })), ...values.deletedPlayers], byId),
      deletedLists: uniqueBy([...deleteLists.map((id) => ({ id })), ...values.deletedLists], byId),
    },
  }
}

/** The quick part: the state to commit. Rounds and records that have piled up move to files on the way. */
export function stageState(
  { files, sizes, revision, linesOf }: Workbench,
  update: Update,
  before: { saved: SavedState; settled: readonly StateRecord[]; values: Values },
): { state: SavedState; settled: readonly StateRecord[] } {
  const { saved } = before
  let { settled } = before
  const { values, ended } = valuesAfter(before.values, update)
  let { segments, recordsFile } = saved

  let recent = [...rewrite(saved.recent, update, revision), ...ended]
  // Left behind a large import, older recent rounds would keep History's index from covering it.
  const isLargeImport = (update.addRounds?.length ?? 0) >= sizes.segment
  while (recent.length >= (isLargeImport ? 1 : sizes.recent)) {
    const last = segments.at(-1)
    const isStaged = !files.segments.files().includes(last?.file ?? '')
    const earlier =
      last && !isStaged && last.rounds + recent.length <= sizes.segment ? linesOf(last) : undefined
    const rounds = [...(earlier ?? []), ...recent.slice(0, sizes.segment)]
    segments = [
      ...(earlier ? segments.slice(0, -1) : segments),
      stageSegment(files, revision, rounds, values.players),
    ]
    recent = recent.slice(sizes.segment)
  }

  // Every record of a deleted player goes, even one that `changes` has just made.
  const deletions = deletionsOf(update, revision + 1)
  const merge = (...records: (readonly StateRecord[])[]) =>
    [...latestRecords(records.flat()).values()].map((record) => {
      const left = recordWithout(deletions, record)
      return left === record ? record : { ...left, revision }
    })
  let records = merge(saved.records, recordsFor(before.values, values, revision))
  if (records.length > sizes.records || (recordsFile && deletions.length > 0)) {
    settled = merge(settled, records)
    recordsFile = files.records.stage({ revision, records: settled })
    records = []
  }

  const { saveLists = [], deleteLists = [] } = update
  const outdated = new Set([...saveLists.map(byId), ...deleteLists])
  const lists = [
    ...saved.lists.filter(({ id }) => !outdated.has(id)),
    ...saveLists.map((list) =>
      listRef(files.lists.stage({ revision, ...listHeadSchema.parse(list), entries: list.entries }), list),
    ),
  ]
  return { state: { revision, recordsFile, records, segments, lists, recent }, settled }
}
