import type { ArgumentsOf } from '../../shared/api'
import { groupBy } from '../../shared/collections'
import { classGrid } from '../../shared/practice/class-grid'
import { NOT_PLAYED, typedText, type Standing } from '../../shared/practice/standing'
import type { Context } from '../context'
import { getList } from '../lists/lists'
import { fileName, saveAs } from '../saving/save-as'
import { checkWorkbookSize, writeSheet } from '../saving/sheet'
import { playerWithId } from '../session/player'
import { getListResults } from './results'

const STATE_NAMES = { new: 'not-played', practise: 'to-practise', right: 'right', learned: 'learned' }

/** A row for each word and each player who has played the list, so that words not yet met show too. */
export function exportListProgress(context: Context, listId: string, format?: 'csv' | 'xlsx') {
  const { name, entries } = getList(context, listId)
  return saveAs(
    context,
    `${fileName(name)} progress`,
    format ? [format] : ['csv', 'xlsx'],
    async (path, extension) => {
      const byPlayer = groupBy(await getListResults(context, listId), (row) => row.playerId)
      const columns = ['player', 'word', 'played', 'won', 'missed', 'to_practise', 'state', 'typed']
      if (extension === 'xlsx') checkWorkbookSize(byPlayer.size * entries.length, columns.length)
      const rows = [...byPlayer].flatMap(([playerId, results]) => {
        const { userName } = playerWithId(context, playerId)
        const byText = new Map(results.map((row) => [row.text, row]))
        return entries.map(({ text }) => {
          const standing = byText.get(text) ?? NOT_PLAYED
          const { played, won, missed, state } = standing
          return [
            userName,
            text,
            played,
            won,
            missed,
            Number(state === 'practise'),
            STATE_NAMES[state],
            typedText(standing),
          ]
        })
      })
      await writeSheet(context, path, extension === 'xlsx' ? 'xlsx' : 'csv', { columns, rows })
      return rows.length
    },
  )
}

/** Players by words, in the order and the words of the page. */
export function exportClassResults(
  context: Context,
  ...[listId, format, shown]: ArgumentsOf<'exportClassResults'>
) {
  const { name, entries } = getList(context, listId)
  const { players, states, heading } = shown
  const words = entries.map(({ text }) => text)
  if (format === 'xlsx') checkWorkbookSize(players.length + 1, words.length + 2)
  return saveAs(context, `${fileName(name)} results`, [format], async (path) => {
    const grid = classGrid(await getListResults(context, listId), players)
    const names = new Map(players.map(({ id, name }) => [id, name]))
    const cell = (standing: Standing) =>
      [states[standing.state], typedText(standing)].filter(Boolean).join(': ')
    const rows = grid.rows.map(({ playerId, standing, known }) => [
      names.get(playerId) ?? '',
      ...words.map((word) => cell(standing(word))),
      known,
    ])
    const footer = [states.practise, ...words.map(grid.stuckOn), '']
    await writeSheet(context, path, format, {
      columns: [heading, ...words, states.right],
      rows: [...rows, footer],
    })
    return rows.length
  })
}
