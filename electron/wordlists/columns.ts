import type { ReadOptions, Separator } from '../../shared/lists/reading'
import { areRun, hasLetter, isCapitalised, isFilled, isShort, share, wordCount } from './cells'
import { isSeries, roleOf } from './headings'
import { ONLY_CLASS, withoutMarker } from './marks'
import { type Row, SAMPLE } from './rows'
import { namesLists } from './sections'

// Not numbers, dates, bullets (Word's hollow one is pasted as o), or the classes that follow a word.
const isWord = (one: string, column: number) =>
  one !== 'o' && !(column > 0 && ONLY_CLASS.test(one)) && hasLetter(withoutMarker(`${one} `))
const meanWords = (column: string[]) => wordCount(column.slice(0, 8).join(' ')) / Math.min(8, column.length)

/** Whether a table is a run or grid of entries, rather than entries with clues. */
function isGrid(rows: Row[], columns: string[][], isTyped: boolean): boolean {
  const [first = '', second = ''] = columns.flat()
  const isSentence = wordCount(second) > (isCapitalised(second) && !isCapitalised(first) ? 1 : 2)
  if (rows.length === 1) return columns.length > 2 || (isTyped && isShort(first) && !isSentence)
  // People put a space after a comma, and a column that repeats itself holds categories or levels.
  const isRun = ({ cells }: Row): boolean => cells.length > 3 && areRun(cells) && /^ /.test(cells[1] ?? '')
  const isPlain = (column: string[]): boolean =>
    meanWords(column) <= (column.length < 2 ? 3 : 1.5) && new Set(column).size > column.length * 0.7
  if (columns.flat().every((cell) => /^\s*\d+[.)]\s/.test(cell))) return true
  return share(rows.slice(0, SAMPLE), isRun) > 0.4 || (columns.length > 2 && columns.every(isPlain))
}

/** How the cells of these rows make entries. `group` is the column that gives each row's week, or -1. */
export function planFor(header: string[], rows: Row[], given: ReadOptions, separator: Separator = 'tab') {
  const columns: string[][] = header.slice(0, SAMPLE).map(() => [])
  for (const { cells } of rows)
    for (const [at, cell] of cells.slice(0, SAMPLE).entries())
      if ((columns[at] ??= []).length < SAMPLE && isFilled(cell)) columns[at].push(cell)
  const all = [...columns.keys()]
  const values = (at: number): string[] => columns[at] ?? []
  const roles = all.map((at) => roleOf(header[at]) ?? '')
  const isGroup = (at: number) =>
    roles[at] === 'group' || (roles[at] !== 'text' && share(values(at), isSeries) > 0.9)
  const holdsWords = (at: number): boolean => share(values(at), (one) => isWord(one, at)) > 0.3
  const group = all.some((at) => !isGroup(at) && holdsWords(at)) ? all.findIndex(isGroup) : -1
  const worded = all.filter((at) => at !== group && holdsWords(at))
  const headed = (name: RegExp): number[] => all.filter((at) => name.test(header[at] ?? ''))
  const named = (role: string, best: RegExp) => [...headed(best), ...all].filter((at) => roles[at] === role)

  const [first = worded[0] ?? 0, second = -1] = worded.filter((at) => !/clue|other/.test(`${roles[at]}`))
  const areAnswers = new Set(values(second)).size >= Math.max(2, values(first).length)
  const isReversed = areAnswers && meanWords(values(second)) <= 1.5 && meanWords(values(first)) >= 4
  // Of "Spelling" and "Answer", or "Text" and "Word", the plainest name is the word.
  const [byName] = named('text', /^\s*words?\s*$/i)
  const textColumn = all[given.textColumn ?? -1] ?? byName ?? (isReversed ? second : first)
  // Numbers can be clues ("twelve, 12"), but not in the column that counts the rows.
  const numbers = all.filter((at) => at > textColumn && at !== group && /\d/.test(values(at).join()))
  const likely = [...worded, ...numbers].filter((at) => roles[at] !== 'other')
  const guesses = [...named('clue', /clue|hint/i), ...likely, ...headed(/example|sentence/i)]
  const clues = [all[given.clueColumn ?? -1] ?? [], guesses].flat()
  const clueColumn = given.clueColumn === null ? null : (clues.find((at) => at !== textColumn) ?? null)

  const isNamed = roles.some((role) => /text|clue|language/.test(role))
  const isPairs = /^(dash|colon|equals|mixed|custom)/.test(separator)
  const isRun = separator === 'space' && columns.flat().every((cell) => wordCount(cell) < 2)
  const isTyped = /comma|semicolon|space/.test(separator) && header.length === 0
  const mayBeGrid =
    worded.length > 1 && !isNamed && !isPairs && (isRun || isGrid(rows, worded.map(values), isTyped))
  const areLists = namesLists(header.filter(isFilled))
  const isCells = (areLists || mayBeGrid) && given.textColumn === undefined && given.clueColumn === undefined
  const layout = given.layout ?? (isCells ? 'cells' : 'rows')
  const isPlainRun = areLists || (!isRun && worded.length > 2 && rows.length === 1)
  const isGuess = given.clueColumn === undefined && !isNamed && (!isPairs || textColumn > 0)
  const isDoubtful = layout === 'cells' ? !given.layout && !isPlainRun : isGuess
  const doubt = isDoubtful && (layout === 'cells' ? 'oneEntryPerCell' : 'columnsGuessed')
  return { columns, group, layout, textColumn, clueColumn, doubt } as const
}
