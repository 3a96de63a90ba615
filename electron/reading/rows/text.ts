// Plain text, Markdown, CSV, TSV, and the exports of Anki and Quizlet.
import { type ReadOptions, type Separator, SEPARATORS } from '../../../shared/lists/reading'
import { firstPart } from '../cells/text'
import { ankiRows, liftAnkiHeaders } from './anki'
import { detectCardEnd } from './detect-card-end'
import { detectSeparator } from './detect-separator'
import { liftLabels } from './labels'
import { liftMarkdown } from './markdown'
import { tooManyEntries, unreadable } from './refusals'
import type { Doubts } from './remarks'
import { MAX_ROWS, type Row } from './rows'
import { DELIMITERS } from './separators'
import { splitText } from './split'

export interface TextTable {
  rows: Row[]
  /** Those in force, detected or given. */
  separators: { separator: Separator; customSeparator?: string; rowSeparator?: string }
  /** The name that the file gives itself. */
  name?: string
  /** It is the app's own CSV export, which is read back to the letter. */
  isExport: boolean
}

const TOO_MANY_LINES = 5 * MAX_ROWS
const START_OF_EXPORT = 'word,clue\n"'
const HISTORY_COLUMNS = ['player', 'game', 'secret', 'result', 'guesses']

const BETWEEN_COLUMN_NAMES = /[,;\t"]+/
const EXCEL_SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*$/i

function linesOf(text: string): string[] {
  const lines = text.trimEnd().replaceAll('\u00a0', ' ').split('\n', TOO_MANY_LINES)
  if (lines.length === TOO_MANY_LINES) throw tooManyEntries()
  return lines
}

function refuseHistoryExport(text: string): void {
  const names = firstPart(text.slice(0, 500).trim(), '\n').split(BETWEEN_COLUMN_NAMES)
  if (HISTORY_COLUMNS.every((name) => names.includes(name))) throw unreadable('historyExport')
}

/** Takes Excel's `sep=;` out of `lines`, and returns its mark. */
function liftExcelSeparator(lines: string[]): string | undefined {
  const mark = EXCEL_SEPARATOR_LINE.exec(lines[0] ?? '')?.[1]
  if (mark) lines[0] = ''
  return mark
}

function oneCardALine(text: string, cardEnd: string): string {
  const cards = text.split(cardEnd, MAX_ROWS + 1)
  return cards.map((card) => card.trim().replaceAll('\n', ' ')).join('\n')
}

export function textTable(source: string, given: ReadOptions, doubts: Doubts): TextTable {
  const lines = linesOf(source)
  refuseHistoryExport(source)

  // What is no part of the table is lifted out first. It leaves blank lines, so the others keep their numbers.
  const startsAsExport = source.startsWith(START_OF_EXPORT)
  const excelSeparator = liftExcelSeparator(lines)
  const anki = liftAnkiHeaders(lines)
  const isFromProgram = startsAsExport || anki.size > 0
  const lifted = isFromProgram ? [] : [...liftMarkdown(lines, doubts), ...liftLabels(lines)]
  const rest = lines.join('\n')

  const declared = startsAsExport ? 'comma' : (excelSeparator ?? anki.get('separator')?.toLowerCase())
  const rowSeparator = given.rowSeparator ?? (declared ? undefined : detectCardEnd(rest))
  const text = rowSeparator ? oneCardALine(rest, rowSeparator) : rest
  const nameOrMark = declared ?? detectSeparator(text)
  const named = SEPARATORS.find((name) => name === nameOrMark || DELIMITERS[name] === nameOrMark)
  const separator = given.separator ?? named ?? 'custom'
  const customSeparator = given.customSeparator ?? (named ? undefined : nameOrMark)
  const split = splitText(text, separator, customSeparator ?? '', doubts)

  const belowHeader = split.slice(1)
  const isExport = startsAsExport && belowHeader.every(({ isQuoted }) => isQuoted)
  if (isExport) for (const row of belowHeader) row.role = 'entry'

  return {
    rows: [...lifted, ...ankiRows(split, anki, separator, doubts)].sort((a, b) => a.line - b.line),
    separators: { separator, customSeparator, rowSeparator },
    name: anki.get('deck'),
    isExport,
  }
}
