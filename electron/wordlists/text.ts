import { type ReadOptions, type Separator, SEPARATORS } from '../../shared/lists/reading'
import { ankiHeaders, ankiRows } from './anki'
import { areRun, isCapitalised, isShort, RUN_MARK, share, wordCount } from './cells'
import { readCsv } from './csv'
import type { Draft } from './draft'
import { isSeriesTitle, soundsLikeTitle } from './headings'
import { liftMarkdown } from './markdown'
import { withoutMarker } from './marks'
import { type Doubts, tooManyEntries, Unreadable } from './remarks'
import { MAX_ROWS, type Row, Rows } from './rows'
import * as marks from './separator'
import { readTable } from './table'

const HISTORY_COLUMNS = ['player', 'game', 'secret', 'result', 'guesses']
const LABELLED = /^([^:,;\t"]{1,60}?) ?(?:: +| [-–—] +|\t(?!.*\t)(?=.*,.*,))(.*[^\s,;])/
const FORM_FIELD =
  /^(Name|Date|Class|Teacher|Notes?|Test|Due|Homework|Source|Title|Topic|Focus|Rule|Pattern)$/

/** Takes out the label of "Week 3: cat, dog", and lines such as "Name: ____", whose marks are no separators. */
function liftLabels(lines: string[]): Row[] {
  const areTerms =
    share(lines.slice(0, 100).filter(Boolean), (line) => isCapitalised(line) && LABELLED.test(line)) > 0.7
  return lines.flatMap((whole, at): Row | [] => {
    const [, label = '', rest = ''] = LABELLED.exec(whole) ?? []
    const isField = FORM_FIELD.test(label) && (!areTerms || rest.startsWith('__'))
    const items = rest.split(
      /[,;，、]/.test(rest) || !isSeriesTitle(label) || isCapitalised(rest) ? /[,;，、]/ : ' ',
    )
    const isCategory =
      whole.startsWith(`${label}:`) && isCapitalised(label) && areRun(items) && !isCapitalised(rest)
    if (!isField && !isCategory && !soundsLikeTitle(label)) return []
    // Above a column of words, what follows the label is its subtitle: "Week 3: ch, sh".
    const next = lines[at + 1] || lines[at + 2] || ''
    const isAboveColumn = next && !LABELLED.test(next) && (items.length < 4 || !rest.includes(','))
    const isRun =
      !isField && items.length > 1 && share(items, isShort) >= 0.5 && (isCategory || !isAboveColumn)
    lines[at] = isRun ? items.map((item) => item.trim()).join(', ') : ''
    return { line: at + 1, cells: [isRun ? label : whole], role: isField ? 'note' : 'heading' }
  })
}

function splitText(text: string, separator: Separator, custom: string, doubts: Doubts): Row[] {
  // The comma of "equip (-ped, -ment)" stays in its cell.
  const guarded =
    separator === 'comma' ? text.replace(/(?<=\([-–]\p{L}{1,9}), ?(?=[-–]\p{L}+\))/gu, '\uffff') : text
  const whole = readCsv(guarded, marks.DELIMITERS[separator], doubts)
  if (separator === 'line') return whole
  const isWordList = marks.areWords(marks.sampleLines(text))
  const clueMarks = [marks.CLUE_MARKS[separator] ?? [], marks.DASH, isWordList ? marks.LOOSE_MARK : []].flat()
  const gap = whole.some(({ cells }) => marks.GAP.test(withoutMarker(cells[0] ?? '').trim()))
    ? marks.GAP
    : /\s+/
  const rows = new Rows()
  for (const row of whole) {
    const [line = ''] = row.cells
    const body = withoutMarker(line)
    const cut = separator === 'custom' ? custom : separator === 'space' && !soundsLikeTitle(line) && gap
    if (cut)
      row.cells = line
        .trim()
        .replace(/^(\d+[.)])\s+/, '$1 ')
        .split(cut, MAX_ROWS + 1)
    // A line that its separator left whole may still have a clue, or be a run of words.
    if (row.cells.length === 1 && !row.isQuoted) {
      const found = clueMarks.map((mark) => mark.exec(body.slice(0, 400))).find((match) => match?.index)
      const at = line.length - body.length + (found?.index ?? 0)
      if (found)
        row.cells = [line.slice(0, at), line.slice(at + found[0].length).replace(/^ *"([^"]*)" *$/, '$1')]
      else if (isWordList && areRun(body.split(RUN_MARK)))
        Object.assign(row, { cells: line.split(RUN_MARK), role: 'run' })
    }
    rows.add({ ...row, cells: row.cells.map((cell) => cell.replaceAll('\uffff', ', ')) })
  }
  return rows.list
}

/** Plain text, Markdown, CSV, TSV, and the exports of Anki and Quizlet. `source` has `\n` line ends. */
export function readText(source: string, given: ReadOptions, doubts: Doubts): Draft {
  const lines = source.trimEnd().split('\n', 5 * MAX_ROWS)
  if (lines.length === 5 * MAX_ROWS) throw tooManyEntries()
  const names = source
    .slice(0, 500)
    .trim()
    .split('\n')[0]
    ?.split(/[,;\t"]+/)
  if (HISTORY_COLUMNS.every((name) => names?.includes(name))) throw new Unreadable('historyExport')

  const isOurs = source.startsWith('word,clue\n"')
  const excel = /^"?sep=(.)"?[,;\t ]*$/i.exec(lines[0] ?? '')?.[1]
  if (excel) lines[0] = ''
  const anki = ankiHeaders(lines)
  const declared = isOurs ? 'comma' : (excel ?? anki.get('separator')?.toLowerCase())
  const lifted = isOurs || anki.size > 0 ? [] : [...liftMarkdown(lines, doubts), ...liftLabels(lines)]
  let text = lines.join('\n')

  const rowSeparator = given.rowSeparator ?? (declared ? undefined : marks.detectRowSeparator(text))
  const cards = rowSeparator ? text.split(rowSeparator, MAX_ROWS + 1) : []
  if (rowSeparator) text = cards.map((card) => card.trim().replaceAll('\n', ' ')).join('\n')
  const mark = declared ?? marks.detectSeparator(text)
  const named = SEPARATORS.find((name) => name === mark || marks.DELIMITERS[name] === mark)
  const { separator = named ?? 'custom', customSeparator = named ? '' : mark } = given
  const split = splitText(text, separator, customSeparator, doubts)

  // What the app exported is read back to the letter.
  const isExport = isOurs && split.slice(1).every(({ isQuoted }) => isQuoted)
  if (isExport) for (const row of split.slice(1)) row.role = 'entry'
  const rows = [...lifted, ...ankiRows(split, anki, separator, doubts)].sort((a, b) => a.line - b.line)
  const table = readTable(rows, isExport ? { keepMarks: true, ...given } : given, doubts, separator)

  for (const { line, cells, role, isQuoted } of separator === 'line' && !given.separator ? rows : []) {
    const at =
      /[,;|=](?=.)|:(?= )/.exec(cells.join())?.[0] ??
      (rows.length === 1 && wordCount(cells.join()) > 2 && ' ')
    if (at && !role && !isQuoted) doubts.add('notSplit', { line, mark: at })
  }
  const options = {
    separator,
    ...(separator === 'custom' && { customSeparator }),
    rowSeparator,
    ...table.options,
  }
  return { ...table, name: table.name ?? anki.get('deck'), format: 'text', options }
}
