import type { ReadOptions } from '../../../shared/lists/reading'
import { isShort } from '../cells/text'
import type { Doubts } from '../rows/remarks'
import type { Row } from '../rows/rows'
import type { TextTable } from '../rows/text'
import type { Draft } from './draft'
import { readTable } from './table'

const POSSIBLE_SEPARATOR = /[,;|=](?=.)|:(?= )/

/** Tells of the lines that were kept whole, but could be split. */
function tellOfUnsplit(rows: Row[], doubts: Doubts): void {
  for (const { line, cells, role, isQuoted } of rows) {
    if (role || isQuoted) continue
    const text = cells.join()
    const mark = POSSIBLE_SEPARATOR.exec(text)?.[0]
    if (mark) doubts.add('notSplit', { line, mark })
    else if (rows.length === 1 && !isShort(text)) doubts.add('notSplit', { line, mark: ' ' })
  }
}

export function draftFromText(text: TextTable, given: ReadOptions, doubts: Doubts): Draft {
  const { rows, separators, isExport } = text
  const table = readTable(
    rows,
    isExport ? { keepMarks: true, ...given } : given,
    doubts,
    separators.separator,
  )
  if (separators.separator === 'line' && !given.separator) tellOfUnsplit(rows, doubts)
  return {
    ...table,
    format: 'text',
    name: table.name ?? text.name,
    options: { ...separators, ...table.options },
  }
}
