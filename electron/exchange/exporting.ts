import type { ExportFormat } from '../../shared/choices'
import type { HistoryFilter } from '../../shared/history/query'
import { localDay } from '../../shared/round/daily'
import type { Context } from '../context'
import { saveAs } from '../saving/save-as'
import { writeClassFile, writeMoveFile } from './files/write-setup'
import { exportHistory as writeHistory } from './files/write-table'

const dated = ({ now }: Context, kind: string): string =>
  `guesswork-${kind}-${localDay(now(), Intl.DateTimeFormat().resolvedOptions().timeZone)}`

export async function exportHistory(context: Context, format: ExportFormat, filter: HistoryFilter) {
  const { store, history, desktop } = context
  // A class's laptops all save to one memory stick, on one day.
  const isOfClass = store.state.lastOpened.some(({ id }) => id === 'class')
  const name = dated(context, 'history') + (isOfClass ? `-${store.computerId().slice(0, 4)}` : '')
  const saved = await saveAs(context, name, [format], (path) => {
    store.place.endSitting()
    return writeHistory(context, { format, filter, path }, desktop.progress('exportHistory'))
  })
  if (!saved || !Object.values(filter).some(Boolean)) return saved
  const all = (await history.all()).length
  return saved.rows < all ? { ...saved, of: all } : saved
}

export const exportClass = (context: Context) =>
  saveAs(context, dated(context, 'class'), ['json'], (path) => writeClassFile(context, path))

export const exportEverything = (context: Context) =>
  saveAs(context, dated(context, 'everything'), ['json'], (path) =>
    writeMoveFile(context, path, context.desktop.progress('exportEverything')),
  )
