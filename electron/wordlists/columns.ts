import type { ReadOptions } from '../../shared/lists/reading'
import { roleOf } from './headings'
import { withoutMarker } from './markers'
import {
  hasLetter,
  isCapitalised,
  isFilled,
  MAX_COLUMNS,
  type Row,
  SAMPLE_ROWS,
  share,
  wordCount,
} from './rows'

/** The first values of each column, wherever in the table they begin. */
export function sampleColumns(rows: Row[], header: string[]): string[][] {
  const columns: string[][] = header.slice(0, MAX_COLUMNS).map(() => [])
  for (const { cells } of rows) {
    cells.slice(0, MAX_COLUMNS).forEach((cell, index) => {
      const column = (columns[index] ??= [])
      if (column.length < SAMPLE_ROWS && isFilled(cell)) column.push(cell)
    })
  }
  return columns
}

/** Not a column of numbers, dates or bullets. */
function holdsWords(column: string[]): boolean {
  // Word's hollow bullet is pasted as the letter o.
  if (column.length > 1 && column.every((cell) => cell === 'o')) return false
  return share(column, (cell) => hasLetter(withoutMarker(`${cell} `))) > 0.3
}

const meanWords = (column: string[]): number =>
  column.reduce((sum, cell) => sum + wordCount(cell), 0) / column.length

/** Whether a table without a header is a run or grid of entries, rather than entries with clues. */
export function isGrid(rows: Row[], columns: string[][], isProse: boolean): boolean {
  const wordColumns = columns.filter(holdsWords)
  if (wordColumns.length < 2) return false
  if (rows.length === 1) {
    const [first = '', second = ''] = wordColumns.flat()
    const isSentence =
      wordCount(second) > 2 || (wordCount(second) > 1 && isCapitalised(second) && !isCapitalised(first))
    return wordColumns.length > 2 || (isProse && wordCount(first) < 3 && !isSentence)
  }
  const isNumbered = (column: string[]): boolean => column.every((cell) => /^\s*\d+[.)]\s/.test(cell))
  if (wordColumns.every(isNumbered)) return true
  // A column that repeats itself holds categories or levels.
  const isPlain = (column: string[]): boolean =>
    column.length < 2
      ? meanWords(column) < 4
      : meanWords(column) <= 1.5 && new Set(column).size > column.length * 0.7
  return wordColumns.length > 2 && wordColumns.every(isPlain)
}

export function chooseColumns(
  columns: string[][],
  header: string[],
  given: ReadOptions,
): { textColumn: number; clueColumn: number | null; isGuess: boolean } {
  const roles = header.slice(0, MAX_COLUMNS).map(roleOf)
  const indexes = columns.map((_, index) => index)
  const values = (index: number): string[] => columns[index] ?? []
  const existing = (index: number | undefined): number | undefined =>
    index !== undefined && index < columns.length ? index : undefined
  const wordColumns = indexes.filter((index) => holdsWords(values(index)))

  const guessText = (): number => {
    const [first = wordColumns[0] ?? 0, second] = wordColumns.filter((index) => roles[index] !== 'clue')
    if (second === undefined) return first
    const words = values(second)
    const areWords = words.length > 1 && meanWords(words) <= 1.5 && new Set(words).size === words.length
    return areWords && words.length >= values(first).length && meanWords(values(first)) >= 4 ? second : first
  }
  // Of "Spelling" and "Answer", or "Text" and "Word", the plainest name is the word.
  const named = indexes.filter((index) => roles[index] === 'text')
  const namedText = named.find((index) => /^\s*words?\s*$/i.test(header[index] ?? '')) ?? named[0]
  const textColumn = existing(given.textColumn) ?? namedText ?? guessText()

  const others = indexes.filter((index) => index !== textColumn)
  const clues = others.filter((index) => roles[index] === 'clue')
  const namedClue = clues.find((index) => /clue|hint/i.test(header[index] ?? '')) ?? clues[0]
  const guessedClue =
    others.find((index) => wordColumns.includes(index)) ??
    // Numbers can be clues ("twelve, 12"), but not in the column that counts the rows.
    others.find((index) => index > textColumn && values(index).length > 0 && roles[index] !== 'other')
  const givenClue = given.clueColumn === textColumn ? undefined : given.clueColumn
  const clueColumn = givenClue === null ? null : (existing(givenClue) ?? namedClue ?? guessedClue ?? null)
  return {
    textColumn,
    clueColumn,
    isGuess: clueColumn !== null && givenClue === undefined && namedClue === undefined,
  }
}
