import { stringify } from 'csv-stringify/sync'
import { AppError } from '../../shared/errors'
import { LIST_LIMITS, type ListEntry } from '../../shared/lists/reading'
import { EXPORT_FORMAT, EXPORT_VERSION } from './json'

interface List {
  name: string
  language: string
  entries: readonly ListEntry[]
}

/** Nothing is written that could not be read again. */
function withinLimit(file: string): string {
  if (Buffer.byteLength(file) <= LIST_LIMITS.exportBytes) return file
  throw new AppError('fileTooLarge', { limit: LIST_LIMITS.exportBytes / 1024 / 1024 })
}

export function listToJson({ name, language, entries }: List): string {
  const plain = entries.map(({ text, clue }) => (clue ? { text, clue } : { text }))
  return withinLimit(
    `${JSON.stringify({ format: EXPORT_FORMAT, version: EXPORT_VERSION, name, language, entries: plain }, null, 2)}\n`,
  )
}

/** Unlike `escape_formulas`, this also escapes a text that looks escaped, so the reader can undo it exactly. */
const escapeFormula = (cell: string): string => (/^'*[=+\-@＝＋－＠]/.test(cell) ? `'${cell}` : cell)

export function listToCsv({ entries }: List): string {
  const records = entries.map(({ text, clue = '' }) => [text, clue].map(escapeFormula))
  // Quotes tell the reader that "1. FC Köln" is not a numbered line, nor "Note:" a heading.
  return withinLimit(
    `\ufeffword,clue\r\n${stringify(records, { quoted: true, record_delimiter: 'windows' })}`,
  )
}
