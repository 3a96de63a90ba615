import type { GameId } from '../../shared/games'
import { useRound } from '../play/useRound'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'

/** Gives a function that starts a deck in a game, for the current player or another. */
export function useDeck() {
  const session = useSession()
  const screen = useScreen()
  const round = useRound()
  return (game: GameId, deck: string, playerId = session.data.playerId) =>
    screen.attempt(async () => {
      if (playerId !== session.data.playerId) await round.switchPlayer(playerId)
      const decks = { ...session.data.preferences.decks, [game]: deck }
      await round.start({ kind: 'deal', choice: { decks } }, game)
    })
}
