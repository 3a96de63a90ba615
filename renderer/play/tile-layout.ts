/** In tile widths. The style sheet of TileBoard.vue uses the same proportions. */
const ROW_HEIGHT = 1.36
const WORD_GAP = 0.55

export interface Room {
  width: number
  height: number
  largest: number
  /** Rather than shrink below this, a long word continues on the next row. */
  comfortable: number
}

/** Splits a length into the fewest near-equal parts of at most `most`. */
export function partLengths(length: number, most: number): number[] {
  const parts = Math.ceil(length / most)
  return Array.from({ length: parts }, (_, index) => Math.ceil((length - index) / parts))
}

function countRows(lengths: readonly number[], perRow: number): number {
  let rows = 1
  let used = -WORD_GAP
  for (const length of lengths) {
    if (used + WORD_GAP + length > perRow) {
      rows++
      used = length
    } else used += WORD_GAP + length
  }
  return rows
}

/** The largest tile with which words of these lengths fit, and how many tiles a row then holds. */
export function fitTiles(lengths: readonly number[], room: Room): { size: number; perRow: number } {
  const longest = Math.max(...lengths)
  // A pixel in hand for the browser's rounding.
  const width = room.width - 1
  const [widest = 1] = partLengths(longest, Math.max(1, Math.floor(width / room.comfortable)))
  for (let size = Math.floor(Math.min(room.largest, width / widest)); size > 4; size--) {
    const perRow = Math.floor(width / size)
    const rows = countRows(
      lengths.flatMap((length) => partLengths(length, perRow)),
      width / size,
    )
    if (rows * size * ROW_HEIGHT <= room.height) return { size, perRow }
  }
  return { size: 4, perRow: Math.max(1, longest) }
}

/** The height beyond which the tiles gain nothing. */
export function fullHeight(lengths: readonly number[], room: Omit<Room, 'height'>): number {
  const { size, perRow } = fitTiles(lengths, { ...room, height: Infinity })
  const parts = lengths.flatMap((length) => partLengths(length, perRow))
  return countRows(parts, (room.width - 1) / size) * size * ROW_HEIGHT
}
