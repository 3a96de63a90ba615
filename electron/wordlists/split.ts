import type { Separator } from '../../shared/lists/reading'
import { readCsv } from './csv'
import { MAX_CANDIDATES } from './draft'
import { withoutMarker } from './markers'
import type { Doubts } from './remarks'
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
  const rows = readCsv(text, DELIMITERS[separator], doubts)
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
