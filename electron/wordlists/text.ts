import { type ReadOptions, type Separator, SEPARATORS } from '../../shared/lists/reading'
import { ankiHeaders, ankiRows } from './anki'
import { areRun, firstPart, isCapitalised, isShort, RUN_MARK, share } from './cells'
import { readCsv } from './csv'
import type { Draft } from './draft'
import { isSeries, isTitle } from './headings'
import { liftMarkdown } from './markdown'
import { withoutMarker } from './marks'
import { type Doubts, tooManyEntries, Unreadable } from './remarks'
import { MAX_ROWS, type Row, Rows } from './rows'
import {
  areWords,
  CLUE_MARKS,
  DASH,
  DELIMITERS,
  detectEnding,
  detectSeparator,
  GAP,
  LOOSE,
} from './separator'
import { readTable } from './table'

const HISTORY_COLUMNS = ['player', 'game', 'secret', 'result', 'guesses']
const LABELLED = /^([^:,;\t"]{1,60}?) ?(?:: +| [-–—] +|\t(?=[^\t,]*,[^\t,]*,[^\t]*$))(\S.*(?<![\s,;]))/
const FORM_FIELD = /^(Name|Date|Class|Teacher|Notes?|Test|Due|Homework|Source|Title|Topic|Focus|Rule)$/
// The comma of "equip (-ped, -ment)" stays in its cell.
const BETWEEN_ENDINGS = /(?<=\([-–]\p{L}{1,9}), ?(?=[-–]\p{L}+\))/gu

/** Takes out the label of "Week 3: cat, dog", and lines such as "Name: ____", whose marks are no separators. */
function liftLabels(lines: string[]): Row[] {
  const isLabelled = (line: string): boolean => isCapitalised(line) && LABELLED.test(line)
  const areTerms = share(lines.slice(0, 100).filter(Boolean), isLabelled) > 0.7
  return lines.flatMap((whole, at): Row | [] => {
    // A spreadsheet saves such a line as "Week 3: cat"," dog".
    const unquoted = whole.includes('"," ') ? whole.replaceAll('"', '') : whole
    const [, label = '', rest = ''] = LABELLED.exec(unquoted) ?? []
    const isField = /^_+$/.test(rest) || (FORM_FIELD.test(label) && !areTerms)
    const items = rest.split(isSeries(label) && /^\p{Ll}[^,;]*$/u.test(rest) ? ' ' : /[,;，、]/)
    const isCategory =
      whole[label.length] === ':' && isCapitalised(label) && areRun(items) && !isCapitalised(rest)
    if (!isField && !isCategory && !isTitle(label)) return []
    // Above a column of words, what follows the label is its subtitle: "Week 3: ch, sh".
    const next = lines[at + 1] || lines[at + 2] || ''
    const isSubtitle = !isCategory && /^(?!.* [-–—] )[^:\t]+$/.test(next) && !(items[3] && rest.includes(','))
    const isRun =
      !isField && !isSubtitle && (items[1] || /^\p{Ll}+$/u.test(rest)) && share(items, isShort) >= 0.5
    lines[at] = isRun ? items.map((item) => item.trim()).join(', ') : ''
    return { line: at + 1, cells: [isRun ? label : whole], role: isField ? 'note' : 'heading' }
  })
}

function splitText(text: string, separator: Separator, custom: string, doubts: Doubts): Row[] {
  const whole = readCsv(text.replace(BETWEEN_ENDINGS, '\uffff'), DELIMITERS[separator], doubts)
  const isWordList = areWords(text)
  const marks = [CLUE_MARKS[separator] ?? [], DASH, isWordList ? LOOSE : []].flat()
  const hasGaps = separator === 'space' && whole.some((row) => GAP.test(withoutMarker(`${row.cells}`).trim()))
  const cut = separator === 'space' ? (hasGaps ? GAP : /\s+/) : separator === 'custom' && custom
  const rows = new Rows()
  for (const row of whole) {
    const line = (row.cells[0] ?? '').replace(/^\s*(\d+[.)])\s+/, '$1 ')
    const body = withoutMarker(line)
    if (cut && (custom || !isTitle(line))) row.cells = line.trim().split(cut, MAX_ROWS + 1)
    // A line that its separator left whole may still have a clue, or be a run of words.
    if (row.cells.length === 1 && !row.isQuoted && separator !== 'line') {
      const found = marks.map((mark) => mark.exec(body.slice(0, 400))).find((match) => match?.index)
      const at = line.length - body.length + (found?.index ?? 0)
      const clue = found && line.slice(at + found[0].length).replace(/^ *"([^"]*)" *$/, '$1')
      if (!found && isWordList && areRun(body.split(RUN_MARK))) row.role = 'run'
      if (found || row.role) row.cells = found ? [line.slice(0, at), clue ?? ''] : line.split(RUN_MARK)
    }
    rows.add(Object.assign(row, { cells: row.cells.map((cell) => cell.replaceAll('\uffff', ', ')) }))
  }
  return rows.list
}

