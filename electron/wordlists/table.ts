import type { ReadOptions, Separator } from '../../shared/lists/reading'
import { hasLetter, isCapitalised, isFilled, share, wordCount } from './cells'
import { planFor } from './columns'
import type { Candidate } from './draft'
import { isSeries } from './headings'
import { markerRemover, withoutMarks } from './marks'
import { type Doubts, excerpt, tooManyEntries } from './remarks'
import { filled, firstCell, isEntry, isHeader, MAX_ROWS, type Row } from './rows'
import { findSections } from './sections'
import { DELIMITERS } from './separator'

/** A header and the rows down to the next one that differs from it, each with the name of its section. */
type Block = { header: string[]; rows: (Row & { section?: string })[] }

const TITLE_MARKS = /^[\s#=~*[/-]+|[\s#=~*\]:;,-]+$/g
// "heron, newt, and toad." ends as a sentence does.
const END_OF_RUN = /^ and (?=\S)|(?<=^ [^.]{0,40}\p{Ll}{2})\.$/gu
const titleOf = (row: Row): string => excerpt(filled(row).join(' – '), 400).replace(TITLE_MARKS, '')
const bodyOf = ({ rows }: Block): Row[] => rows.filter(({ role = 'entry' }) => role === 'entry')

function readBlock({ header, rows }: Block, plan: ReturnType<typeof planFor>, doubts: Doubts, mark = '') {
  const { group, layout, textColumn, clueColumn } = plan
  const isSpread = (row: Row): boolean => row.role === 'run' || layout === 'cells'
  const wordsOf = (row: Row) => (isSpread(row) ? row.cells : (row.cells[textColumn] ?? ''))
  const unmark = markerRemover(rows.filter(isEntry).flatMap(wordsOf))
  const told = new Set([group, textColumn, clueColumn])
  let [week, count] = ['', 0]

  return rows.flatMap((row): Candidate | Candidate[] => {
    const { line, cells, role } = row
    if (isEntry(row) && isFilled(cells[group])) week = cells[group].replace(/^(?=\d+$)/, `${header[group]} `)
    const aside = role === 'header' ? 'heading' : undefined
    const section = week || row.section
    if (role === 'names') return []
    if (role === 'heading' || role === 'note') return { line, section, aside: role, text: titleOf(row) }
    if (isSpread(row)) {
      if ((count += filled(row).length) > MAX_ROWS) throw tooManyEntries()
      return cells.flatMap((cell, at) => {
        const text = unmark(at === cells.length - 1 ? cell.replace(END_OF_RUN, '') : cell)
        const column = role !== 'run' && header.length > 1 && header[at]
        return isFilled(text) && at !== group ? { line, section: column || section, aside, text } : []
      })
    }
    // Cells past the clue may be its own tail, cut off at a comma or semicolon that nobody quoted.
    const end = (clueColumn ?? -1) + 1
    const isTail = header.length > 0 ? header.length === end : /^ /.test(cells[end] ?? '')
    const runsOn = /[,;]/.test(mark) && end > textColumn && cells.length > end && isTail
    if (runsOn) doubts.add('clueJoined', { line })
    for (const [at, cell] of aside ? [] : cells.slice(0, runsOn ? end : undefined).entries()) {
      const isRead = at === textColumn || at === clueColumn
      if (isRead && row.retyped?.includes(at)) doubts.add('retypedCell', { line, sample: cell })
      const isLost = !told.has(at) && (at > textColumn ? isFilled(cell) : hasLetter(cell))
      if (isLost && told.add(at)) doubts.add('unusedColumn', { column: excerpt(header[at] || cell) })
    }
    const [text, clue] = [cells[textColumn], runsOn ? cells.slice(end - 1).join(mark) : cells[end - 1]]
    if (!isFilled(text)) return { line, section, aside, text: '', clue: titleOf(row) }
    return { line, section, aside, text: row.isQuoted ? text : unmark(text), clue }
  })
}

function blocksOf(rows: Row[]): Block[] {
  // Among weeks, "Challenge words" is a part of its week.
  const series = new Set(rows.filter((row) => row.role === 'heading' && isSeries(firstCell(row))))
  let block: Block = { header: [], rows: [] }
  const blocks = new Set([block])
  let section = ''
  for (const row of rows) {
    if (row.role === 'heading' && (series.size < 2 || series.has(row))) section = titleOf(row)
    if (isHeader(row) && `${row.cells}` !== `${block.header}`) block = { header: row.cells, rows: [] }
    block.rows.push(Object.assign(row, { section }))
    blocks.add(block)
  }
  return [...blocks]
}

function mayBeTitle([first, ...rest]: Candidate[]): boolean {
  if (!first || first.aside || first.clue || !isCapitalised(first.text) || !rest[0]) return false
  const standsOut = rest[0].line > first.line + 1 || wordCount(first.text) > 1 || Boolean(rest[0].clue)
  return standsOut && share(rest, ({ text }) => isCapitalised(text)) < 0.3
}

/** Finds the sections, layout and columns of rows from a text file (with its `separator`), a sheet or JSON. */
export function readTable(all: Row[], given: ReadOptions, doubts: Doubts, separator?: Separator) {
  const rows = findSections(all, separator === 'tab' || separator === 'custom', doubts)
  const start = rows.find(isEntry)?.line ?? Infinity
  const skipRows = given.skipRows ?? rows.findLast(({ line }) => line < start)?.line ?? 0
  for (const row of rows) if (row.line <= skipRows && isEntry(row)) row.role = 'heading'
  for (const row of rows) if (row.line > skipRows && row.line < start) row.role = 'entry'
  const blocks = blocksOf(rows)
  const main = blocks.reduce((a, b) => (b.rows.length > a.rows.length || !a.rows.some(isEntry) ? b : a))
  const planOf = (block: Block, options = {}) => planFor(block.header, bodyOf(block), options, separator)
  // A correction is meant for the tables that are laid out like the one whose columns the preview offers.
  const shape = (block: Block) => JSON.stringify(planOf(block), ['layout', 'textColumn', 'clueColumn'])
  const mainShape = shape(main)
  const found = blocks.flatMap((block) => {
    const plan = planOf(block, block === main || shape(block) === mainShape ? given : {})
    return readBlock(block, plan, doubts, separator && DELIMITERS[separator])
  })
  const candidates = given.keepMarks ? found : withoutMarks(found, doubts)

  const { columns, layout, textColumn, clueColumn, doubt } = planOf(main, given)
  const entries = candidates.filter(({ aside }) => !aside)
  const { text = '', clue = '' } = entries.find((one) => isFilled(one.clue)) ?? {}
  if (doubt === 'oneEntryPerCell') doubts.add(doubt)
  else if (doubt && clue) doubts.add(doubt, { text: excerpt(text), clue: excerpt(clue) })
  if (given.skipRows === undefined && mayBeTitle(candidates))
    doubts.add('mayBeTitle', { line: start, text: excerpt(entries[0]?.text ?? '') })

  // "# Exported: …" is a note about the file, and the first of several weeks names only itself.
  const isName = (row: Row) => row.role === 'heading' && row.line <= start && !/^#.*:./.test(firstCell(row))
  const isPart = (title: string) => title === entries[0]?.section && title !== entries.at(-1)?.section
  const titles = rows.filter(isName).map(titleOf)
  const options: ReadOptions = { skipRows, ...(columns.length > 1 && { layout }) }
  if (options.layout === 'rows') Object.assign(options, { textColumn, clueColumn })
  if (given.keepMarks || entries.some(({ written }) => written)) options.keepMarks = Boolean(given.keepMarks)
  const labels = columns.map(([top = ''], at) => excerpt(main.header[at] || top))
  return { name: titles.find((title) => !isPart(title)), candidates, options, columns: labels }
}
