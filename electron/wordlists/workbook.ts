import { zipSync } from 'fflate'
import readExcelFile from 'read-excel-file/universal'
import { LIST_LIMITS } from '../../shared/lists/reading'
import { type Doubts, Unreadable, tooLarge } from './remarks'
import { MAX_CELLS, type Row, Rows } from './rows'
import { unpackXml } from './unzip'
import { localName, walkXml } from './xml'

export interface Sheet {
  name: string
  rows: Row[]
}

const MAX_SHEETS = 500

const damaged = (): Unreadable => new Unreadable('damagedFile', { format: 'xlsx' })

function refuseOtherArchives(zip: Buffer, names: string[]): void {
  if (names.includes('xl/workbook.xml')) return
  const mimetype = zip.toString('latin1', 0, 120)
  if (mimetype.includes('opendocument.spreadsheet') || names.includes('xl/_rels/workbook.bin.rels'))
    throw new Unreadable('otherSpreadsheet')
  const isDocument = mimetype.includes('opendocument.') || names.some((name) => /^(word|ppt)\//.test(name))
  throw new Unreadable(isDocument ? 'document' : 'notWordList')
}

const columnNumber = (letters: string): number =>
  Array.from(letters).reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0)

/**
 * How many cells read-excel-file will make for this part: it fills the whole rectangle up to the last
 * value. Also tells of the failed formulas, which it reads as empty cells.
 */
function survey(xml: string, doubts: Doubts): number {
  const extent = { rows: 0, filledRows: 0, columns: 0 }
  let cell = { address: '', column: 0, isError: false, parts: [] as string[] }
  let [rowCount, sheetCount] = [0, 0]

  walkXml(xml, {
    open(path, attributes) {
      const name = path.at(-1)
      if (name === 'sheet' && ++sheetCount > MAX_SHEETS) throw new Unreadable('tooManyCells')
      if (name === 'f' || name === 'v' || name === 'is') cell.parts.push(name)
      if (name !== 'row' && name !== 'c') return
      const address = Object.entries(attributes).findLast(([key]) => localName(key) === 'r')?.[1] ?? ''
      const [isValid, letters = '', digits = ''] = /^([A-Z]{0,9})(\d{0,15})$/.exec(address) ?? []
      if (isValid === undefined) throw damaged()
      if (name === 'row') rowCount++
      extent.rows = Math.max(extent.rows, rowCount, Number(digits))
      cell = { address, column: columnNumber(letters), isError: attributes.t === 'e', parts: [] }
    },
    close(path) {
      if (path.at(-1) !== 'c') return
      if (cell.isError || cell.parts.join() === 'f') doubts.add('formulaError', { cell: cell.address })
      if (cell.parts.every((part) => part === 'f')) return
      extent.filledRows = extent.rows
      extent.columns = Math.max(extent.columns, cell.column)
    },
    error: damaged,
  })
  return extent.rows + extent.filledRows * extent.columns
}

function cellText(value: unknown): string {
  const zeros = /T00:00:00.000Z|:00.000Z|\.\d+Z/
  if (value instanceof Date) return value.toISOString().replace(zeros, '').replace('T', ' ')
  // Fifteen digits are all that a spreadsheet shows: 0.1 + 0.2 is 0.3.
  return typeof value === 'number' ? String(Number(value.toPrecision(15))) : String(value ?? '')
}

async function parse(zip: Buffer, doubts: Doubts): Promise<Sheet[]> {
  const parts = unpackXml(zip)
  refuseOtherArchives(zip, Object.keys(parts))
  let cells = 0
  for (const [name, part] of Object.entries(parts)) {
    if (name === 'xl/workbook.xml' || part.includes('sheetData')) cells += survey(part.toString(), doubts)
    if (cells > MAX_CELLS) throw new Unreadable('tooManyCells')
  }

  // Packed again, so that the library sees only what was measured.
  const sheets = await readExcelFile(new Blob([zipSync(parts, { level: 0 })]), { trim: false })
  let characters = 0
  return sheets.map(({ sheet, data }) => {
    const rows = new Rows()
    data.forEach((values, index) => {
      const texts = values.map(cellText)
      // Many cells can share one long text.
      for (const text of texts) characters += text.length
      if (characters > 2 * LIST_LIMITS.bytes) throw tooLarge()
      const retyped = values.flatMap((value, column) => (typeof (value ?? '') === 'string' ? [] : column))
      rows.add({ line: index + 1, cells: texts, retyped })
    })
    return { name: sheet, rows: rows.list }
  })
}

/** Every sheet of an xlsx file, as text. */
export const readWorkbook = (zip: Buffer, doubts: Doubts): Promise<Sheet[]> =>
  parse(zip, doubts).catch((error) => Promise.reject(error instanceof Unreadable ? error : damaged()))
