import { stringify } from 'csv-stringify/sync'
import type { Chunks } from '../store/durable'

export type Row = (string | number)[]

export interface Table {
  columns: string[]
  rows: Row[]
}

export function* inBatches<T>(items: readonly T[]): Generator<T[]> {
  for (let start = 0; start < items.length; start += 1000) yield items.slice(start, start + 1000)
}

/** Excel needs the BOM to read UTF-8, and would run a cell that starts with `=` as a formula. */
export function* csvChunks({ columns, rows }: Table): Chunks {
  const options = { escape_formulas: true, record_delimiter: '\r\n', quoted_match: /[;\t\r\n]/ }
  yield `\ufeff${stringify([columns], options)}`
  for (const batch of inBatches(rows)) yield stringify(batch, options)
}
