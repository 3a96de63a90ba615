import Papa from 'papaparse'
import type { Doubts } from './remarks'
import { type Row, Rows } from './rows'

/** Line ends are `\n` by now, so this is in no text. */
const NEVER = '\r\r'
const ESCAPED_FORMULA = /^'(?='*[=+\-@＝＋－＠])/

/** People type a space before an opening quote; to CSV, that makes the quote a part of the text. */
function withoutPadding(text: string, delimiter: string): string {
  if (!text.includes(' "')) return text
  const edge = `[${delimiter}\\n]`
  return text.replace(new RegExp(`(?<=^|${edge}) *("[^"]*(?:""[^"]*)*")(?= *(?:${edge}|$))`, 'g'), '$1')
}

/** Without a delimiter, each line is one cell, which may be quoted. `source` has `\n` line ends. */
export function readCsv(source: string, delimiter = NEVER, doubts?: Doubts): Row[] {
  const text = withoutPadding(source.trimEnd(), delimiter)
  const config = { delimiter, newline: '\n', fastMode: false } as const
  const rows = new Rows()
  let line = 1
  let start = 0

  const add = (raw: string, cells: string[]): void =>
    rows.add({
      line,
      cells: cells.map((cell) => cell.replace(ESCAPED_FORMULA, '')),
      isLiteral: raw[0] === '"',
    })

  /** A broken quote swallows the lines after it, so they are read again one by one. */
  function addAlone(raw: string): void {
    const { data, errors } = Papa.parse<string[]>(raw, config)
    if (errors.length === 0) return add(raw, data[0] ?? [])
    const cells = raw.split(delimiter)
    // "Hello," she said: quotes that pair up are part of the text.
    if (raw.split('"').length % 2 === 1) return add('', cells)
    doubts?.add('unclosedQuote', { line })
    add(
      '',
      cells.map((cell) => cell.replace(/^"|"$/g, '')),
    )
  }

  Papa.parse<string[]>(text, {
    ...config,
    step({ data, errors, meta }) {
      const lines = text.slice(start, meta.cursor).replace(/\n$/, '').split('\n')
      start = meta.cursor
      if (errors.length === 0) {
        if (data.some((cell) => cell.trim().includes('\n'))) doubts?.add('linesJoined', { line })
        add(lines[0] ?? '', data)
      }
      for (const raw of lines) {
        if (errors.length > 0 && raw) addAlone(raw)
        line++
      }
    },
  })
  return rows.list
}