/** Plain text, Markdown, CSV, TSV, and the exports of Anki and Quizlet. `source` has `\n` line ends. */
export function readText(source: string, given: ReadOptions, doubts: Doubts): Draft {
  const lines = source
    .trimEnd()
    .replaceAll('\u00a0', ' ')
    .split('\n', 5 * MAX_ROWS)
  if (lines.length === 5 * MAX_ROWS) throw tooManyEntries()
  const names = firstPart(source.slice(0, 500).trim(), '\n').split(/[,;\t"]+/)
  if (HISTORY_COLUMNS.every((name) => names.includes(name))) throw new Unreadable('historyExport')

  const isOurs = source.startsWith('word,clue\n"')
  const excel = /^"?sep=(.)"?[,;\t ]*$/i.exec(lines[0] ?? '')?.[1]
  if (excel) lines[0] = ''
  const anki = ankiHeaders(lines)
  const declared = isOurs ? 'comma' : (excel ?? anki.get('separator')?.toLowerCase())
  const lifted = isOurs || anki.size > 0 ? [] : [...liftMarkdown(lines, doubts), ...liftLabels(lines)]
  let text = lines.join('\n')
  const rowSeparator = given.rowSeparator ?? (declared ? undefined : detectEnding(text))
  const cards = rowSeparator ? text.split(rowSeparator, MAX_ROWS + 1) : []
  if (rowSeparator) text = cards.map((card) => card.trim().replaceAll('\n', ' ')).join('\n')
  const mark = declared ?? detectSeparator(text)
  const named = SEPARATORS.find((name) => name === mark || DELIMITERS[name] === mark)
  const { separator = named ?? 'custom', customSeparator = named ? undefined : mark } = given
  const split = splitText(text, separator, customSeparator ?? '', doubts)

  // What the app exported is read back to the letter.
  const isExport = isOurs && split.slice(1).every(({ isQuoted }) => isQuoted)
  if (isExport) for (const row of split.slice(1)) row.role = 'entry'
  const rows = [...lifted, ...ankiRows(split, anki, separator, doubts)].sort((a, b) => a.line - b.line)
  const table = readTable(rows, isExport ? { keepMarks: true, ...given } : given, doubts, separator)
  for (const { line, cells, role, isQuoted } of separator === 'line' && !given.separator ? rows : []) {
    const at = /[,;|=](?=.)|:(?= )/.exec(`${cells}`)?.[0] ?? (!rows[1] && !isShort(`${cells}`) && ' ')
    if (at && !role && !isQuoted) doubts.add('notSplit', { line, mark: at })
  }
  const options = { separator, customSeparator, rowSeparator, ...table.options }
  return { ...table, name: table.name ?? anki.get('deck'), format: 'text', options }
}
