import { groupBy } from '../../shared/collections'
import { listProgress } from '../../shared/lists/list'
import { writeSheet } from '../transfer/export'
import { checkWorkbookSize } from '../transfer/sheet'
import type { Context } from './context'
import { fileName, saveAs } from './files'
import { getList } from './lists'
import { playerWithId } from './session'

export const getListProgress = async (context: Context, listId: string) =>
  listProgress(getList(context, listId), await context.history.all())

/** A row for each word and each player who has played the list, so that words not yet met show too. */
export function exportListProgress(context: Context, listId: string) {
  const { name, entries } = getList(context, listId)
  return saveAs(context, `${fileName(name)} progress`, ['csv', 'xlsx'], async (path, extension) => {
    const byPlayer = groupBy(await getListProgress(context, listId), (row) => row.playerId)
    const columns = ['player', 'word', 'played', 'won', 'missed', 'to_practise']
    if (extension === 'xlsx') checkWorkbookSize(byPlayer.size * entries.length, columns.length)
    const rows = [...byPlayer].flatMap(([playerId, progress]) => {
      const { userName } = playerWithId(context, playerId)
      const byText = new Map(progress.map((row) => [row.text, row]))
      return entries.map(({ text }) => {
        const { played = 0, won = 0, missed = 0, toPractise = false } = byText.get(text) ?? {}
        return [userName, text, played, won, missed, Number(toPractise)]
      })
    })
    await writeSheet(context, path, extension === 'xlsx' ? 'xlsx' : 'csv', { columns, rows })
    return rows.length
  })
}
