// The rounds on the boards: one for each player and game, and those of the matches.
import { AppError } from '../../shared/errors'
import type { GameId } from '../../shared/games'
import type { Round } from '../../shared/records'
import { playerOf } from '../../shared/round/player'
import type { Context } from '../context'

export function roundInView({ store }: Context, playerId: string, game: GameId): Round | undefined {
  return store.state.current.find((round) => round.game === game && playerOf(round) === playerId)
}

export function roundInViewWithId({ store }: Context, roundId: string): Round {
  const round = store.state.current.find(({ id }) => id === roundId)
  if (!round) throw new AppError('noRound')
  return round
}
