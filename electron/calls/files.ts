// Everything that goes through the system's file dialogs. The renderer never names a path.
import { basename, extname } from 'node:path'
import type { Saved } from '../../shared/api'
import type { ExportFormat } from '../../shared/choices'
import { localDay } from '../../shared/round/daily'
import { AppError } from '../../shared/errors'
import type { HistoryFilter } from '../../shared/history/summary'
import { sizeLimit } from '../../shared/lists/reading'
import type { OnProgress } from '../store/archive'
import { readFailure } from '../store/disk-errors'
import { streamDurably } from '../store/durable'
import { exportHistory, writeTable } from '../transfer/export'
import { readUpToLimit } from '../wordlists/file'
import { listToCsv, listToJson } from '../wordlists/write'
import type { Context } from './context'
import { listWithId } from './lists'
import { progressTable } from './reports'

export interface Dialogs {
  /** The first extension is the default. */
  save(name: string, extensions: readonly string[]): Promise<string | undefined>
  open(extensions: readonly string[]): Promise<string | undefined>
}

/** A name that every system accepts as a file's, whatever the user called their list. */
export function fileName(text: string): string {
  const safe = text.replace(/[<>:"/\\|?*\p{Cc}]+/gu, ' ').replace(/^[\s.]+|[\s.]+$/g, '')
  const name = Array.from(safe).slice(0, 50).join('').trim() || 'Guesswork'
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? `_${name}` : name
}

async function saveAs(
  { store }: Context,
  asked: Promise<string | undefined>,
  write: (path: string, extension: string) => Promise<number>,
): Promise<Saved | null> {
  const path = await asked
  if (!path) return null
  if (store.folder.owns(path)) throw new AppError('ownFile', { path })
  return { path, rows: await write(path, extname(path).slice(1).toLowerCase()) }
}

export function saveHistory(
  context: Context,
  dialogs: Dialogs,
  request: { format: ExportFormat; filter: HistoryFilter },
  onProgress: OnProgress,
): Promise<Saved | null> {
  const today = localDay(context.now(), Intl.DateTimeFormat().resolvedOptions().timeZone)
  return saveAs(context, dialogs.save(`guesswork-history-${today}`, [request.format]), (path) =>
    exportHistory(context, { ...request, path }, onProgress),
  )
}

export function saveListFile(context: Context, dialogs: Dialogs, listId: string): Promise<Saved | null> {
  const list = listWithId(context, listId)
  return saveAs(context, dialogs.save(fileName(list.name), ['json', 'csv']), async (path, extension) => {
    await streamDurably(path, [extension === 'csv' ? listToCsv(list) : listToJson(list)])
    return list.entries.length
  })
}

export function saveListProgress(context: Context, dialogs: Dialogs, listId: string): Promise<Saved | null> {
  const name = `${fileName(listWithId(context, listId).name)} progress`
  return saveAs(context, dialogs.save(name, ['csv', 'xlsx']), async (path, extension) => {
    const table = await progressTable(context, listId)
    await writeTable(context, path, extension === 'xlsx' ? 'xlsx' : 'csv', table)
    return table.rows.length
  })
}

export async function openListFile(dialogs: Dialogs): Promise<{ name: string; bytes: Uint8Array } | null> {
  const path = await dialogs.open(['txt', 'csv', 'tsv', 'xlsx', 'kvtml', 'json'])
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
