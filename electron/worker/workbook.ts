/** Only a workbook takes a date. */
export type Row = (string | number | Date)[]

export interface Sheet {
  columns: string[]
  rows: Row[]
}

const DATE_FORMAT = 'yyyy-mm-dd hh:mm:ss'
const shownLength = (cell: unknown): number => (cell instanceof Date ? DATE_FORMAT : String(cell)).length

export async function workbook({ columns, rows }: Sheet): Promise<Uint8Array> {
  const { default: writeExcelFile } = await import('write-excel-file/node')
  const header = columns.map((value) => ({ value, fontWeight: 'bold' as const }))
  const widths = columns.map((name, index) => ({
    width: Math.min(
      40,
      2 + Math.max(name.length, ...rows.slice(0, 100).map((row) => shownLength(row[index]))),
    ),
  }))
  return writeExcelFile([header, ...rows], {
    columns: widths,
    stickyRowsCount: 1,
    dateFormat: DATE_FORMAT,
  }).toBuffer()
}
