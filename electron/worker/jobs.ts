// Work that could take longer than a frame. It runs in a worker thread, so that typing never waits for it.
import { hintFor, reviewOf } from '../../shared/coach/coach'
import type { PoolEntry } from '../../shared/coach/pool'
import type { ReadOptions } from '../../shared/lists/reading'
import type { RegisterOptions } from '../../shared/players/register'
import type { Round } from '../../shared/records'
import { viewOf, type RoundView } from '../../shared/round/view'
import { createKnowledge } from './knowledge'
import { workbook } from './workbook'

async function readList(source: string | Uint8Array, options: ReadOptions) {
  const { readWordList } = await import('../reading/list')
  return readWordList(source, options)
}

async function readRegister(source: string | Uint8Array, taken: string[], options: RegisterOptions) {
  const reader = await import('../reading/register')
  return reader.readRegister(source, taken, options)
}

export function createJobs(packsFolder: string) {
  const knowledgeOf = createKnowledge(packsFolder)

  return {
    hint: async (view: RoundView, list?: PoolEntry[]) => hintFor(view, knowledgeOf(view, list)),
    review: async (round: Round, list?: PoolEntry[]) => reviewOf(round, knowledgeOf(viewOf(round), list)),

    readList,
    readListAsJson: async (...args: Parameters<typeof readList>) => JSON.stringify(await readList(...args)),
    readRegister,

    workbook,
  }
}

export type Jobs = ReturnType<typeof createJobs>
