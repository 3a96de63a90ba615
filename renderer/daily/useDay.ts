import { useIntervalFn } from '@vueuse/core'
import { shallowRef } from 'vue'
import { timeZone } from '../api'

/**
 * Gives the time zone anew when it or the day changes. Polled,
 * because midnight, waking from sleep and travel change them without an event.
 */
export function useDay() {
  const read = () => `${new Date().toDateString()} ${new Date().getTimezoneOffset()}`
  const day = shallowRef(read())
  useIntervalFn(() => (day.value = read()), 5000)
  return {
    timeZone(): string {
      void day.value
      return timeZone()
    },
  }
}
