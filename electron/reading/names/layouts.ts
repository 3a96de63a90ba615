// Without a header, the shape of a register tells what its cells are.
import type { Names } from '../../../shared/players/names'
import type { Layout } from '../../../shared/players/register'
import { share } from '../cells/sample'
import { fromFirstAndLast, fromOneCell, mayBeName } from './person'

/** What stood between the cells: a mark of columns, or commas, after which people put a space and programs do not. */
export type Spacing = 'columns' | 'commas' | 'typedCommas'

/** Such as M and F, or the class: "3B", "Y4". An empty cell counts too. */
const CODE = /^([FMW]|\d+\s?\p{L}{1,2}|\p{Lu}\d+)?$/u
const FULL_STOP_AFTER_NAME = /(?<=\p{L}{2})\.$/u
const WORD_FOR_AND = /(?:^| )(?:and|&|und|et|и|ve|και) /

/** Without numbers, dates and addresses, and without the columns that hold only codes. */
export function nameCells(table: string[][]): string[][] {
  const isCode = (cell?: string): boolean => cell !== undefined && CODE.test(cell)
  const holdsCodes = (table[0] ?? []).map(
    (_, at) => table.length > 2 && table.every((cells) => isCode(cells[at])),
  )
  return table.map((cells) => cells.filter((cell, at) => mayBeName(cell) && !holdsCodes[at]))
}

export function likelyLayout(table: string[][], spacing: Spacing): Layout {
  const areFullNames = share(table, (cells) => cells.every((cell) => cell.includes(' '))) > 0.8
  if (table.length === 1 || areFullNames) return 'each'

  const arePairs = share(table, (cells) => cells.length === 2) >= 0.6
  const areColumns = spacing === 'columns' && table.every((cells) => cells.length > 1)
  if (!arePairs && !areColumns) return 'each'

  if (share(table, ([first = '']) => first.includes(',')) > 0.5) return 'firstOnly'
  return spacing === 'typedCommas' ? 'lastFirst' : 'firstLast'
}

/** The last cell of "Ann, Bo and Cy." holds two names. */
function withLastSplit(cells: string[]): string[] {
  const last = cells.at(-1)
  if (last === undefined || cells.length === 1) return cells
  return [...cells.slice(0, -1), ...last.replace(FULL_STOP_AFTER_NAME, '').split(WORD_FOR_AND)]
}

export const NAMES_IN_ROW: Record<Layout, (cells: string[]) => Names[]> = {
  firstLast: ([first, last]) => [last ? fromFirstAndLast(first, last) : fromOneCell(first)],
  lastFirst: ([last, first]) => [first ? fromFirstAndLast(first, last) : fromOneCell(last)],
  firstOnly: ([first]) => [fromOneCell(first)],
  each: (cells) => withLastSplit(cells).map(fromOneCell),
}
