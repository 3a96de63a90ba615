import type { Rectangle } from 'electron'

export const MIN_SIZE = { width: 800, height: 600 }
const FIRST_SIZE = { width: 1080, height: 760 }

const clamp = (value: number, low: number, high: number): number =>
  Math.round(Math.max(low, Math.min(value, high)))

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(0, width) * Math.max(0, height)
}

/** The remembered bounds, moved wholly onto the screen that holds most of them, or centred on the primary one. */
export function placeWindow(
  saved: Rectangle | undefined,
  primary: Rectangle,
  screens: readonly Rectangle[],
): Rectangle {
  const [holder] = saved
    ? screens.filter((area) => overlap(area, saved) > 0).sort((a, b) => overlap(b, saved) - overlap(a, saved))
    : []
  const area = holder ?? primary
  const width = clamp((saved ?? FIRST_SIZE).width, MIN_SIZE.width, area.width)
  const height = clamp((saved ?? FIRST_SIZE).height, MIN_SIZE.height, area.height)
  const centred = { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) / 2 }
  const { x, y } = holder && saved ? saved : centred
  return {
    width,
    height,
    x: clamp(x, area.x, area.x + area.width - width),
    y: clamp(y, area.y, area.y + area.height - height),
  }
}
