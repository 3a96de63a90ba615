import { useIntervalFn, useTimeout } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { takesFrom, type GameId } from '../../shared/games'
import { localDay } from '../../shared/round/daily'
import { api, timeZone } from '../api'
import { useRound } from '../play/useRound'
import { useSession } from '../state/useSession'
import { useLoaded } from '../ui/composables'

/** The answer needs the newest rounds, which the launch does not wait for. */
const AFTER_LAUNCH_MS = 1000

/**
 * Gives the time zone anew when it or the day changes. Polled,
 * because midnight, waking from sleep and travel change them without an event.
 */
export function useCalendar() {
  const read = () => `${new Date().toDateString()} ${new Date().getTimezoneOffset()}`
  const calendar = shallowRef(read())
  useIntervalFn(() => (calendar.value = read()), 5000)
  return {
    timeZone(): string {
      void calendar.value
      return timeZone()
    },
  }
}

/** Whether today's daily puzzle of a game is still to be started. */
export function useDailyWaiting(game: () => GameId) {
  const session = useSession()
  const round = useRound()
  const calendar = useCalendar()
  const isReady = useTimeout(AFTER_LAUNCH_MS)
  const playerId = computed(() => session.data.playerId)
  const series = computed(() => `${playerId.value} ${game()} ${session.data.preferences.language}`)
  const dayInView = computed(() => round.view?.day)
  const waiting = useLoaded(
    async () => {
      if (!isReady.value || !takesFrom(game(), 'daily')) return undefined
      const asked = series.value
      const inView = dayInView.value
      const zone = calendar.timeZone()
      if (inView && inView === localDay(new Date(), zone)) return undefined
      return (await api.hasPlayedDaily(playerId.value, game(), zone)) ? undefined : asked
    },
    // Opening the daily puzzle reports whatever is wrong.
    () => undefined,
  )
  return computed(() => waiting.value === series.value)
}
