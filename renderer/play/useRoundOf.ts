import { computed } from 'vue'
import type { GameId } from '../../shared/games'
import { useSession } from '../state/useSession'
import { useRound } from './useRound'

/** The round in view, once it is that of this game and player. */
export function useRoundOf(gameId: () => GameId) {
  const session = useSession()
  const game = useRound()
  const round = computed(() =>
    game.view?.game === gameId() && (game.view.match || game.view.playerId === session.data.playerId)
      ? game.view
      : undefined,
  )
  return { round, isOver: computed(() => round.value !== undefined && round.value.status !== 'open') }
}
