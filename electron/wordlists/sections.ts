// Tells the headings, notes and headers of a list from its entries.
import { endsSentence, hasLetter, isCapitalised, isShort, share, wordCount } from './cells'
import { isDate, isLoneHeader, isMarkedHeading, isSeries, isTitle, roleOf, soundsLikeNote } from './headings'
import { withoutMarker } from './marks'
import type { Doubts } from './remarks'
import { filled, firstCell, isEntry, isHeader, type Row, SAMPLE } from './rows'

// A comment, or the key to a sign: "* = challenge word".
const NOTE_SIGN = /^\s*(\/\/|#\p{L}+[\s:]|[*•†]+ ?(=|denotes|indicates|means))/u

const isLone = (row: Row): boolean => filled(row).length === 1
const isListed = (row?: Row) => !row?.isQuoted && withoutMarker(firstCell(row)) !== firstCell(row).trimStart()
const wordOf = (row: Row): string => withoutMarker(row.cells.find(hasLetter) ?? '').replace(/\s\(.*/s, '')
const fewCapitals = (cells: string[]): boolean => cells.length > 1 && share(cells, isCapitalised) < 0.35
const opens = (rows: Row[], at: number): boolean => !isEntry(rows[at - 1]) || Boolean(rows[at]?.isApart)
const below = (rows: Row[], at: number): Row[] =>
  rows.slice(at + 1, at + 20).filter((_, place, next) => next.slice(0, place + 1).every(isEntry))

/** Whether each cell names a list of its own, which stands below it. */
export const namesLists = (cells: string[]) =>
  cells.length > 1 && cells.every((one) => isTitle(one) || isDate(one))

/** A `header` could also be an entry ("front, back"), so the reader says that it skipped it. */
export function headerRole(rows: Row[], at: number): 'names' | 'header' | undefined {
  const [row, next] = [rows[at], firstCell(rows[at + 1])]
  const cells = row && !row.role && !isListed(row) ? filled(row).slice(0, SAMPLE) : []
  const roles = cells.flatMap((cell) => (isDate(cell) ? [] : (roleOf(cell) ?? [])))
  const known = roles.length / cells.length
  const namesWords = cells.some(isLoneHeader)
  if (cells.length < 2) return namesWords ? 'header' : undefined
  // A lone row of words is a list, even with "word" or "answer" in it.
  if (!next) return namesWords && roles.includes('clue') && known === 1 ? 'names' : undefined
  if (namesWords && roles.length > 1 && (known >= 0.5 || roles.includes('clue'))) return 'names'
  const namesClues = (cell: string) => roleOf(cell) === 'clue' && /^\s*\p{Lu}|clue|hint|defin/u.test(cell)
  const standsOut = cells.every(isCapitalised) && rows[at + 2] && fewCapitals(below(rows, at).flatMap(filled))
  const namesLanguages = roles.includes('language') && roleOf(next) !== 'language'
  const namesSome = cells.slice(1, 3).some(namesClues) || cells.slice(0, 2).some(isLoneHeader)
  if (namesLists(cells) && !isDate(next) && !isTitle(next)) return 'header'
  if (known > 0.6 && (roles.includes('text') || namesLanguages)) return 'header'
  return cells.every(isShort) && (standsOut || namesSome) ? 'header' : undefined
}

function markByWording(rows: Row[]): void {
  // Where most rows begin with "Week 1", that is a column.
  const starts = rows.slice(0, SAMPLE).flatMap((row) => (row.role ? [] : (row.cells[0] ?? '').trim() || []))
  const hasTitles = starts.length < 2 || share(starts, isSeries) <= 0.6
  for (const row of rows) {
    const first = firstCell(row)
    if (NOTE_SIGN.test(first)) row.role ??= 'note'
    if (row.role || isListed(row)) continue
    if (isLone(row) ? isMarkedHeading(first) : /^#+\s+\S/.test(first)) row.role = 'heading'
    else if (hasTitles && (isLone(row) ? isTitle(first) : isSeries(first) && !namesLists(filled(row))))
      row.role = endsSentence(first) ? 'note' : 'heading'
  }
}

function markHeaders(rows: Row[]): void {
  // Whatever stands above the first header is a title, unless it is several full rows.
  const top = rows.slice(0, 12)
  const fullAbove = (at: number): number => top.slice(0, at).filter((row) => !isLone(row)).length
  const isSure = (_: Row, at: number) => fullAbove(at) < 5 && headerRole(rows, at) === 'names'
  const isFirst = (row: Row, at: number) => at < 3 && !fullAbove(at) && !isLone(row) && headerRole(rows, at)
  const titles = top.slice(0, Math.max(0, top.findIndex(isSure), top.findIndex(isFirst)))
  for (const row of titles) row.role ??= 'heading'
  let header: Row | undefined
  for (const [at, row] of rows.entries()) {
    // After nothing but a blank line, "word" is a word.
    const isKnown = (cell: string) => isTitle(cell) || (roleOf(cell) && (!isLone(row) || isCapitalised(cell)))
    if (header && !isLone(row) && row.cells.join() === header.cells.join()) row.role ??= header.role
    if (!isEntry(rows[at - 1]) || (row.isApart && filled(row).every(isKnown)))
      row.role ??= headerRole(rows, at)
    if (isHeader(row)) header = row
  }
}

/** A line of prose right below a word is its clue, or the rest of it. */
function joinClues(rows: Row[], isExported: boolean, doubts: Doubts): Row[] {
  const sample = rows.slice(0, SAMPLE).filter(isEntry)
  const terms = sample.filter((row) => !isLone(row)).map((row) => wordCount(wordOf(row)))
  const longest = Math.max(2, ...terms)
  const length = (row?: Row): number => (row?.cells.length === 1 && !row.role ? wordCount(firstCell(row)) : 0)
  const isProse = (row?: Row): boolean => length(row) > longest
  const bare = sample.flatMap((row, at) => (isLone(row) && isShort(wordOf(row)) ? [sample[at + 1]] : []))
  const alternates = bare.length > 1 && share(bare, isProse) > 0.8 && share(sample, isProse) < 0.6
  function continues(last: Row, row: Row, text: string): boolean {
    if (isLone(last)) return alternates && isProse(row)
    if (terms.length <= bare.length || length(row) <= (last.cells[1]?.endsWith(',') ? 1 : longest))
      return false
    return /^[\s\p{Ll}(]/u.test(text) || (isExported && !soundsLikeNote(text))
  }
  let last: Row | undefined
  return rows.filter((row, at) => {
    const text = firstCell(row)
    const isJoined = last && row.line <= Number(rows[at - 1]?.line) + 1 && continues(last, row, text)
    if (!isJoined) last = row.role ? undefined : row
    else last?.cells.push(isLone(last) ? withoutMarker(text) : `${last.cells.pop()} ${text}`)
    if (isJoined) doubts.add('clueContinued', { line: row.line })
    return !isJoined
  })
}

/** Rows that are no entries because they differ from those around them. */
function markByContrast(rows: Row[]): void {
  const sample = rows.slice(0, SAMPLE).filter(isEntry)
  const words = sample.flatMap((row) => (row.cells.length > 2 ? filled(row) : wordOf(row)))
  const isWordList = words.filter(isShort).length > 1 && share(words, isShort) > 0.6
  const isNumbered = sample.filter(isListed).length > 1 && share(sample, isListed) >= 0.5
  // A sentence may have been cut at its commas.
  const isSentence = (row: Row) => !isShort(firstCell(row)) && /^ \p{Ll}.*[.!]$/u.test(row.cells.at(-1) ?? '')
  const isSuspect = (row: Row): boolean => !row.role && !isListed(row) && (isLone(row) || isSentence(row))
  const isOpener = (row: Row, at: number): boolean =>
    (opens(rows, at) ? /^\s*\p{Lu}/u : /^\p{Lu}{4}/u).test(firstCell(row)) &&
    fewCapitals(below(rows, at).map(wordOf))
  const openers = new Set(rows.filter((row, at) => isOpener(row, at) && isSuspect(row)))
  // Days that follow each other are words to spell; so is a single one, unless the week begins with it.
  const isDay = (row?: Row): boolean => roleOf(firstCell(row)) === 'weekday'
  const days = isDay(sample[0]) && !isDay(sample[1]) ? rows.filter(isSuspect).filter(isDay) : []
  if (days[1] || /^monday/i.test(firstCell(days[0]))) for (const row of days) row.role = 'heading'

  for (const [at, row] of rows.entries()) {
    if (!isSuspect(row)) continue
    const [text, count] = [filled(row).join(','), wordCount(wordOf(row))]
    const [isFirst, isLast] = [opens(rows, at), !isEntry(rows[at + 1]) || opens(rows, at + 1)]
    const next = isFirst ? below(rows, at) : []
    const signs = [isLast, count > 1, count > 2, openers.has(row)].filter(Boolean).length
    const isHeading =
      (isFirst && isCapitalised(text) && (isHeader(rows[at + 1]) || (!at && rows[1]?.role === 'heading'))) ||
      (openers.has(row) && (openers.size > 1 || signs > 2)) ||
      (isNumbered && next[0] && isListed(next[0]) && (count > 1 || isCapitalised(text) || at === 0)) ||
      (share(next, (other) => other.cells.filter(hasLetter).length > 1) > 0.8 && signs > 1)
    const isUnderHeading = rows[at - 1]?.role === 'heading'
    const isSetOff = isFirst && (isLast || isUnderHeading) && /^\P{Ll}.{0,300} \p{Ll}/u.test(text)
    const isProse = (count > 2 && isSetOff) || (count > 3 && (isFirst || isLast) && endsSentence(text))
    const isInstruction = soundsLikeNote(text) && (count > 2 || /^\P{Ll}/u.test(text))
    const isNote = (isNumbered && count > 2) || (isWordList && (isInstruction || isProse))
    const names = !isUnderHeading && !endsSentence(text) && (at === 0 || (isHeading && !isInstruction))
    if (isHeading || isNote) row.role = names ? 'heading' : 'note'
  }
}

/** Gives a role to every row that is no entry. `isExported`: a program put a separator after each word. */
export function findSections(all: Row[], isExported: boolean, doubts: Doubts): Row[] {
  const gaps = all.map((row, at) => row.line - (all[at - 1]?.line ?? row.line))
  // In a list with a blank line after every word, only a wider gap begins a block.
  const usual = share(gaps.slice(1), (gap) => gap > 1) > 0.8 ? 2 : 1
  for (const [at, row] of all.entries()) row.isApart = Number(gaps[at]) > usual
  markByWording(all)
  markHeaders(all)
  const rows = joinClues(all, isExported, doubts)
  markByContrast(rows)
  return rows
}
