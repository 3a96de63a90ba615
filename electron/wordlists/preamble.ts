import { isLoneHeader, isMarkedHeading, roleOf, soundsLikeTitle } from './headings'
import { hasMarker } from './markers'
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

const MAX_PREAMBLE = 12

const filled = (row: Row): string[] => row.cells.slice(0, MAX_COLUMNS).filter(isFilled)
const start = (row: Row): string => filled(row)[0] ?? ''

/** `likely` is a header that could also be an entry ("front, back"), so the reader says that it skipped it. */
export function headerKind(row: Row, next: Row | undefined): 'sure' | 'likely' | undefined {
  const cells = filled(row)
  const roles = cells.map(roleOf)
  const known = roles.filter(Boolean).length
  const namesWords = cells.some(isLoneHeader)
  if (cells.length === 1) return namesWords ? 'likely' : undefined
  // A lone row of words is a list, even with "word" or "answer" in it.
  if (!next) return namesWords && cells.length === 2 && roles.includes('clue') ? 'sure' : undefined
  if (namesWords && known > 1 && (known * 2 >= cells.length || roles.includes('clue'))) return 'sure'
  if (roles.includes('text') && known > 1 && known * 3 >= cells.length * 2) return 'likely'

  if (cells.some((cell) => wordCount(cell) > 2 && !roleOf(cell))) return undefined
  const namesClues = cells.some(
    (cell, index) =>
      index > 0 && roles[index] === 'clue' && (isCapitalised(cell) || /clue|hint|defin/.test(cell)),
  )
  const isLikely =
    roles.every((role) => role === 'language') ||
    (namesClues && cells.length < 4) ||
    cells.slice(0, 2).some(isLoneHeader)
  return isLikely ? 'likely' : undefined
}

/** The ways in which a row of one cell differs from the rows below it. */
function contrast(row: Row, below: Row[]): { isApart: boolean; isNarrower: boolean; isOnlyCapital: boolean } {
  const [next, afterNext] = below
  return {
    isApart: next !== undefined && next.line > row.line + 1 && (afterNext?.line ?? 0) <= next.line + 1,
    isNarrower: below.every((other) => other.cells.filter(hasLetter).length > 1),
    isOnlyCapital: isCapitalised(start(row)) && share(below.map(start), isCapitalised) < 0.3,
  }
}

function isTitle(row: Row, below: Row[]): boolean {
  const first = start(row)
  const [next] = below
  if (!next || hasMarker(first)) return false
  if (/^#{1,6}\s/.test(first) && !row.isLiteral) return true
  if (filled(row).length > 1) return filled(row).every(soundsLikeTitle)
  if (isMarkedHeading(first) || soundsLikeTitle(first)) return true
  if (below.length > 1 && share(below.map(start), hasMarker) > 0.7) return true

  const words = wordCount(first)
  const { isApart, isNarrower, isOnlyCapital } = contrast(row, below)
  if (headerKind(next, below[1])) {
    return filled(next).length > 1 || (words > 1 && (isApart || contrast(row, below.slice(1)).isOnlyCapital))
  }
  if (isNarrower) return [isApart, isOnlyCapital, words > 1, words > 2].filter(Boolean).length > 1
  return isApart && words > 2 && share(below.map(start), (text) => wordCount(text) === 1) > 0.7
}

/** Whether the first row stands out, though too little to be taken as a title. */
export function mayBeTitle(rows: Row[]): boolean {
  const [row, ...below] = rows.slice(0, SAMPLE_ROWS)
  if (!row || below.length === 0 || filled(row).length > 1 || hasMarker(start(row))) return false
  const { isApart, isNarrower, isOnlyCapital } = contrast(row, below)
  return isNarrower || (isOnlyCapital && (isApart || wordCount(start(row)) > 1))
}

/** How many of the rows are titles and a header. */
export function countPreamble(rows: Row[]): number {
  const top = rows.slice(0, MAX_PREAMBLE)
  const header = top.findIndex((row, index) => headerKind(row, rows[index + 1]) === 'sure')
  // Below several full rows, "word, meaning" is data.
  if (header >= 0 && top.slice(0, header).filter((row) => filled(row).length > 1).length < 5)
    return header + 1

  for (const [index, row] of top.entries()) {
    const below = rows.slice(index + 1, index + SAMPLE_ROWS)
    const [next] = below
    // "Spelling list" above "Word" is the title, though alone it would pass for the header.
    const isAboveHeader =
      next && filled(row).length === 1 && headerKind(next, below[1]) && isTitle(row, below)
    if (!isAboveHeader && headerKind(row, next)) return index + 1
    if (!isTitle(row, below)) return index
  }
  return top.length
}
