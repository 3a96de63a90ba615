// The files that the state lists: segments of history, word lists, and the state's settled records.
import { uniqueBy } from '../../shared/collections'
import { isSingleWord } from '../../shared/lists/list'
import type { Player } from '../../shared/records'
import type { Contents } from './file-format'
import type { DataFolder } from './folder'
import type { Raw } from './migrations'
import { isPlayerLine, listEntrySchema, listHeadSchema, parseFields } from './schema'
import type { ListRef, SegmentRef, StoredList } from './schema'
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

/** `known` stands in for whatever the file's own head has lost. */
export function listIn(file: string, { head, lines }: Contents, known?: ListRef): StoredList {
  const nameless = { id: file.slice(0, 36), name: '?', language: 'und', updatedAt: new Date(0).toISOString() }
  const entries = lines.flatMap((line) => parseFields(listEntrySchema, line) ?? [])
  return {
    ...(parseFields(listHeadSchema, head, known ?? nameless) ?? nameless),
    entries: uniqueBy(entries, ({ text }) => text),
  }
}

export function listRef(file: string, list: StoredList): ListRef {
  const words = list.entries.filter(({ text }) => isSingleWord(text)).length
  return { ...listHeadSchema.parse(list), file, entries: list.entries.length, words }
}
