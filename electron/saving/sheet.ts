import { stringify } from 'csv-stringify/sync'
import { AppError } from '../../shared/errors'
import type { Context } from '../context'
import { streamDurably, type Chunks } from '../store/durable'
import type { Sheet } from '../worker/workbook'

/** Excel's own limits, less the header, and the most cells that the workbook's writer holds in memory. */
const WORKBOOK_LIMITS = { rows: 1_048_575, columns: 16_384, cells: 6_000_000 }

export const fitsWorkbook = (rows: number, columns: number): boolean =>
  rows <= WORKBOOK_LIMITS.rows &&
  columns <= WORKBOOK_LIMITS.columns &&
  rows * columns <= WORKBOOK_LIMITS.cells

/** Call it before making the rows. A CSV file has no limit. */
export function checkWorkbookSize(rows: number, columns: number): void {
  if (!fitsWorkbook(rows, columns)) throw new AppError('sheetTooLarge', { rows, columns })
}

export function* inBatches<T>(items: readonly T[]): Generator<T[]> {
  for (let start = 0; start < items.length; start += 1000) yield items.slice(start, start + 1000)
}

/** Excel needs the BOM to read UTF-8, and would run a cell that starts with `=` as a formula. */
function* csvChunks({ columns, rows }: Sheet): Chunks {
  const options = { escape_formulas: true, record_delimiter: '\r\n', quoted_match: /[;\t\r\n]/ }
  yield `\ufeff${stringify([columns], options)}`
  for (const batch of inBatches(rows)) yield stringify(batch, options)
}

/** A spreadsheet's dates have no time zone, and the writer takes them as UTC: this one reads as the clock here did. */
export function localDateCell(time: string): Date {
  const date = new Date(time)
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000)
}

export async function writeSheet(
  { jobs }: Context,
  path: string,
  format: 'csv' | 'xlsx',
  sheet: Sheet,
): Promise<void> {
  await streamDurably(path, format === 'csv' ? csvChunks(sheet) : [await jobs.workbook(sheet)])
}
