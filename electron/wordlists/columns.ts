import type { ReadOptions, Separator } from '../../shared/lists/reading'
import { areRun, hasLetter, isCapitalised, isFilled, isShort, share, wordCount } from './cells'
import { isSeriesTitle, roleOf } from './headings'
import { ONLY_CLASS, withoutMarker } from './marks'
import { type Row, SAMPLE } from './rows'
import { namesLists } from './sections'

// Not numbers, dates, word classes or bullets. Word's hollow bullet is pasted as the letter o.
const holdsWords = (column: string[]): boolean =>
  share(column, (cell) => cell !== 'o' && !ONLY_CLASS.test(cell) && hasLetter(withoutMarker(`${cell} `))) >
  0.3
const meanWords = (column: string[] = []): number =>
  wordCount(column.slice(0, 8).join(' ')) / Math.min(8, column.length)

/** Whether a table is a run or grid of entries, rather than entries with clues. */
function isGrid(rows: Row[], columns: string[][], isTyped: boolean): boolean {
  const [first = '', second = ''] = columns.flat()
  const isSentence = wordCount(second) > (isCapitalised(second) && !isCapitalised(first) ? 1 : 2)
  if (rows.length === 1) return columns.length > 2 || (isTyped && isShort(first) && !isSentence)
  // People put a space after a comma, and a column that repeats itself holds categories or levels.
  const isRun = ({ cells }: Row): boolean => cells.length > 3 && areRun(cells) && /^ /.test(cells[1] ?? '')
  const isPlain = (column: string[]): boolean =>
    meanWords(column) <= (column.length < 2 ? 3 : 1.5) && new Set(column).size > column.length * 0.7
  if (share(rows.slice(0, SAMPLE), isRun) > 0.4 || columns.flat().every((cell) => /^\s*\d+[.)]\s/.test(cell)))
    return true
  return columns.length > 2 && columns.every(isPlain)
}

/** How the cells of these rows make entries. `group` is the column that gives each row's week. */
export function planFor(header: string[], rows: Row[], given: ReadOptions, separator = '' as Separator) {
  const columns: string[][] = header.slice(0, SAMPLE).map(() => [])
  for (const { cells } of rows)
    for (const [index, cell] of cells.slice(0, SAMPLE).entries())
      if ((columns[index] ??= []).length < SAMPLE && isFilled(cell)) columns[index].push(cell)
  const values = (index: number): string[] => columns[index] ?? []
  const roles = columns.map((_, index) => roleOf(header[index]))
  const isGroup = (at: number) =>
    roles[at] === 'group' || (roles[at] !== 'text' && share(values(at), isSeriesTitle) > 0.9)
  const all = [...columns.keys()]
  const group = all.some((index) => !isGroup(index) && holdsWords(values(index)))
    ? all.find(isGroup)
    : undefined
  const worded = all.filter((index) => index !== group && holdsWords(values(index)))
  const existing = (index?: number): number | undefined => all.find((one) => one === index)
  const named = (role: string, best: RegExp): number[] =>
    all
      .filter((at) => roles[at] === role)
      .sort((a, b) => +best.test(header[b] ?? '') - +best.test(header[a] ?? ''))

  const [first = worded[0] ?? 0, second = -1] = worded.filter(
    (index) => !/clue|other/.test(roles[index] ?? ''),
  )
  const words = new Set(values(second)).size
  const isReversed =
    words > 1 &&
    words >= values(first).length &&
    meanWords(values(second)) <= 1.5 &&
    meanWords(values(first)) >= 4
  // Of "Spelling" and "Answer", or "Text" and "Word", the plainest name is the word.
  const textColumn =
    existing(given.textColumn) ?? named('text', /^\s*words?\s*$/i)[0] ?? (isReversed ? second : first)
  // Numbers can be clues ("twelve, 12"), but not in the column that counts the rows.
  const numbers = all.filter(
    (at) => at > textColumn && at !== group && values(at).some((cell) => /\d/.test(cell)),
  )
  const likely = [...worded, ...numbers].filter((index) => roles[index] !== 'other')
  const examples = worded.filter((index) => /example|sentence|note/i.test(header[index] ?? ''))
  const clues = [existing(given.clueColumn ?? -1), ...named('clue', /clue|hint/i), ...likely, ...examples]
  const clueColumn =
    given.clueColumn === null ? null : (clues.find((at) => at !== undefined && at !== textColumn) ?? null)

  const isNamed = roles.some((role) => /text|clue|language/.test(role ?? ''))
  const isPairs = /dash|colon$|equals|mixed/.test(separator) && separator !== 'semicolon'
  const isRun = separator === 'space' && columns.flat().every((cell) => wordCount(cell) < 2)
  const mayBeGrid = worded.length > 1 && !isNamed && !isPairs
  const isTyped = /comma|semicolon|space/.test(separator) && header.length === 0
  const isCells =
    namesLists(header.filter(isFilled)) || (mayBeGrid && (isRun || isGrid(rows, worded.map(values), isTyped)))
  const layout =
    given.layout ?? (isCells && (given.textColumn ?? given.clueColumn) === undefined ? 'cells' : 'rows')
  const isGuess = given.clueColumn === undefined && !isNamed && (!isPairs || textColumn > 0)
  return { columns, group, layout, textColumn, clueColumn, isGuess }
}
