// The files that the state lists: segments of history, word lists, and the state's settled records.
import type { Player } from '../../shared/records'
import type { Contents } from './file-format'
import type { DataFolder } from './folder'
import { listRef, type ListRef, type StoredList } from './lists'
import type { Raw } from './migrations'
import { isPlayerLine, type SegmentRef } from './schema'
import { TwinFiles } from './twin-files'

export const openFiles = (folder: DataFolder) => ({
  records: new TwinFiles(folder, 'records', 'records'),
  segments: new TwinFiles(folder, 'history', 'segment'),
  lists: new TwinFiles(folder, 'lists', 'list'),
})

export type StoredFiles = ReturnType<typeof openFiles>

export const roundLines = ({ lines }: Pick<Contents, 'lines'>): Raw[] =>
  lines.filter((line) => !isPlayerLine(line))

/** A segment names its own players, so that it can be recovered without the state. */
export function stageSegment(
  files: StoredFiles,
  revision: number,
  rounds: readonly Raw[],
  everyone: readonly Player[],
): SegmentRef {
  const ids = new Set(rounds.map((round) => round.playerId))
  const players = everyone.filter(({ id }) => ids.has(id))
  return { file: files.segments.stage({ revision, players, rounds }), rounds: rounds.length }
}

export const stageList = (files: StoredFiles, revision: number, list: StoredList): ListRef =>
  listRef(files.lists.stage({ revision, ...list }), list)
