import type { ReadOptions } from '../../shared/lists/reading'
import type { Draft } from './draft'
import { countPreamble, headerKind } from './preamble'
import { type Doubts, excerpt } from './remarks'
import { hasLetter, share, wordCount } from './rows'
import { readTable } from './table'
import { readWorkbook, type Sheet } from './workbook'

/** Higher for a sheet that looks more like a list than like a page of notes. */
function promise({ rows }: Sheet): number {
  const start = countPreamble(rows)
  const header = rows[start - 1]
  const data = rows.slice(start)
  if (data.length === 0) return rows.length > 0 ? 1 : 0
  if (header && headerKind(header, data[0])) return 4
  const isShort = share(data, ({ cells }) => wordCount(cells.find(hasLetter) ?? '') < 4) > 0.7
  return isShort && data.length > 2 ? 3 : 2
}

export async function readXlsx(zip: Buffer, given: ReadOptions, doubts: Doubts): Promise<Draft> {
  const sheets = await readWorkbook(zip, doubts)
  const promises = sheets.map(promise)
  const chosen = given.sheet !== undefined && given.sheet < sheets.length ? given.sheet : undefined
  const index = chosen ?? promises.indexOf(Math.max(...promises))
  const names = sheets.map(({ name }) => excerpt(name))

  const others = names.filter((_, other) => other !== index && promises[other] !== 0)
  if (others.length > 0) {
    doubts.add('otherSheets', { sheet: names[index] ?? '', others: excerpt(others.join(', '), 200) })
  }
  const table = readTable(sheets[index]?.rows ?? [], given, doubts)
  const options = sheets.length > 1 ? { ...table.options, sheet: index } : table.options
  return { ...table, format: 'xlsx', options, sheets: names }
}
