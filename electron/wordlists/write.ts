import { stringify } from 'csv-stringify/sync'
import type { ListEntry } from '../../shared/lists/reading'
import { EXPORT_FORMAT, EXPORT_VERSION } from './json'

interface List {
  name: string
  language: string
  entries: readonly ListEntry[]
}

export function listToJson({ name, language, entries }: List): string {
  const plain = entries.map(({ text, clue }) => (clue ? { text, clue } : { text }))
  return `${JSON.stringify({ format: EXPORT_FORMAT, version: EXPORT_VERSION, name, language, entries: plain }, null, 2)}\n`
}

/** Unlike `escape_formulas`, this also escapes a text that looks escaped, so the reader can undo it exactly. */
const escapeFormula = (cell: string): string => (/^'*[=+\-@＝＋－＠]/.test(cell) ? `'${cell}` : cell)

export function listToCsv({ entries }: List): string {
  const records = entries.map(({ text, clue = '' }) => [text, clue].map(escapeFormula))
  // Quotes tell the reader that "1. FC Köln" is not a numbered line, nor "Note:" a heading.
  return `\ufeffword,clue\r\n${stringify(records, { quoted: true, record_delimiter: 'windows' })}`
}
