import Papa from 'papaparse'
import type { Doubts } from './remarks'
import { type Row, Rows } from './rows'

const ESCAPED_FORMULA = /^'(?='*[=+\-@＝＋－＠])/

/** `source` has `\n` line ends, so without a delimiter each line is one cell, which may be quoted. */
export function readCsv(source: string, delimiter = '\r\r', doubts?: Doubts): Row[] {
  // People type a space before an opening quote; to CSV, that makes the quote a part of the text.
  const padded = new RegExp(`(?<![^${delimiter}\\n]) *("[^"]*(?:""[^"]*)*")(?= *(?![^${delimiter}\\n]))`, 'g')
  const text = source.includes(' "') ? source.replace(padded, '$1') : source
  const config = { delimiter, newline: '\n', fastMode: false } as const
  const rows = new Rows()
  let [line, start] = [1, 0]
  const add = (cells: string[], isQuoted: boolean): void =>
    rows.add({ line, cells: cells.map((cell) => cell.replace(ESCAPED_FORMULA, '')), isQuoted })

  /** A broken quote swallows the lines after it, so they are read again one by one. */
  function addAlone(raw: string): void {
    const { data, errors } = Papa.parse<string[]>(raw, config)
    if (errors.length === 0) return add(data[0] ?? [], raw.startsWith('"'))
    // "Hello," she said: quotes that pair up are part of the text.
    const isUnclosed = raw.split('"').length % 2 === 0
    if (isUnclosed) doubts?.add('unclosedQuote', { line })
    const cells = raw.split(delimiter)
    add(isUnclosed ? cells.map((cell) => cell.replace(/^"|"$/g, '')) : cells, false)
  }

  function step({ data, errors, meta }: Papa.ParseStepResult<string[]>): void {
    const raw = text.slice(start, (start = meta.cursor)).replace(/\n$/, '')
    if (errors.length === 0) add(data, raw.startsWith('"'))
    if (errors.length === 0 && /\S *\n\s*[^\s"]/.test(raw)) doubts?.add('linesJoined', { line })
    for (const part of raw.split('\n')) {
      if (errors.length > 0 && part) addAlone(part)
      line++
    }
  }
  Papa.parse<string[]>(text, { ...config, step })
  return rows.list
}
