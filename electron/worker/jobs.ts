// Work that could take longer than a frame. It runs in a worker thread, so that typing never waits for it.
import { hintFor, reviewOf } from '../../shared/coach/coach'
import type { PoolEntry } from '../../shared/coach/pool'
import type { ReadOptions } from '../../shared/lists/reading'
import type { Round } from '../../shared/records'
import { viewOf, type RoundView } from '../../shared/round/view'
import { createKnowledge } from './knowledge'
import type { Sheet } from './sheet'

const DATE_FORMAT = 'yyyy-mm-dd hh:mm:ss'
const shownLength = (cell: unknown): number => (cell instanceof Date ? DATE_FORMAT : String(cell)).length

async function readList(source: string | Uint8Array, options: ReadOptions) {
  const { readWordList } = await import('../wordlists/read')
  return readWordList(source, options)
}

export function createJobs(packsFolder: string) {
  const knowledgeOf = createKnowledge(packsFolder)

  return {
    hint: async (view: RoundView, list?: PoolEntry[]) => hintFor(view, knowledgeOf(view, list)),
    review: async (round: Round, list?: PoolEntry[]) => reviewOf(round, knowledgeOf(viewOf(round), list)),

    readList,
    readListAsJson: async (...args: Parameters<typeof readList>) => JSON.stringify(await readList(...args)),

    async workbook({ columns, rows }: Sheet): Promise<Uint8Array> {
      const { default: writeExcelFile } = await import('write-excel-file/node')
      const header = columns.map((value) => ({ value, fontWeight: 'bold' as const }))
      const widths = columns.map((name, index) => ({
        width: Math.min(
          40,
          2 + Math.max(name.length, ...rows.slice(0, 100).map((row) => shownLength(row[index]))),
        ),
      }))
      return writeExcelFile([header, ...rows], {
        columns: widths,
        stickyRowsCount: 1,
        dateFormat: DATE_FORMAT,
      }).toBuffer()
    },
  }
}

export type Jobs = ReturnType<typeof createJobs>
