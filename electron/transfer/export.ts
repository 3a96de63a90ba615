import type { ExportFormat } from '../../shared/choices'
import type { HistoryFilter, RoundSummary } from '../../shared/history/summary'
import type { Player, Round } from '../../shared/records'
import type { Context } from '../calls/context'
import type { OnProgress } from '../store/store'
import { streamDurably, type Chunks } from '../store/durable'
import { EXPORT_FORMAT, EXPORT_VERSION } from './format'
import { csvChunks, inBatches, type Row, type Table } from './table'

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
}

export async function writeTable(
  { jobs }: Context,
  path: string,
  format: 'csv' | 'xlsx',
  table: Table,
): Promise<void> {
  await streamDurably(path, format === 'csv' ? csvChunks(table) : [await jobs.workbook(table)])
}

function* jsonChunks(players: readonly Player[], rounds: readonly string[]): Chunks {
  yield `{"format":"${EXPORT_FORMAT}","version":${EXPORT_VERSION},\n`
  yield `"players":[\n${players.map((player) => JSON.stringify(player)).join(',\n')}\n],\n"rounds":[`
  let separator = '\n'
  for (const batch of inBatches(rounds)) {
    yield separator + batch.join(',\n')
    separator = ',\n'
  }
  yield '\n]}\n'
}

/** Writes the rounds that match, oldest first, and returns how many. */
export async function exportHistory(
  context: Context,
  { path, format, filter }: { path: string; format: ExportFormat; filter: HistoryFilter },
  onProgress: OnProgress,
): Promise<number> {
  const { history, store } = context
  const reading: OnProgress = (fraction) => onProgress(fraction * (format === 'xlsx' ? 0.5 : 0.9))

  if (format === 'json') {
    const playerIds = new Set<string>()
    const toJson = (round: Round, { result, misses, endedAt }: RoundSummary): string => {
      playerIds.add(round.playerId)
      return JSON.stringify({ ...round, result, misses, endedAt })
    }
    const rounds = await history.collect(filter, toJson, reading)
    // Read only now: an import may have landed while the export waited for its turn.
    const { players } = store.state
    // A part of the history should not hand out the names of those who are not in it.
    const isPart = Object.values(filter).some(Boolean)
    await streamDurably(
      path,
      jsonChunks(isPart ? players.filter(({ id }) => playerIds.has(id)) : players, rounds),
    )
    return rounds.length
  }

  const nameOf = (playerId: string): string =>
    store.state.players.find(({ id }) => id === playerId)?.userName ?? ''
  const cells = Object.values(COLUMNS)
  const toRow = (round: Round, summary: RoundSummary): Row =>
    cells.map((cell) => cell(round, summary, nameOf(round.playerId)))
  const rows = await history.collect(filter, toRow, reading)
  await writeTable(context, path, format, { columns: Object.keys(COLUMNS), rows })
  return rows.length
}
