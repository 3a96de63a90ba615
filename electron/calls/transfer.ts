import type { ExportFormat } from '../../shared/choices'
import type { HistoryFilter } from '../../shared/history/summary'
import { localDay } from '../../shared/round/daily'
import { exportHistory as writeHistory } from '../transfer/export'
import { writeClassFile, writeMoveFile } from '../transfer/write-setup'
import type { Context } from './context'
import { saveAs } from './files'

const dated = ({ now }: Context, kind: string): string =>
  `guesswork-${kind}-${localDay(now(), Intl.DateTimeFormat().resolvedOptions().timeZone)}`

export function exportHistory(context: Context, format: ExportFormat, filter: HistoryFilter) {
  const { store, desktop } = context
  // A class's laptops all save to one memory stick, on one day.
  const isOfClass = store.state.openedFiles.some(({ source }) => source.startsWith('class'))
  const name = dated(context, 'history') + (isOfClass ? `-${store.folderId().slice(0, 4)}` : '')
  return saveAs(context, name, [format], (path) =>
    writeHistory(context, { format, filter, path }, desktop.progress('exportHistory')),
  )
}

export const exportClass = (context: Context) =>
  saveAs(context, dated(context, 'class'), ['json'], (path) => writeClassFile(context, path))

export const exportEverything = (context: Context) =>
  saveAs(context, dated(context, 'everything'), ['json'], (path) =>
    writeMoveFile(context, path, context.desktop.progress('exportEverything')),
  )
