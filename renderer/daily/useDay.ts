import { useIntervalFn } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { timeZone } from '../api'

/**
 * The local date and the time zone, anew when either changes. Polled, because midnight, waking from sleep and
 * travel come without an event.
 */
export function useDay() {
  const read = () => `${new Date().toDateString()} ${new Date().getTimezoneOffset()}`
  const date = shallowRef(read())
  useIntervalFn(() => (date.value = read()), 5000)
  return computed(() => ({ date: date.value, timeZone: timeZone() }))
}
