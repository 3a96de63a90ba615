import { watch } from 'vue'
import { levelsBeside, TAB_OF } from '../../shared/choices'
import { api } from '../api'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'

/** A tab that has several games remembers, for each player, which one they chose. */
export function useTabLevels(): void {
  const session = useSession()
  const screen = useScreen()

  watch(
    () => session.loaded?.playerId,
    (_, before) => {
      if (before && screen.game && levelsBeside(screen.game).length > 1) screen.tab = TAB_OF[screen.game]
    },
    { flush: 'sync' },
  )
  watch(
    () => screen.game,
    (shown) => {
      if (!shown || levelsBeside(shown).length === 1) return
      const { playerId, preferences, game: last } = session.data
      const remembered = preferences.tabGames?.[screen.tab] ?? screen.tab
      const wouldReopenOnOther = last !== shown && levelsBeside(shown).includes(last)
      // A full disk is reported by the move that follows.
      if (shown !== remembered || wouldReopenOnOther) api.chooseGame(playerId, shown).catch(() => undefined)
    },
    { flush: 'sync' },
  )
}
