import { useTimeout } from '@vueuse/core'

const LAUNCH_MS = 1000

/** Past rounds, the time zone and the voices are asked for after this: all are slow at first, and would delay the board. */
export const isLaunchOver = useTimeout(LAUNCH_MS)
