// Questions about a row and those around it.
import { withoutMarker } from '../cells/markers'
import { share } from '../cells/sample'
import { firstPart, hasLetter, isCapitalised } from '../cells/text'
import { filled, firstCell, isEntry, type Row } from '../rows/rows'

const BEFORE_BRACKET = /\s\(/

export const isLone = (row: Row): boolean => filled(row).length === 1

/** Whether it has a number or a bullet. */
export function isListed(row?: Row): boolean {
  const first = firstCell(row)
  return !row?.isQuoted && withoutMarker(first) !== first.trimStart()
}

/** The word that the row would give, without a remark in brackets. */
export const wordOf = (row: Row): string =>
  firstPart(withoutMarker(row.cells.find(hasLetter) ?? ''), BEFORE_BRACKET)

export const haveFewCapitals = (cells: string[]): boolean =>
  cells.length > 1 && share(cells, isCapitalised) < 0.35

export function opensBlock(rows: Row[], at: number): boolean {
  return !isEntry(rows[at - 1]) || Boolean(rows[at]?.isApart)
}

/** The first few, up to a row that is no entry. */
export function entriesBelow(rows: Row[], at: number): Row[] {
  const next = rows.slice(at + 1, at + 20)
  const end = next.findIndex((row) => !isEntry(row))
  return end < 0 ? next : next.slice(0, end)
}
