import { type ReadOptions, SEPARATORS } from '../../shared/lists/reading'
import type { Draft } from './draft'
import { type Doubts, Unreadable } from './remarks'
import { detectSeparator, possibleSplit } from './separator'
import { DELIMITERS, splitText } from './split'
import { readTable } from './table'

const EXCEL_SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*$/im
// What a chat or a terminal wraps around a list: code fences, the rule of a Markdown table, colours.
// eslint-disable-next-line no-control-regex
const WRAPPING = /^(?:```\w{0,20}|\|?[ :]{0,2}-{3}[-:| ]{0,500}\|[-:| ]{0,100})$|\x1b\[[\d;]{0,20}m/gm
const HISTORY_COLUMNS = ['player', 'game', 'secret', 'result', 'guesses']

/** Plain text, CSV and TSV. `source` has `\n` line ends. */
export function readText(source: string, given: ReadOptions, doubts: Doubts): Draft {
  const hint = EXCEL_SEPARATOR_LINE.exec(source.slice(0, 200))
  const hinted = hint?.index === 0 ? SEPARATORS.find((name) => DELIMITERS[name] === hint[1]) : undefined
  const text = source.slice(hinted ? hint?.[0].length : 0).replace(WRAPPING, '')

  const firstLine = (text.slice(0, 500).trim().split('\n')[0] ?? '').split(/[,;\t"]+/)
  if (HISTORY_COLUMNS.every((name) => firstLine.includes(name))) throw new Unreadable('historyExport')

  const separator = given.separator ?? hinted ?? detectSeparator(text)
  const rows = splitText(text, separator, doubts)
  const table = readTable(rows, given, doubts, separator)

  if (separator === 'line' && !given.separator) {
    const quoted = new Set(rows.filter((row) => row.isLiteral).map((row) => row.line))
    for (const { line, text: whole, isHeading } of table.candidates) {
      const mark = !isHeading && !quoted.has(line) && possibleSplit(whole, rows.length === 1)
      if (mark) doubts.add('notSplit', { line, mark })
    }
  }
  return { ...table, format: 'text', options: { separator, ...table.options }, sheets: [] }
}
