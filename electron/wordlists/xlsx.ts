import type { ReadOptions } from '../../shared/lists/reading'
import { share, wordCount } from './cells'
import type { Draft } from './draft'
import { isSeries } from './headings'
import { type Doubts, excerpt } from './remarks'
import { firstCell, type Row } from './rows'
import { headerRole } from './sections'
import { readTable } from './table'
import { readWorkbook, type Sheet } from './workbook'

/** Higher for a sheet that looks more like a list than like a page of notes. */
function promise({ rows }: Sheet): number {
  if (rows.slice(1, 12).some((_, index) => headerRole(rows, index))) return 3
  return rows[2] && share(rows, (row) => wordCount(firstCell(row)) < 4) > 0.7 ? 2 : Math.min(rows.length, 1)
}

export async function readXlsx(zip: Buffer, given: ReadOptions, doubts: Doubts): Promise<Draft> {
  const sheets = await readWorkbook(zip, doubts)
  const promises = sheets.map(promise)
  const chosen = sheets[given.sheet ?? -1] && given.sheet
  const sheet = chosen ?? promises.indexOf(Math.max(...promises))
  const names = sheets.map(({ name }) => excerpt(name))
  const others = excerpt(names.filter((_, other) => other !== sheet && promises[other]).join(', '), 200)
  const allSheets = given.allSheets ?? (chosen === undefined && names.filter(isSeries).length > 1)
  if (others && !allSheets) doubts.add('otherSheets', { sheet: names[sheet] ?? '', others })

  const underName = ({ name, rows }: Sheet): Row[] => [{ line: 1, cells: [name], role: 'heading' }, ...rows]
  const table = readTable(allSheets ? sheets.flatMap(underName) : (sheets[sheet]?.rows ?? []), given, doubts)
  const options = { ...table.options, ...(sheets.length > 1 && { sheet, allSheets }) }
  return { ...table, format: 'xlsx', options, sheets: names }
}
