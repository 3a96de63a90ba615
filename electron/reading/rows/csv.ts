// Cuts text with `\n` line ends into cells.
import Papa from 'papaparse'
import { isFilled } from '../cells/text'
import type { Doubts } from './remarks'
import { type Row, Rows } from './rows'

/** It is in no such text, so each line is one cell, which may be quoted. */
const NO_DELIMITER = '\r\r'

const ESCAPE_OF_FORMULA = /^'(?='*[=+\-@＝＋－＠])/
const QUOTE_AT_EITHER_END = /^"|"$/g
const TEXT_ON_TWO_LINES = /\S *\n\s*[^\s"]/

const configFor = (delimiter: string) => ({ delimiter, newline: '\n', fastMode: false }) as const

const unescaped = (cells: string[]): string[] => cells.map((cell) => cell.replace(ESCAPE_OF_FORMULA, ''))

/** People type a space before an opening quote; to CSV, that makes the quote a part of the text. */
function withoutPadding(text: string, delimiter: string): string {
  if (!text.includes(' "')) return text
  const inCell = `[^${delimiter}\\n]`
  const paddedQuotedCell = new RegExp(`(?<!${inCell}) *("[^"]*(?:""[^"]*)*")(?= *(?!${inCell}))`, 'g')
  return text.replace(paddedQuotedCell, '$1')
}

/** Quotes that break the rules of CSV stay in the text, as in: "Hello," she said. */
function splitLine(line: string, delimiter: string) {
  const { data, errors } = Papa.parse<string[]>(line, configFor(delimiter))
  if (errors.length === 0) return { cells: data[0] ?? [], isQuoted: line.startsWith('"'), isUnclosed: false }
  const quotes = line.split('"').length - 1
  return { cells: line.split(delimiter), isQuoted: false, isUnclosed: quotes % 2 === 1 }
}

/** A quoted cell may run over several lines. */
export function readCsv(source: string, doubts: Doubts, delimiter = NO_DELIMITER): Row[] {
  const text = withoutPadding(source, delimiter)
  const rows = new Rows()
  let line = 1
  let start = 0

  function addAlone(raw: string, line: number): void {
    const { cells, isQuoted, isUnclosed } = splitLine(raw, delimiter)
    if (isUnclosed) doubts.add('unclosedQuote', { line })
    const repaired = isUnclosed ? cells.map((cell) => cell.replace(QUOTE_AT_EITHER_END, '')) : cells
    rows.add({ line, cells: unescaped(repaired), isQuoted })
  }

  function step({ data, errors, meta }: Papa.ParseStepResult<string[]>): void {
    const withLineEnd = text.slice(start, meta.cursor)
    const raw = withLineEnd.endsWith('\n') ? withLineEnd.slice(0, -1) : withLineEnd
    const rawLines = raw.split('\n')
    if (errors.length === 0) {
      rows.add({ line, cells: unescaped(data), isQuoted: raw.startsWith('"') })
      if (TEXT_ON_TWO_LINES.test(raw)) doubts.add('linesJoined', { line })
    } else {
      // A broken quote swallows the lines after it, so they are read again one by one.
      for (const [offset, rawLine] of rawLines.entries()) if (rawLine) addAlone(rawLine, line + offset)
    }
    line += rawLines.length
    start = meta.cursor
  }

  Papa.parse<string[]>(text, { ...configFor(delimiter), step })
  return rows.list
}

/**
 * A row for each line, with its empty cells too, so that two stray quotes cannot swallow the lines between them.
 * The caller limits the length of the text.
 */
export function readCsvByLine(text: string, delimiter: string): Row[] {
  const rows = text.split('\n').map((raw, at): Row => {
    const { cells, isQuoted } = splitLine(withoutPadding(raw, delimiter), delimiter)
    return { line: at + 1, cells: unescaped(cells), isQuoted }
  })
  return rows.filter(({ cells }) => cells.some(isFilled))
}
