import type { ImportPreview, ImportReport } from '../../shared/api'
import type { ExportFormat } from '../../shared/choices'
import { AppError } from '../../shared/errors'
import type { HistoryFilter } from '../../shared/history/summary'
import { localDay } from '../../shared/round/daily'
import { exportHistory as writeHistory } from '../transfer/export'
import { importHistory, previewImport } from '../transfer/import'
import { readExport, type ExportFile } from '../transfer/read-export'
import type { Context } from './context'
import { saveAs } from './files'

export function exportHistory(context: Context, format: ExportFormat, filter: HistoryFilter) {
  const today = localDay(context.now(), Intl.DateTimeFormat().resolvedOptions().timeZone)
  return saveAs(context, `guesswork-history-${today}`, [format], (path) =>
    writeHistory(context, { format, filter, path }, context.desktop.progress('exportHistory')),
  )
}

const pendingImports = new WeakMap<Context, ExportFile>()

/** Asks for a file and checks it. Nothing changes until `finishImport`. */
export async function beginImport(context: Context): Promise<ImportPreview | null> {
  const { desktop } = context
  cancelImport(context)
  const path = await desktop.dialogs.open(['json'])
  if (!path) return null
  const file = await readExport(path, desktop.progress('beginImport'))
  pendingImports.set(context, file)
  return previewImport(file, context.store.state.players)
}

/** `join` holds the ids of the incoming players who are the same people as their namesakes here. */
export function finishImport(context: Context, join: string[]): Promise<ImportReport> {
  const file = pendingImports.get(context)
  if (!file) throw new AppError('noImport')
  cancelImport(context)
  return importHistory(context, file, join, context.desktop.progress('finishImport'))
}

export const cancelImport = (context: Context): void => void pendingImports.delete(context)
