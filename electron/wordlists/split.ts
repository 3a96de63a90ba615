import type { Separator } from '../../shared/lists/reading'
import { MAX_CANDIDATES } from './draft'
import { withoutMarker } from './markers'
import { type Doubts, tooManyEntries } from './remarks'
import { type Row, Rows } from './rows'

export const DELIMITERS: Partial<Record<Separator, string>> = {
  comma: ',',
  semicolon: ';',
  tab: '\t',
  pipe: '|',
}

/** These stand once between a word and its clue, which may hold more of them. */
export const CLUE_MARKS: Partial<Record<Separator, RegExp>> = {
  dash: /\s(?:--?|[–—]|-+>|→)(?:\s|$)|(?<=\p{L})(?:—|[-–]\s(?=\p{L}))/u,
  colon: /(?<!\d):(?!\/)|:(?![\d/])/,
  equals: /=>?/,
}

/** Where items stand side by side: a wide gap, a bullet, or the next number of "1. cat 2. dog". */
export const GAP = /\s{3,}|\s[•·]\s|\s(?=\d{1,3}[.)]\s+\p{L})/u

const ESCAPED_FORMULA = /^'(?='*[=+\-@＝＋－＠])/

/** The end of the quoted cell that opens at `start`, or -1. A doubled quote stands for one. */
function closingQuote(text: string, start: number): number {
  let at = text.indexOf('"', start + 1)
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2)
  return at
}

/**
 * CSV as people write it. A CSV library would let one unclosed quote swallow the rest of the file,
 * would not see a quote after ", ", and would lose the line numbers.
 */
function splitDelimited(text: string, delimiter: string, doubts: Doubts): Row[] {
  const rows = new Rows()
  const cellEnd = new RegExp(`[${delimiter}\\n]|$`, 'g')
  const endOfCell = (from: number): number => {
    cellEnd.lastIndex = from
    return cellEnd.exec(text)?.index ?? text.length
  }
  let line = 1
  let row: Row = { line, cells: [] }

  for (let at = 0; at <= text.length; at++) {
    if (text[at] === '\n' && row.cells.length === 0) {
      row.line = ++line
      continue
    }
    let end = endOfCell(at)
    let cell = text.slice(at, end)
    if (cell.trimStart().startsWith('"')) {
      const open = text.indexOf('"', at)
      const close = closingQuote(text, open)
      const quotedEnd = close < 0 ? -1 : endOfCell(close)
      if (close >= 0 && !text.slice(close + 1, quotedEnd).trim()) {
        cell = text.slice(open + 1, close).replaceAll('""', '"')
        end = quotedEnd
        if (row.cells.length === 0) row.isLiteral = true
        if (cell.trim().includes('\n')) doubts.add('linesJoined', { line })
        for (const character of cell) if (character === '\n') line++
      } else if (close < 0 || text.slice(open, close).includes('\n')) {
        doubts.add('unclosedQuote', { line })
        cell = text.slice(open + 1, end)
      }
    }
    if (row.cells.push(cell.replace(ESCAPED_FORMULA, '')) > MAX_CANDIDATES) throw tooManyEntries()
    at = end
    if (text[at] !== delimiter || delimiter === '\n') {
      rows.add(row)
      row = { line: ++line, cells: [] }
    }
  }
  return rows.list
}

function splitAtMark(line: string, mark: RegExp): string[] {
  const body = withoutMarker(line)
  const found = mark.exec(body)
  if (!found) return [line]
  const at = line.length - body.length + found.index
  return [line.slice(0, at), line.slice(at + found[0].length)]
}

export const hasGap = (line: string): boolean => GAP.test(withoutMarker(line).trim())

/** `text` has `\n` line ends. */
export function splitText(text: string, separator: Separator, doubts: Doubts): Row[] {
  const rows = splitDelimited(text, DELIMITERS[separator] ?? '\n', doubts)
  const mark = CLUE_MARKS[separator]
  if (!mark && separator !== 'space') return rows

  const gap = rows.some((row) => hasGap(row.cells[0] ?? '')) ? GAP : /\s+/
  const split = new Rows()
  for (const { line, cells } of rows) {
    const whole = cells[0] ?? ''
    const parts = mark
      ? splitAtMark(whole, mark)
      : whole
          .trim()
          .replace(/^(\d+[.)])\s+/, '$1 ')
          .split(gap, MAX_CANDIDATES + 1)
    split.add({ line, cells: parts })
  }
  return split.list
}
