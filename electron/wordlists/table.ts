import type { ReadOptions, Separator } from '../../shared/lists/reading'
import { hasLetter, isCapitalised, isFilled, share, wordCount } from './cells'
import { planFor } from './columns'
import type { Candidate } from './draft'
import { isSeriesTitle } from './headings'
import { markerRemover, withoutMarks } from './marks'
import { type Doubts, excerpt, tooManyEntries } from './remarks'
import { filled, firstCell, isEntry, MAX_ROWS, type Row } from './rows'
import { findSections } from './sections'
import { DELIMITERS } from './separator'

/** A header and the rows down to the next one that differs from it. */
type Block = { header: string[]; rows: Row[] }
type Plan = ReturnType<typeof planFor>

const titleOf = (row: Row): string =>
  excerpt(filled(row).join(' – '), 400).replace(/^[\s#=~*[/-]+|[\s#=~*\]:;,-]+$/g, '')

function readBlock(
  { header, rows }: Block,
  plan: Plan,
  sections: Map<Row, string>,
  doubts: Doubts,
  mark = '',
) {
  const { group = -1, layout, textColumn, clueColumn } = plan
  const isSpread = (row: Row): boolean => row.role === 'run' || layout === 'cells'
  const unmark = markerRemover(
    rows.filter(isEntry).flatMap((row) => (isSpread(row) ? row.cells : (row.cells[textColumn] ?? ''))),
  )
  const used = new Set([group, textColumn, clueColumn])
  let [week, count] = ['', 0]

  return rows.flatMap((row): Candidate | Candidate[] => {
    const { line, cells, role } = row
    if (isEntry(row) && isFilled(cells[group]))
      week = cells[group].replace(/^\d+$/, (n) => `${header[group]} ${n}`)
    const place = {
      line,
      section: week || sections.get(row),
      aside: role === 'header' ? ('heading' as const) : undefined,
    }
    if (role === 'names') return []
    if (role === 'heading' || role === 'note') return { ...place, aside: role, text: titleOf(row) }
    if (isSpread(row)) {
      if ((count += filled(row).length) > MAX_ROWS) throw tooManyEntries()
      // "heron, newt, and toad." ends as a sentence does.
      const items = cells.with(
        -1,
        cells.at(-1)?.replace(/^ and (?=\S)|(?<=^ [^.]{0,40}\p{Ll}{2})\.$/gu, '') ?? '',
      )
      const section = (index: number) =>
        (role !== 'run' && header.length > 1 && header[index]) || place.section
      return items.flatMap((text, at) =>
        isFilled(text) && at !== group ? { ...place, text: unmark(text), section: section(at) } : [],
      )
    }
    // Cells past the clue may be its own tail, cut off at a comma or semicolon that nobody quoted.
    const end = (clueColumn ?? -1) + 1
    const isTail = header.length > 0 ? header.length === end : /^ /.test(cells[end] ?? '')
    const runsOn = /[,;]/.test(mark) && end > textColumn && cells.length > end && isTail
    if (runsOn) doubts.add('clueJoined', { line })
    for (const [index, cell] of place.aside ? [] : cells.slice(0, runsOn ? end : undefined).entries()) {
      const isRead = index === textColumn || index === clueColumn
      if (isRead && row.retyped?.includes(index)) doubts.add('retypedCell', { line, sample: cell })
      if (used.has(index) || !(index > textColumn ? isFilled(cell) : hasLetter(cell))) continue
      used.add(index)
      doubts.add('unusedColumn', { column: excerpt(header[index] || cell) })
    }
    const text = cells[textColumn]
    if (!isFilled(text)) return { ...place, text: '', clue: titleOf(row) }
    const clue = runsOn ? cells.slice(end - 1).join(mark) : cells[end - 1]
    return { ...place, text: row.isQuoted ? text : unmark(text), clue }
  })
}

/** Finds the sections, layout and columns of rows from a text file (with its `separator`), a sheet or JSON. */
export function readTable(all: Row[], given: ReadOptions, doubts: Doubts, separator?: Separator) {
  const rows = findSections(all, separator === 'tab' || separator === 'custom', doubts)
  const start = rows.find(isEntry)?.line ?? Infinity
  const skipRows = given.skipRows ?? rows.findLast(({ line }) => line < start)?.line ?? 0
  // Among weeks, "Challenge words" is a part of its week.
  const series = new Set(rows.filter((row) => row.role === 'heading' && isSeriesTitle(firstCell(row))))
  const sections = new Map<Row, string>()
  const blocks: Block[] = [{ header: [], rows: [] }]
  let section = ''
  for (const row of rows) {
    if (row.line <= skipRows && isEntry(row)) row.role = 'heading'
    if (row.line > skipRows && row.line < start) row.role = 'entry'
    if (row.role === 'heading' && (series.size < 2 || series.has(row))) section = titleOf(row)
    const isHeader = row.role === 'header' || row.role === 'names'
    if (isHeader && row.cells.join() !== blocks.at(-1)?.header.join())
      blocks.push({ header: row.cells, rows: [] })
    blocks.at(-1)?.rows.push(row)
    sections.set(row, section)
  }

  const bodyOf = (block: Block): Row[] => block.rows.filter(({ role = 'entry' }) => role === 'entry')
  const plan = (block: Block, options: ReadOptions) =>
    planFor(block.header, bodyOf(block), options, separator)
  const sizes = blocks.map((block) => bodyOf(block).length)
  const main = blocks[sizes.indexOf(sizes.reduce((a, b) => Math.max(a, b)))] as Block
  // A correction is meant for the tables that are laid out like the one whose columns the preview offers.
  const shape = (block: Block): string =>
    JSON.stringify(plan(block, {}), ['layout', 'textColumn', 'clueColumn'])
  const mainShape = blocks.length > 1 && shape(main)
  const found = blocks.flatMap((block) => {
    const options = block === main || shape(block) === mainShape ? given : {}
    return readBlock(block, plan(block, options), sections, doubts, separator && DELIMITERS[separator])
  })
  const candidates = given.keepMarks ? found : withoutMarks(found, doubts)

  const { columns, layout, textColumn, clueColumn, isGuess } = plan(main, given)
  const entries = candidates.filter(({ aside }) => !aside)
  const [first, second, third] = entries
  const pair =
    layout === 'rows' && isGuess && entries.find(({ text, clue }) => isFilled(text) && isFilled(clue))
  if (pair) doubts.add('columnsGuessed', { text: excerpt(pair.text), clue: excerpt(pair.clue ?? '') })
  const isPlainRun = separator !== 'space' && third && (bodyOf(main).length === 1 || series.size > 1)
  if (layout === 'cells' && !given.layout && !isPlainRun) doubts.add('oneEntryPerCell')
  const standsOut =
    first && second && (second.line > first.line + 1 || wordCount(first.text) > 1 || second.clue)
  const isOnlyCapital =
    isCapitalised(first?.text ?? '') && share(entries.slice(1), ({ text }) => isCapitalised(text)) < 0.3
  if (standsOut && isOnlyCapital && first === candidates[0] && !first.clue && given.skipRows === undefined)
    doubts.add('mayBeTitle', { line: first.line, text: excerpt(first.text) })

  // "# Exported: …" is a note about the file, and the first of several weeks names only itself.
  const titles = rows.filter(
    (row) => row.role === 'heading' && row.line <= start && !/^#.*:./.test(firstCell(row)),
  )
  const name = titles
    .map(titleOf)
    .find((title) => title !== first?.section || title === entries.at(-1)?.section)
  const options: ReadOptions = { skipRows, ...(columns.length > 1 && { layout }) }
  if (options.layout === 'rows') Object.assign(options, { textColumn, clueColumn })
  if (given.keepMarks || entries.some(({ written }) => written)) options.keepMarks = Boolean(given.keepMarks)
  return {
    name,
    candidates,
    options,
    columns: columns.map(([top = ''], at) => excerpt(main.header[at] || top)),
  }
}
