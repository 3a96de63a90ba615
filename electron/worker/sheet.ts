/** Only a workbook takes a date. */
export type Row = (string | number | Date)[]

export interface Sheet {
  columns: string[]
  rows: Row[]
}
