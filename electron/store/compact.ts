// What piles up in the state moves to files of its own, so that a guess stays as quick after years.
import type { Clock } from './clock'
import type { Raw } from './migrations'
import type { StateRecord } from './records'
import type { SegmentRef } from './schema'
import type { SavedState } from './state-file'
import { stageSegment, type StoredFiles } from './stored-files'
import type { Values } from './values'

export interface Sizes {
  /** Every guess rewrites the recent rounds and the latest records, so both are kept few. */
  recent: number
  records: number
  /** More lists than this are named in the file of records, which no guess rewrites. */
  lists: number
  /** Every guess also rewrites the list of segments, so those are kept large. */
  segment: number
}

export const SIZES: Sizes = { recent: 100, records: 50, lists: 20, segment: 1000 }

/** What an update needs of the store. */
export interface Workbench {
  files: StoredFiles
  sizes: Sizes
  clock: Clock
  linesOf(segment: SegmentRef): Raw[]
}

/** The words that a task keeps are a whole list, which no guess should have to rewrite. */
export const shouldSettle = (records: readonly StateRecord[], sizes: Sizes): boolean =>
  records.length > sizes.records || records.some(({ kind }) => kind === 'keptWords')

export const hasPiledUp = ({ recent, records, lists, listsInRecords }: SavedState, sizes: Sizes): boolean =>
  recent.length >= sizes.recent ||
  shouldSettle(records, sizes) ||
  (!listsInRecords && lists.length > sizes.lists)

/** Moves recent rounds that have piled up into segments. */
export function compactRounds(
  bench: Workbench,
  before: Pick<SavedState, 'segments' | 'recent'>,
  values: Values,
  least: number,
) {
  const { files, sizes, clock, linesOf } = bench
  let { segments, recent } = before
  while (recent.length >= least) {
    const last = segments.at(-1)
    const isStaged = !files.segments.files().includes(last?.file ?? '')
    const earlier =
      last && !isStaged && last.rounds + recent.length <= sizes.segment ? linesOf(last) : undefined
    const rounds = [...(earlier ?? []), ...recent.slice(0, sizes.segment)]
    segments = [
      ...(earlier ? segments.slice(0, -1) : segments),
      stageSegment(files, clock.tick().revision, rounds, values.roster.everyone),
    ]
    recent = recent.slice(sizes.segment)
  }
  return { segments, recent }
}
