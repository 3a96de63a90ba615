// Chooses how the text of a register is cut. The dashes and colons of lists are no separators here.
import { readCsvByLine } from '../rows/csv'
import type { Row } from '../rows/rows'
import type { Spacing } from './layouts'

/** These come before the comma, which also stands inside a name: "Okafor, Sam". */
const MARKS_OF_COLUMNS = ['\t', ';', '|']

const STARTS_WITH_NUMBER = /^\s*\d+[.)]/
const NEXT_NUMBER = /\s\d+[.)]\s+(?=\p{L})/gu

/** "1. Ann 2. Bo" becomes two lines. */
function oneNumberALine(text: string): string {
  const lines = text.split('\n')
  return lines
    .map((line) => (STARTS_WITH_NUMBER.test(line) ? line.replace(NEXT_NUMBER, '\n') : line))
    .join('\n')
}

export function rowsOfText(text: string): { rows: Row[]; spacing: Spacing } {
  const markOfColumns = MARKS_OF_COLUMNS.find((mark) => text.includes(mark))
  const rows = readCsvByLine(oneNumberALine(text), markOfColumns ?? ',')
  if (markOfColumns) return { rows, spacing: 'columns' }
  return { rows, spacing: text.includes(', ') ? 'typedCommas' : 'commas' }
}
