// A look at a workbook's XML before the library reads it.
import { damaged, unreadable } from './refusals'
import type { Doubts } from './remarks'
import { localName, walkXml } from './xml'

const MAX_SHEETS = 500
/** "B12" for a cell, "12" for a row, and nothing for either if it just follows the last. */
const ADDRESS = /^([A-Z]{0,9})(\d{0,15})$/

const FORMULA = 'f'
const CELL_CONTENTS = [FORMULA, 'v', 'is']

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0)
}

function positionOf(attributes: Record<string, string>) {
  const address = Object.entries(attributes).findLast(([key]) => localName(key) === 'r')?.[1] ?? ''
  const match = ADDRESS.exec(address)
  if (!match) throw damaged('xlsx')
  const [, letters = '', digits = ''] = match
  return { address, column: columnNumber(letters), row: Number(digits) }
}

/**
 * How many cells read-excel-file will make for this part: it fills the whole rectangle up to the last
 * value. Also tells of the failed formulas, which it reads as empty cells.
 */
export function surveySheet(xml: string, doubts: Doubts): number {
  const extent = { rows: 0, filledRows: 0, columns: 0 }
  let cell = { address: '', column: 0, isError: false, contents: [] as string[] }
  let rowCount = 0
  let sheetCount = 0

  function open(path: readonly string[], attributes: Record<string, string>): void {
    const name = path.at(-1) ?? ''
    if (name === 'sheet') sheetCount++
    if (sheetCount > MAX_SHEETS) throw unreadable('tooManyCells')
    if (CELL_CONTENTS.includes(name)) cell.contents.push(name)
    if (name !== 'row' && name !== 'c') return

    const { address, column, row } = positionOf(attributes)
    if (name === 'row') rowCount++
    extent.rows = Math.max(extent.rows, rowCount, row)
    cell = { address, column, isError: attributes.t === 'e', contents: [] }
  }

  function close(path: readonly string[]): void {
    if (path.at(-1) !== 'c') return
    const lacksResult = cell.contents.length === 1 && cell.contents[0] === FORMULA
    if (cell.isError || lacksResult) doubts.add('formulaError', { cell: cell.address })
    if (cell.contents.every((content) => content === FORMULA)) return
    extent.filledRows = extent.rows
    extent.columns = Math.max(extent.columns, cell.column)
  }

  walkXml(xml, { open, close, refusal: () => damaged('xlsx') })
  return extent.rows + extent.filledRows * extent.columns
}
