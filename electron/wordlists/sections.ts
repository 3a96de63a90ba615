// Tells the headings, notes and headers of a list from its entries.
import { endsSentence, hasLetter, isCapitalised, isShort, share, wordCount } from './cells'
import * as wording from './headings'
import { withoutMarker } from './marks'
import type { Doubts } from './remarks'
import { filled, firstCell, isEntry, type Row, SAMPLE } from './rows'

const { isDate, isLoneHeader, isSeriesTitle, roleOf, soundsLikeNote, soundsLikeTitle } = wording
const MAX_PREAMBLE = 12
// A comment, or the key to a sign: "* = challenge word".
const NOTE_SIGN = /^\s*(\/\/|#\p{L}+[\s:]|[*•†]+ ?(=|denotes|indicates|means))/u

const isLone = (row: Row): boolean => filled(row).length === 1
const isListed = (row?: Row) => !row?.isQuoted && withoutMarker(firstCell(row)) !== firstCell(row).trimStart()
const wordOf = (row: Row): string => withoutMarker(row.cells.find(hasLetter) ?? '').replace(/\s\(.*/s, '')
const fewCapitals = (cells: string[]): boolean => cells.length > 1 && share(cells, isCapitalised) < 0.35

function below(rows: Row[], index: number): Row[] {
  const next = rows.slice(index + 1, index + 20)
  return next.slice(
    0,
    [...next, undefined].findIndex((row) => !isEntry(row)),
  )
}

/** Whether each cell names a list of its own, which stands below it. */
export const namesLists = (cells: string[]): boolean =>
  cells.length > 1 && cells.every((cell) => soundsLikeTitle(cell) || isDate(cell))

/** A `header` could also be an entry ("front, back"), so the reader says that it skipped it. */
export function headerRole(rows: Row[], index: number): 'names' | 'header' | undefined {
  const [row, body] = [rows[index], below(rows, index)]
  const cells = row && !row.role && !isListed(row) ? filled(row).slice(0, SAMPLE) : []
  const roles = cells.map((cell) => (isDate(cell) ? undefined : roleOf(cell)))
  const known = roles.filter(Boolean).length / cells.length
  const namesWords = cells.some(isLoneHeader)
  if (cells.length < 2) return namesWords ? 'header' : undefined
  if (namesWords && roles.includes('clue') && (rows[index + 1] || known === 1)) return 'names'
  // A lone row of words is a list, even with "word" or "answer" in it.
  if (!rows[index + 1]) return undefined
  if (namesWords && known >= 0.5 && roles.filter(Boolean).length > 1) return 'names'
  const next = firstCell(rows[index + 1])
  const namesClues = (cell: string) => roleOf(cell) === 'clue' && /^\s*\p{Lu}|clue|hint|defin/u.test(cell)
  const isHeader =
    (roles.includes('text') && known > 0.6) ||
    (roles.includes('language') && known > 0.6 && roleOf(next) !== 'language') ||
    (namesLists(cells) && !isDate(next) && !soundsLikeTitle(next)) ||
    (cells.every(isShort) && (cells.slice(1, 3).some(namesClues) || cells.slice(0, 2).some(isLoneHeader))) ||
    (cells.every(isShort) &&
      cells.every(isCapitalised) &&
      body.length > 1 &&
      fewCapitals(body.flatMap(filled)))
  return isHeader ? 'header' : undefined
}

function markByWording(rows: Row[], opens: (index: number) => boolean): void {
  // Where most rows begin with "Week 1", that is a column.
  const starts = rows.slice(0, SAMPLE).flatMap((row) => (row.role ? [] : (row.cells[0] ?? '').trim() || []))
  const hasTitles = starts.length < 2 || share(starts, isSeriesTitle) <= 0.6
  for (const row of rows.filter((one) => !one.role && (!isListed(one) || NOTE_SIGN.test(firstCell(one))))) {
    const first = firstCell(row)
    const isTitle = isLone(row) ? soundsLikeTitle(first) : isSeriesTitle(first) && !namesLists(filled(row))
    if (NOTE_SIGN.test(first)) row.role = 'note'
    else if (isLone(row) ? wording.isMarkedHeading(first) : /^#+\s+\S/.test(first)) row.role = 'heading'
    else if (hasTitles && isTitle) row.role = endsSentence(first) ? 'note' : 'heading'
  }
  // Whatever stands above the first header is a title, unless it is several full rows.
  const top = rows.slice(0, MAX_PREAMBLE)
  const width = (index: number): number => top.slice(0, index).filter((row) => !isLone(row)).length
  const first = top.findIndex((row, at) =>
    headerRole(rows, at) === 'names'
      ? width(at) < 5
      : at < 3 && !width(at) && !isLone(row) && headerRole(rows, at),
  )
  for (const row of top.slice(0, Math.max(first, 0))) row.role ??= 'heading'

  let header: Row | undefined
  for (const [index, row] of rows.entries()) {
    const isKnown = (cell: string) =>
      soundsLikeTitle(cell) || (roleOf(cell) && (!isLone(row) || isCapitalised(cell)))
    if (header && !isLone(row) && row.cells.join() === header.cells.join()) row.role ??= header.role
    // After nothing but a blank line, "word" is a word.
    else if (opens(index) && (!isEntry(rows[index - 1]) || filled(row).every(isKnown)))
      row.role ??= headerRole(rows, index)
    if (row.role === 'header' || row.role === 'names') header = row
  }
}

/** A line of prose right below a word is its clue, or the rest of it. */
function joinClues(rows: Row[], isExported: boolean, doubts: Doubts): Row[] {
  const sample = rows.slice(0, SAMPLE).filter(isEntry)
  const terms = sample.filter((row) => !isLone(row)).map((row) => wordCount(wordOf(row)))
  const longest = Math.max(2, ...terms)
  const isProse = (row?: Row) => row?.cells.length === 1 && !row.role && wordCount(firstCell(row)) > longest
  const bare = sample.flatMap((row, index) =>
    isLone(row) && isShort(wordOf(row)) ? [sample[index + 1]] : [],
  )
  const alternates = bare.length > 1 && share(bare, isProse) > 0.8 && share(sample, isProse) < 0.6
  let last: Row | undefined
  return rows.filter((row, index) => {
    const text = firstCell(row)
    const isWrapped =
      !row.role && row.cells.length === 1 && wordCount(text) > 1 && /,\s*$/.test(last?.cells[1] ?? '')
    const isRest =
      terms.length > bare.length && (/^[\s\p{Ll}(]/u.test(text) || (isExported && !soundsLikeNote(text)))
    if (
      !last ||
      row.line > Number(rows[index - 1]?.line) + 1 ||
      !(isProse(row) || isWrapped) ||
      !(isLone(last) ? alternates : isRest)
    ) {
      last = row.role ? undefined : row
      return true
    }
    last.cells.push(isLone(last) ? withoutMarker(text) : `${last.cells.pop()} ${text}`)
    doubts.add('clueContinued', { line: row.line })
    return false
  })
}

/** Rows that are no entries because they differ from those around them. */
function markByContrast(rows: Row[], opens: (index: number) => boolean): void {
  const sample = rows.slice(0, SAMPLE).filter(isEntry)
  const words = sample.flatMap((row) => (row.cells.length > 2 ? filled(row) : wordOf(row)))
  const isWordList = words.filter(isShort).length > 1 && share(words, isShort) > 0.6
  const isNumbered = sample.filter(isListed).length > 1 && share(sample, isListed) >= 0.5
  // A sentence may have been cut at its commas.
  const isSentence = (row: Row) => !isShort(firstCell(row)) && /^ \p{Ll}.*[.!]$/u.test(row.cells.at(-1) ?? '')
  const suspects = [...rows.entries()].filter(
    ([, row]) => !row.role && !isListed(row) && (isLone(row) || isSentence(row)),
  )
  const isOnlyCapital = (at: number) =>
    isCapitalised(firstCell(rows[at])) && fewCapitals(below(rows, at).map(wordOf))
  const openers = new Set(
    suspects
      .filter(([at, row]) => (opens(at) || /^\p{Lu}{4}/u.test(wordOf(row))) && isOnlyCapital(at))
      .map(([at]) => at),
  )
  // Days that follow each other are words to spell; so is a single one, unless the week begins with it.
  const days = suspects.filter(([, row]) => roleOf(firstCell(row)) === 'weekday')
  const areDaysTitles =
    days[0]?.[1] === sample[0] && days.every(([at]) => rows[at + 1] && !isDate(firstCell(rows[at + 1])))
  if (areDaysTitles && (days.length > 1 || /^monday/i.test(firstCell(sample[0]))))
    for (const [, row] of days) row.role = 'heading'

  for (const [index, row] of suspects) {
    const text = filled(row).join(',')
    const count = wordCount(wordOf(row))
    const [isFirst, isLast] = [opens(index), !isEntry(rows[index + 1]) || opens(index + 1)]
    const next = isFirst ? below(rows, index) : []
    const signs = [isLast, count > 1, count > 2, openers.has(index)].filter(Boolean).length
    const isHeading =
      (isFirst && /^\p{Lu}/u.test(text) && /header|names/.test(rows[index + 1]?.role ?? '')) ||
      (openers.has(index) && (openers.size > 1 || signs > 2)) ||
      (isNumbered && next[0] && isListed(next[0]) && (count > 1 || isCapitalised(text) || index === 0)) ||
      (share(next, (other) => other.cells.filter(hasLetter).length > 1) > 0.8 && signs > 1)
    const isUnderHeading = rows[index - 1]?.role === 'heading'
    const isSetOff = isFirst && (isLast || isUnderHeading) && /^\P{Ll}.* \p{Ll}/u.test(text)
    const isProse = (count > 2 && isSetOff) || (count > 3 && (isFirst || isLast) && endsSentence(text))
    const isInstruction = soundsLikeNote(text) && (count > 2 || /^\P{Ll}/u.test(text))
    const isNote = (isNumbered && count > 2) || (isWordList && (isInstruction || isProse))
    const names = !isUnderHeading && !endsSentence(text) && (index === 0 || (isHeading && !isInstruction))
    if (isHeading || isNote) row.role ??= names ? 'heading' : 'note'
  }
}

/** Gives a role to every row that is no entry. `isExported` says that a program put a separator after each word. */
export function findSections(all: Row[], isExported: boolean, doubts: Doubts): Row[] {
  const gaps = new Map(all.map((row, index) => [row, row.line - (all[index - 1]?.line ?? row.line)]))
  // In a list with a blank line after every word, only a wider gap begins a block.
  const usual = share([...gaps.values()].slice(1), (gap) => gap > 1) > 0.8 ? 2 : 1
  const opener = (rows: Row[]) => (at: number) =>
    !isEntry(rows[at - 1]) || Number(gaps.get(rows[at] as Row)) > usual
  markByWording(all, opener(all))
  const rows = joinClues(all, isExported, doubts)
  markByContrast(rows, opener(rows))
  return rows
}
