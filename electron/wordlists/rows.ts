import { MAX_CANDIDATES } from './draft'
import { Unreadable, tooManyEntries } from './remarks'

/** A row of a text file or a sheet that is not blank. */
export interface Row {
  line: number
  cells: string[]
  /** It began with a quoted cell, so it is no heading and has no list marker. */
  isLiteral?: boolean
  /** The columns whose text the reader made from a date, number or truth value. */
  retyped?: number[]
}

export const MAX_CELLS = 4_000_000
/** Detection looks at no more than this many rows and columns. */
export const SAMPLE_ROWS = 200
export const MAX_COLUMNS = 100

export const isFilled = (cell: string | undefined): cell is string => /[^\s\p{Cc}\p{Cf}]/u.test(cell ?? '')
export const hasLetter = (cell: string | undefined): cell is string => /\p{L}/u.test(cell ?? '')
export const isCapitalised = (cell: string): boolean => /^\p{Lu}/u.test(cell.trimStart())
export const wordCount = (cell: string): number => cell.trim().split(/\s+/, 50).filter(hasLetter).length
export const share = <T>(items: T[], test: (item: T) => boolean): number =>
  items.length && items.filter(test).length / items.length

/** Gathers rows without their empty tails, and stops at the limits before memory fills. */
export class Rows {
  readonly list: Row[] = []
  private cells = 0

  add(row: Row): void {
    row.cells.length = row.cells.findLastIndex(isFilled) + 1
    if (row.cells.length === 0) return
    this.cells += row.cells.length
    if (this.cells > MAX_CELLS) throw new Unreadable('tooManyCells')
    if (this.list.push(row) > MAX_CANDIDATES) throw tooManyEntries()
  }
}
