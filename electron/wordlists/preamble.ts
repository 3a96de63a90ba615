import { isLoneHeader, isMarkedHeading, roleOf, soundsLikeTitle } from './headings'
import { hasMarker } from './markers'
import { hasLetter, isFilled, MAX_COLUMNS, type Row, SAMPLE_ROWS, share, wordCount } from './rows'

const MAX_PREAMBLE = 12

const filled = (row: Row): string[] => row.cells.slice(0, MAX_COLUMNS).filter(isFilled)

/** `likely` is a header that could also be an entry, so the reader says that it skipped it. */
export function headerKind(row: Row, next: Row | undefined): 'sure' | 'likely' | undefined {
  const cells = filled(row)
  const roles = cells.map(roleOf)
  const known = roles.filter(Boolean).length
  const [first = ''] = cells
  if (cells.length === 1) return isLoneHeader(first) ? 'likely' : undefined
  // A lone row of words is a list, even with "word" or "answer" in it.
  if (!next)
    return known === cells.length && roles.includes('text') && roles.includes('clue') ? 'sure' : undefined
  if (roles.includes('text') && known > 1 && (known * 2 >= cells.length || roles.includes('clue')))
    return 'sure'
  if (cells.some((cell) => wordCount(cell) > 2 && !roleOf(cell))) return undefined
  if (roles.every((role) => role === 'language')) return 'likely'
  return (roles.includes('clue') && cells.length < 4 && roles[0] !== 'clue') ||
    cells.slice(0, 2).some(isLoneHeader)
    ? 'likely'
    : undefined
}

function isTitle(row: Row, below: Row[]): boolean {
  const cells = filled(row)
  const [first = ''] = cells
  const [next] = below
  if (!next || row.isLiteral || hasMarker(first)) return false
  if (/^#{1,6}\s/.test(first)) return true
  if (cells.length > 1) return cells.every(soundsLikeTitle)
  if (isMarkedHeading(first) || soundsLikeTitle(first)) return true

  const starts = below.map((other) => filled(other)[0] ?? '')
  if (below.length > 1 && share(starts, hasMarker) > 0.7) return true
  // Otherwise a title stands apart from the rest, and has another shape.
  const isApart = next.line > row.line + 1 && below[1]?.line === next.line + 1
  const isWider = below.every((other) => other.cells.filter(hasLetter).length > 1)
  if (isWider) return wordCount(first) > (isApart ? 1 : 2) && below.length > 1
  return isApart && wordCount(first) > 2 && share(starts, (start) => wordCount(start) === 1) > 0.7
}

/** How many of the rows are titles and a header. */
export function countPreamble(rows: Row[]): number {
  const top = rows.slice(0, MAX_PREAMBLE)
  const header = top.findIndex((row, index) => headerKind(row, rows[index + 1]) === 'sure')
  // Below a few full rows, "term, definition" is data or a repeated header.
  if (header >= 0 && top.slice(0, header).filter((row) => filled(row).length > 1).length < 5)
    return header + 1

  for (const [index, row] of top.entries()) {
    const below = rows.slice(index + 1, index + SAMPLE_ROWS)
    const isLone = filled(row).length === 1
    if (isLone && isTitle(row, below)) continue
    if (headerKind(row, below[0])) return index + 1
    if (isTitle(row, below)) continue
    // Any title may stand above a lone header, if a blank line sets it apart.
    const [next, afterNext] = below
    const isAboveHeader = isLone && next && next.line > row.line + 1 && headerKind(next, afterNext)
    if (!isAboveHeader || wordCount(filled(row)[0] ?? '') < 2) return index
  }
  return top.length
}
