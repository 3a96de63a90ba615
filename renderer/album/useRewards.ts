import { promiseTimeout } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import type { Rewards } from '../../shared/album/album'
import type { RoundView } from '../../shared/round/view'
import { api } from '../api'
import { AFTER_BOARD_MS, useRound } from '../play/useRound'

/** What the round in view has brought. It is asked as the round is won, and not for one that was won before. */
export const useRewards = defineStore('rewards', () => {
  const play = useRound()
  const latest = shallowRef<Rewards & { roundId: string }>()

  watch(
    () => play.view,
    async (round, before) => {
      if (round?.status !== 'won' || before?.id !== round.id || before.status !== 'open') return
      await promiseTimeout(AFTER_BOARD_MS)
      if (play.view?.id !== round.id) return
      // The album has it either way, and reports whatever is wrong.
      const rewards = await api.getRewards(round.id).catch(() => undefined)
      if (rewards && play.view?.id === round.id) latest.value = { ...rewards, roundId: round.id }
    },
    { flush: 'sync' },
  )

  return {
    of: ({ id }: RoundView): Rewards | undefined => (latest.value?.roundId === id ? latest.value : undefined),
  }
})
