import type { HistoryPage, PlayerRow } from '../../shared/api'
import { groupBy } from '../../shared/collections'
import type { RoundSummary } from '../../shared/history/summary'
import { listProgress } from '../../shared/lists/list'
import { perGame, playerStats, totalsOf, type PlayerStats } from '../../shared/history/stats'
import type { OnProgress } from '../store/archive'
import type { Table } from '../transfer/table'
import type { Context } from './context'
import { listWithId } from './lists'
import { playerWithId } from './players'

export function pageOf(rounds: readonly RoundSummary[], offset: number, limit: number): HistoryPage {
  const results = { won: 0, lost: 0, 'given-up': 0 }
  for (const { result } of rounds) results[result]++
  return { total: rounds.length, results, rounds: rounds.slice(offset, offset + limit) }
}

export async function leaderboard(
  { history, store }: Context,
  onProgress?: OnProgress,
): Promise<PlayerRow[]> {
  const byPlayer = groupBy(await history.all(onProgress), (round) => round.playerId)
  return store.state.players.map(({ id }) => {
    const rounds = byPlayer.get(id) ?? []
    return { playerId: id, overall: totalsOf(rounds), games: perGame(rounds, totalsOf) }
  })
}

export async function statsOf(context: Context, playerId: string): Promise<PlayerStats> {
  playerWithId(context, playerId)
  return playerStats((await context.history.all()).filter((round) => round.playerId === playerId))
}

export const progressOfList = async (context: Context, listId: string) =>
  listProgress(listWithId(context, listId), await context.history.all())

/** A row for each word and each player who has played the list, so that words not yet met show too. */
export async function progressTable(context: Context, listId: string): Promise<Table> {
  const byPlayer = groupBy(await progressOfList(context, listId), (row) => row.playerId)
  const { entries } = listWithId(context, listId)
  const rows = [...byPlayer].flatMap(([playerId, progress]) => {
    const { userName } = playerWithId(context, playerId)
    const byText = new Map(progress.map((row) => [row.text, row]))
    return entries.map(({ text }) => {
      const { played = 0, won = 0, missed = 0, toPractise = false } = byText.get(text) ?? {}
      return [userName, text, played, won, missed, Number(toPractise)]
    })
  })
  return { columns: ['player', 'word', 'played', 'won', 'missed', 'to_practise'], rows }
}
