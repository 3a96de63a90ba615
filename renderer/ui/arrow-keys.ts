// How the arrow keys move among controls that belong together.
import { computed, shallowRef } from 'vue'

/**
 * A `column` leaves Left, Right, Home and End to a text field in it. A `ring` is a row whose ends meet.
 * A `grid` is read like text, and Up and Down go by what is on screen.
 */
type Arrangement = 'column' | 'ring' | 'grid'

type Box = Pick<HTMLElement, 'offsetLeft' | 'offsetTop' | 'offsetWidth' | 'offsetHeight'>

const ALONG_ROW: Partial<Record<string, 1 | -1>> = { ArrowLeft: -1, ArrowRight: 1 }
const ALONG_COLUMN: Partial<Record<string, 1 | -1>> = { ArrowUp: -1, ArrowDown: 1 }

/** 1 for the arrow that points on in reading order, and -1 for the one that points back. */
export function stepAlongRow({ key }: KeyboardEvent, direction = 'ltr'): number | undefined {
  const step = ALONG_ROW[key]
  return step && (direction === 'rtl' ? -step : step)
}

/** The nearest box in the row below (1) or above (-1). Rows may be centred, of any length, or wrapped. */
export function inNextRow<T extends Box>(boxes: readonly T[], from: Box, step: 1 | -1): T | undefined {
  const middle = (box: Box) => box.offsetLeft + box.offsetWidth / 2
  const sideways = (box: Box) => middle(box) - middle(from)
  const onwards = (box: Box) => step * (box.offsetTop - from.offsetTop)
  // Offsets are whole pixels. A tie goes right on the way down and left on the way up, so that one undoes the other.
  const distance = (box: Box) => Math.abs(sideways(box) - step * 2)
  return boxes
    .filter((box) => onwards(box) > from.offsetHeight / 2)
    .sort((a, b) => onwards(a) - onwards(b) || distance(a) - distance(b))[0]
}

function destination(event: KeyboardEvent, group: Element, arrangement: Arrangement, selector: string) {
  const stops = [...group.querySelectorAll<HTMLElement>(selector)]
  const at = stops.findIndex((stop) => stop === event.target)
  const down = ALONG_COLUMN[event.key]
  if (arrangement === 'column') return down && stops[at + down]
  if (event.key === 'Home') return stops[0]
  if (event.key === 'End') return stops.at(-1)
  if (down) return arrangement === 'grid' && stops[at] ? inNextRow(stops, stops[at], down) : undefined
  const step = stepAlongRow(event, getComputedStyle(group).direction)
  if (!step) return undefined
  return arrangement === 'ring' ? stops.at((at + step) % stops.length) : stops[at + step]
}

/** For the `keydown` of the element around the controls. Gives the control that took the focus, if one did. */
export function moveFocus(
  event: KeyboardEvent,
  arrangement: Arrangement,
  selector = 'button',
): HTMLElement | undefined {
  if (!(event.currentTarget instanceof Element)) return undefined
  const next = destination(event, event.currentTarget, arrangement, selector)
  // At the end of a column too, or the key would scroll it.
  if (next || (arrangement === 'column' && ALONG_COLUMN[event.key])) event.preventDefault()
  next?.focus()
  return next
}

/** Makes a group one stop for Tab: the control that last had the focus, or else the first. */
export function useTabStop(names: () => readonly string[]) {
  const visited = shallowRef<string>()
  const tabStop = computed(() => names().find((name) => name === visited.value) ?? names()[0])
  return {
    tabIndexOf: (name: string): number => (name === tabStop.value ? 0 : -1),
    visit(name: string): void {
      visited.value = name
    },
  }
}
