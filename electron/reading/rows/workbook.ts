import { zipSync } from 'fflate'
import readExcelFile from 'read-excel-file/universal'
import { LIST_LIMITS } from '../../../shared/lists/reading'
import { damaged, tooLarge, unreadable } from './refusals'
import type { Doubts } from './remarks'
import { MAX_CELLS, type Row, Rows } from './rows'
import { surveySheet } from './survey-sheet'
import { unpackXml } from './unzip'

export interface Sheet {
  name: string
  rows: Row[]
}

type Parts = Record<string, Buffer>

const WORKBOOK_PART = 'xl/workbook.xml'
/** Many cells can share one long text, so a small file can hold many characters. */
const MAX_CHARACTERS = 2 * LIST_LIMITS.bytes
/** Midnight, no seconds, or fractions of a second. */
const NEEDLESS_END_OF_TIME = /T00:00:00.000Z|:00.000Z|\.\d+Z/

function refuseOtherArchives(zip: Buffer, names: string[]): void {
  if (names.includes(WORKBOOK_PART)) return
  const mimetype = zip.toString('latin1', 0, 120)
  if (mimetype.includes('opendocument.spreadsheet') || names.includes('xl/_rels/workbook.bin.rels')) {
    throw unreadable('otherSpreadsheet')
  }
  const isOfficePart = (name: string): boolean => name.startsWith('word/') || name.startsWith('ppt/')
  const isDocument = mimetype.includes('opendocument.') || names.some(isOfficePart)
  throw unreadable(isDocument ? 'document' : 'notWordList')
}

function refuseTooManyCells(parts: Parts, doubts: Doubts): void {
  let cells = 0
  for (const [name, part] of Object.entries(parts)) {
    if (name === WORKBOOK_PART || part.includes('sheetData')) cells += surveySheet(part.toString(), doubts)
    if (cells > MAX_CELLS) throw unreadable('tooManyCells')
  }
}

async function parse(parts: Parts) {
  // Packed again, so that the library sees only what was measured.
  const measured = new Blob([zipSync(parts, { level: 0 })])
  try {
    return await readExcelFile(measured, { trim: false })
  } catch {
    // The library refuses the file. It has no one class for that: a broken part can end in any kind of error.
    throw damaged('xlsx')
  }
}

function textOf(value: unknown): string {
  if (value instanceof Date) {
    if (Number.isNaN(value.getTime())) throw damaged('xlsx')
    return value.toISOString().replace(NEEDLESS_END_OF_TIME, '').replace('T', ' ')
  }
  // Fifteen digits are all that a spreadsheet shows: 0.1 + 0.2 is 0.3.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)))
  return String(value ?? '')
}

const isRetyped = (value: unknown): boolean => typeof (value ?? '') !== 'string'

/** Every sheet of an xlsx file, as text. */
export async function readWorkbook(zip: Buffer, doubts: Doubts): Promise<Sheet[]> {
  const parts = unpackXml(zip)
  refuseOtherArchives(zip, Object.keys(parts))
  refuseTooManyCells(parts, doubts)

  const sheets: Sheet[] = []
  let characters = 0
  for (const { sheet: name, data } of await parse(parts)) {
    // Whatever its types say, the library gives no data for a sheet whose part it does not find.
    if (!data) throw damaged('xlsx')
    const rows = new Rows()
    data.forEach((values, index) => {
      const cells = values.map(textOf)
      for (const cell of cells) characters += cell.length
      if (characters > MAX_CHARACTERS) throw tooLarge()
      const retyped = values.flatMap((value, column) => (isRetyped(value) ? column : []))
      rows.add({ line: index + 1, cells, retyped })
    })
    sheets.push({ name, rows: rows.list })
  }
  return sheets
}
