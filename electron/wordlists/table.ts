import type { ReadOptions, Separator } from '../../shared/lists/reading'
import { chooseColumns, isGrid, sampleColumns } from './columns'
import { type Candidate, type Draft, MAX_CANDIDATES } from './draft'
import { isMarkedHeading, soundsLikeTitle } from './headings'
import { markerRemover } from './markers'
import { countPreamble, headerKind, mayBeTitle } from './preamble'
import { type Doubts, excerpt, tooManyEntries } from './remarks'
import { hasLetter, isFilled, type Row, SAMPLE_ROWS, share, wordCount } from './rows'
import { CLUE_MARKS, DELIMITERS } from './split'

type Found = Pick<Draft, 'name' | 'candidates' | 'columns' | 'options'>

interface Body {
  rows: Row[]
  header: string[]
  columns: string[][]
  separator: Separator | undefined
}

const joined = (row: Row): string => row.cells.filter(isFilled).join(' ')
const heading = (row: Row): Candidate => ({ line: row.line, text: joined(row), isHeading: true })

function isHeading(row: Row, header: string[]): boolean {
  if (row.isLiteral) return false
  const repeatsHeader = header.length > 1 && header.every((name, index) => name === row.cells[index])
  return repeatsHeader || (row.cells.filter(isFilled).length === 1 && isMarkedHeading(joined(row)))
}

function everyCell({ rows, header }: Body): Candidate[] {
  const candidates: Candidate[] = []
  for (const row of rows) {
    const { line } = row
    const cells = isHeading(row, header) ? [] : row.cells.filter(isFilled)
    if (cells.length === 0) candidates.push(heading(row))
    // "Week 3: cat, dog, fish"
    const label = /^[^:]{1,100}:(?=\s)/.exec(cells[0] ?? '')?.[0]
    if (label && cells.length > 1 && !row.isLiteral) {
      candidates.push({ line, text: label, isHeading: true })
      cells[0] = cells[0]?.slice(label.length) ?? ''
    }
    if (candidates.length + cells.length > MAX_CANDIDATES) throw tooManyEntries()
    for (const text of cells) candidates.push({ line, text })
  }
  const unmark = markerRemover(candidates.slice(0, SAMPLE_ROWS).map(({ text }) => text))
  return candidates.map((candidate) => ({ ...candidate, text: unmark(candidate.text) }))
}

/** Whether cells past the clue are its own tail, cut off at a comma or semicolon that nobody quoted. */
function cluesRunOn({ rows, header, separator }: Body, textColumn: number, clueColumn: number): boolean {
  if ((separator !== 'comma' && separator !== 'semicolon') || clueColumn < textColumn) return false
  if (header.length > 0) return header.length === clueColumn + 1
  const longer = rows.slice(0, SAMPLE_ROWS).filter(({ cells }) => cells.length > clueColumn + 1)
  const isRagged = longer.length < Math.min(rows.length, SAMPLE_ROWS)
  return (
    share(longer, ({ cells }) => /^ /.test(cells[clueColumn + 1] ?? '')) >= 0.5 &&
    (isRagged || rows.length < 3)
  )
}

function everyRow(body: Body, textColumn: number, clueColumn: number | null, doubts: Doubts): Candidate[] {
  const { rows, header, columns, separator } = body
  const unmark = markerRemover(columns[textColumn] ?? [])
  const runsOn = clueColumn !== null && cluesRunOn(body, textColumn, clueColumn)
  const unused = new Map<number, string>()

  const candidates = rows.map((row): Candidate => {
    if (isHeading(row, header)) return heading(row)
    const { line, cells } = row
    const text = cells[textColumn] ?? ''
    let clue = clueColumn === null ? '' : (cells[clueColumn] ?? '')
    const end = runsOn ? clueColumn + 1 : cells.length
    if (runsOn && cells.length > end) {
      clue = cells.slice(clueColumn).join(separator && DELIMITERS[separator])
      doubts.add('clueJoined', { line })
    }
    for (const [index, cell] of cells.slice(0, end).entries()) {
      if (index === textColumn || index === clueColumn) {
        if (row.retyped?.includes(index)) doubts.add('retypedCell', { line, sample: cell })
      } else if (!unused.has(index) && (index > textColumn ? isFilled(cell) : hasLetter(cell)))
        unused.set(index, cell)
    }
    if (!isFilled(text)) return { line, text: '', clue: joined(row) }
    return { line, text: row.isLiteral ? text : unmark(text), clue }
  })
  for (const [index, cell] of unused) doubts.add('unusedColumn', { column: excerpt(header[index] || cell) })
  return candidates
}

/** Finds the titles, header, layout and columns of rows from a text file (with its `separator`) or a sheet. */
export function readTable(all: Row[], given: ReadOptions, doubts: Doubts, separator?: Separator): Found {
  const skipRows = given.skipRows ?? all[countPreamble(all) - 1]?.line ?? 0
  const above = all.filter(({ line }) => line <= skipRows)
  const rows = all.slice(above.length)
  const last = above.at(-1)
  const kind = last && headerKind(last, rows[0])
  const header = last && kind ? last.cells : []
  const titles = kind ? above.slice(0, -1) : above
  const columns = sampleColumns(rows, header)
  const body = { rows, header, columns, separator }

  const isProse = separator === 'comma' || separator === 'semicolon' || separator === 'space'
  const isPairs = separator !== undefined && separator in CLUE_MARKS
  const isRun =
    separator === 'space' && columns.every((column) => column.every((cell) => wordCount(cell) < 2))
  const hasGivenColumns = given.textColumn !== undefined || given.clueColumn !== undefined
  const isWeekGrid = last && last.cells.length > 1 && last.cells.every(soundsLikeTitle)
  const looksLikeGrid = !kind && !isPairs && (isRun || isWeekGrid || isGrid(rows, columns, isProse))
  const layout = given.layout ?? (looksLikeGrid && !hasGivenColumns ? 'cells' : 'rows')
  const options: ReadOptions = columns.length > 1 ? { skipRows, layout } : { skipRows }

  let candidates: Candidate[]
  if (layout === 'cells') {
    candidates = everyCell(body)
    const isPlainRun =
      rows.length === 1 &&
      candidates.length > 2 &&
      candidates.every(({ text, isHeading }) => isHeading || wordCount(text) < 2)
    if (!given.layout && (!isPlainRun || separator === 'space')) doubts.add('oneEntryPerCell')
  } else {
    const { textColumn, clueColumn, isGuess } = chooseColumns(columns, header, given)
    candidates = everyRow(body, textColumn, clueColumn, doubts)
    if (columns.length > 1) Object.assign(options, { textColumn, clueColumn })
    const example = candidates.find(({ text, clue }) => isFilled(text) && isFilled(clue))
    if (isGuess && example && (!isPairs || textColumn > 0)) {
      doubts.add('columnsGuessed', { text: excerpt(example.text), clue: excerpt(example.clue ?? '') })
    }
  }

  const [first] = rows
  if (first && given.skipRows === undefined && !kind && mayBeTitle(rows)) {
    doubts.add('mayBeTitle', { line: first.line, text: excerpt(joined(first)) })
  }

  // "# Exported: …" is a note about the file, not its name.
  const title = titles.find((row) => row.cells.filter(isFilled).length === 1 && !/^#.*:./.test(joined(row)))
  return {
    name:
      title &&
      joined(title)
        .trim()
        .replace(/^#+|:$/g, ''),
    candidates: [...(kind === 'sure' ? titles : above).map(heading), ...candidates],
    columns: columns.map((column, index) => excerpt(header[index] || column[0] || '')),
    options,
  }
}
