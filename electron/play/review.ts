import type { HistoryPage } from '../../shared/api'
import { AppError } from '../../shared/errors'
import { GAMES, type GameId } from '../../shared/games'
import { NO_BEST } from '../../shared/history/personal-best'
import type { HistoryFilter, HistorySort } from '../../shared/history/summary'
import type { Round } from '../../shared/records'
import { makeCode } from '../../shared/round/challenge'
import { isOpen } from '../../shared/round/replay'
import { replayOf } from '../../shared/round/view'
import type { Context } from '../context'
import { listInView } from './rounds'

export function getHistory(
  { history, desktop }: Context,
  filter: HistoryFilter,
  sort: HistorySort,
  offset: number,
  limit: number,
): Promise<HistoryPage> {
  return history.page(filter, sort, { offset, limit }, desktop.progress('getHistory'))
}

/** An open round's replay, review or code would give its secret away. */
async function finishedRound({ history }: Context, roundId: string): Promise<Round> {
  const round = await history.round(roundId)
  if (isOpen(round)) throw new AppError('roundNotOver')
  return round
}

export const getReplay = async (context: Context, roundId: string) =>
  replayOf(await finishedRound(context, roundId))

export async function getReview(context: Context, roundId: string) {
  const round = await finishedRound(context, roundId)
  if (!GAMES[round.game].coach) throw new AppError('notInGame')
  return context.jobs.review(round, listInView(context, round.puzzle))
}

export async function getRoundCode(context: Context, roundId: string): Promise<string> {
  const { game, puzzle, rulesVersion } = await finishedRound(context, roundId)
  // A game that picks its own secrets keeps their clues, but not their category.
  const isPicked = GAMES[game].deals && puzzle.source !== 'friend' && (puzzle.clue ?? puzzle.picture)
  return makeCode({ ...puzzle, game, rulesVersion, fromPack: Boolean(puzzle.category ?? isPicked) })
}

export async function getPersonalBest({ history }: Context, playerId: string, game: GameId) {
  const { standings } = await history.overview()
  return standings.find((standing) => standing.playerId === playerId)?.bests[game] ?? NO_BEST
}
