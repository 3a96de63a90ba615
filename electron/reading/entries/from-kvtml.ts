import { alphabetOf, foreignLetter } from '../../../shared/language/alphabet'
import { languageTag } from '../../../shared/language/language-tag'
import { isBuiltIn } from '../../../shared/language/languages'
import type { ReadOptions } from '../../../shared/lists/reading'
import { SAMPLE, share } from '../cells/sample'
import { firstPart, isFilled } from '../cells/text'
import type { KvtmlColumn, KvtmlTable } from '../rows/kvtml'
import { type Doubts, excerpt } from '../rows/remarks'
import type { Draft } from './draft'

function fitsLanguage({ values }: KvtmlColumn, tag: string): boolean {
  const language = firstPart(tag, '-')
  if (!isBuiltIn(language)) return true
  const alphabet = alphabetOf({ language })
  const isForeign = (word: string): boolean => Boolean(foreignLetter(excerpt(word), alphabet))
  return share([...values.values()].slice(0, SAMPLE), isForeign) <= 0.5
}

/** Translated files often keep the "en" of their original, which would make them unplayable. */
function languageOf(words: KvtmlColumn, { locales }: KvtmlTable, doubts: Doubts): string | undefined {
  const locale = locales.get(words.languageId) ?? ''
  if (!isFilled(locale)) return undefined
  const tag = languageTag(locale)
  if (tag && fitsLanguage(words, tag)) return tag
  doubts.add('wrongLanguage', { language: excerpt(locale) })
  return undefined
}

function labelOf({ languageId, isComment, values }: KvtmlColumn, { locales }: KvtmlTable): string {
  const locale = isComment ? '' : excerpt(locales.get(languageId) ?? '')
  const [firstValue = ''] = values.values()
  return locale ? `${locale}: ${excerpt(firstValue)}` : excerpt(firstValue)
}

function findClues(columns: KvtmlColumn[], words: KvtmlColumn | undefined, given: ReadOptions) {
  if (given.clueColumn === null) return undefined
  const chosen = columns[given.clueColumn ?? -1]
  if (chosen && chosen !== words) return chosen

  // KHangMan's hint is the comment on the word. Vocabulary files have a translation instead.
  const others = columns.filter((column) => column !== words)
  const comments = others.find(({ isComment, languageId }) => isComment && languageId === words?.languageId)
  const translations = others.find(({ isComment }) => !isComment)
  const sizeOf = (column?: KvtmlColumn): number => column?.values.size ?? 0
  return sizeOf(comments) * 2 >= sizeOf(translations) ? comments : translations
}

/** Converted files repeat each hint as a second language. */
function repeats(column: KvtmlColumn, clues?: KvtmlColumn): boolean {
  return [...column.values].every(([entry, value]) => value.trim() === clues?.values.get(entry)?.trim())
}

export function draftFromKvtml(table: KvtmlTable, given: ReadOptions, doubts: Doubts): Draft {
  const { columns } = table
  const words = columns[given.textColumn ?? -1] ?? columns.find(({ isComment }) => !isComment)
  const clues = findClues(columns, words, given)
  for (const column of columns) {
    if (column !== words && !repeats(column, clues))
      doubts.add('unusedColumn', { column: labelOf(column, table) })
  }

  const options: ReadOptions = {}
  if (words && columns.length > 1) {
    options.textColumn = columns.indexOf(words)
    options.clueColumn = clues ? columns.indexOf(clues) : null
  }
  const candidates = table.lines
    .map((line, entry) => ({ line, text: words?.values.get(entry) ?? '', clue: clues?.values.get(entry) }))
    .filter((_, entry) => columns.some(({ values }) => values.has(entry)))
  return {
    format: 'kvtml',
    name: table.title,
    language: words && languageOf(words, table, doubts),
    candidates,
    options,
    columns: columns.map((column) => labelOf(column, table)),
  }
}
