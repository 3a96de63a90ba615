import { defineStore } from 'pinia'
import { computed, reactive, shallowRef, watchEffect } from 'vue'
import type { RoundResult } from '../../shared/choices'
import type { GameId } from '../../shared/games'
import type { HistoryFilter, HistorySort } from '../../shared/history/query'
import { useSession } from '../state/useSession'
import { isDay, startOf } from './day-range'

/** History's filters and order, which outlast a visit to another tab. */
export const useHistoryQuery = defineStore('historyQuery', () => {
  const session = useSession()
  const form = reactive({
    search: '',
    playerId: '',
    game: '' as GameId | '',
    result: '' as RoundResult | '',
    from: '',
    to: '',
  })
  const sort = shallowRef<HistorySort>({ key: 'endedAt', descending: true })

  watchEffect(() => {
    if (!session.data.players.some(({ id }) => id === form.playerId)) form.playerId = ''
  })

  const filter = computed((): HistoryFilter => ({
    search: form.search.trim() || undefined,
    playerId: form.playerId || undefined,
    game: form.game || undefined,
    result: form.result || undefined,
    from: isDay(form.from) ? startOf(form.from) : undefined,
    until: isDay(form.to) ? startOf(form.to, 1) : undefined,
  }))
  return { form, sort, filter }
})
