// A list as a file: one that is saved, and one that is read.
import { basename } from 'node:path'
import { AppError } from '../../shared/errors'
import { sizeLimit, type ReadOptions, type ReadResult } from '../../shared/lists/reading'
import type { Context } from '../context'
import { readUpToLimit } from '../reading/rows/file'
import { fileName, saveAs } from '../saving/save-as'
import { readFailure } from '../store/disk-errors'
import { streamDurably } from '../store/durable'
import { getList } from './lists'

export function exportList(context: Context, listId: string, format?: 'json' | 'csv') {
  const list = getList(context, listId)
  return saveAs(
    context,
    fileName(list.name),
    format ? [format] : ['json', 'csv'],
    async (path, extension) => {
      const { listToCsv, listToJson } = await import('./write')
      await streamDurably(path, [extension === 'csv' ? listToCsv(list) : listToJson(list)])
      return list.entries.length
    },
  )
}

export async function chooseListFile({ desktop }: Context) {
  const path = await desktop.dialogs.open(['txt', 'md', 'csv', 'tsv', 'xlsx', 'kvtml', 'json'])
  if (!path) return null
  try {
    const bytes = new Uint8Array(await readUpToLimit(path))
    const limit = sizeLimit(bytes)
    if (bytes.length > limit) throw new AppError('fileTooLarge', { limit: limit / 1024 / 1024 })
    return { name: basename(path), bytes }
  } catch (error) {
    throw readFailure(error, path)
  }
}

/** These calls answer the reader's own faults like a refusal, so that no preview of an earlier text stays up. */
function unexpected({ desktop }: Context, error: unknown): ReadResult {
  desktop.logError(error)
  return { ok: false, error: { code: 'unexpected' } }
}

export const readList = (context: Context, source: string | Uint8Array, options: ReadOptions) =>
  context.jobs.readList(source, options).catch((error) => unexpected(context, error))

export const readListAsJson = (context: Context, source: string | Uint8Array, options: ReadOptions) =>
  context.jobs.readListAsJson(source, options).catch((error) => JSON.stringify(unexpected(context, error)))
