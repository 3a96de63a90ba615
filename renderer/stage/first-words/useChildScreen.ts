import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { GAME_IDS } from '../../../shared/choices'
import { useRound } from '../../play/useRound'
import { useScreen } from '../../state/useScreen'

/** In First words, whatever opens a dialog of text is put away until an adult asks for it. */
export const useChildScreen = defineStore('child-screen', () => {
  const screen = useScreen()
  const play = useRound()

  const isAtGame = () =>
    GAME_IDS.some((id) => id === (screen.place === 'album' ? screen.album?.from : screen.place))
  /** It stays so in the album that the child opens from it. A match has someone who runs it. */
  const round = computed(() =>
    isAtGame() && play.view?.firstWords && !play.view.match ? play.view : undefined,
  )
  const showsAll = shallowRef(false)
  watch(
    () => round.value?.id,
    () => (showsAll.value = false),
  )

  return { round, showsAll, isBare: computed(() => round.value !== undefined && !showsAll.value) }
})
