import type { ExportFormat } from '../../../shared/choices'
import type { HistoryFilter } from '../../../shared/history/query'
import { matcher, sidesOf, type RoundSummary } from '../../../shared/history/summary'
import type { Round, Side } from '../../../shared/records'
import type { Context } from '../../context'
import { checkWorkbookSize, fitsWorkbook, localDateCell, writeSheet } from '../../saving/sheet'
import type { OnProgress } from '../../store/store'
import type { Row } from '../../worker/workbook'
import { MATCH_COLUMNS } from './match-columns'
import { writeHistoryFile } from './write-history'

// Programs may rely on these names and their order: new columns go at the end.
const COLUMNS: Record<string, (round: Round, summary: RoundSummary, player: string) => Row[number]> = {
  id: ({ id }) => id,
  player: (_round, _summary, player) => player,
  game: ({ game }) => game,
  secret: ({ puzzle }) => puzzle.secret,
  result: (_, { result }) => result,
  guesses: ({ guesses }) => guesses.map(({ text, solve }) => (solve ? `[${text}]` : text)).join(', '),
  guess_count: (_, { guessCount }) => guessCount,
  misses: (_, { misses }) => misses,
  started_at: ({ startedAt }) => startedAt,
  ended_at: (_, { endedAt }) => endedAt,
  language: ({ puzzle }) => puzzle.language,
  source: ({ puzzle }) => puzzle.source,
  category: ({ puzzle }) => puzzle.category ?? '',
  list: ({ puzzle }) => puzzle.list?.name ?? '',
  misses_allowed: ({ puzzle }) => puzzle.missesAllowed ?? '',
  hints: (_, { hints }) => hints,
  clue_used: (_, { clueUsed }) => Number(clueUsed),
  ...MATCH_COLUMNS,
}

const WORKBOOK_COLUMNS: typeof COLUMNS = {
  ...COLUMNS,
  started_local: ({ startedAt }) => localDateCell(startedAt),
  ended_local: (_, { endedAt }) => localDateCell(endedAt),
}

/** Writes the rounds that match, oldest first, and returns how many. */
export async function exportHistory(
  context: Context,
  { path, format, filter }: { path: string; format: ExportFormat; filter: HistoryFilter },
  onProgress: OnProgress,
): Promise<number> {
  const { history, store } = context
  const reading: OnProgress = (fraction) => onProgress(fraction * (format === 'xlsx' ? 0.5 : 0.9))

  if (format === 'json') return writeHistoryFile(context, { path, filter }, reading)

  const columns = format === 'xlsx' ? WORKBOOK_COLUMNS : COLUMNS
  const cells = Object.values(columns)
  // Only a history that is too large as a whole has to be read to learn how much of it the filter leaves.
  if (format === 'xlsx' && !fitsWorkbook(history.count(), cells.length))
    checkWorkbookSize((await history.all()).filter(matcher(filter, store.state.players)).length, cells.length)
  const names = new Map<string, string>()
  const nameOf = (playerId: string): string => {
    if (!names.has(playerId)) for (const { id, userName } of store.state.players) names.set(id, userName)
    return names.get(playerId) ?? 'Former player'
  }
  const sideName = (side: Side): string => ('name' in side ? side.name : nameOf(side.playerId))
  const toRow = (round: Round, summary: RoundSummary): Row => {
    const player = sidesOf(summary).map(sideName).join(' | ')
    return cells.map((cell) => cell(round, summary, player))
  }
  const rows = await history.collect(filter, toRow, reading)
  await writeSheet(context, path, format, { columns: Object.keys(columns), rows })
  return rows.length
}
