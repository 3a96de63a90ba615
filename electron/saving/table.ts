import type { ArgumentsOf } from '../../shared/api'
import type { Context } from '../context'
import { fileName, saveAs } from './save-as'
import { checkWorkbookSize, writeSheet } from './sheet'

/** Saves a table as the page has it, so that the file's order, words and figures are those in view. */
export function exportTable(context: Context, ...[name, format, sheet]: ArgumentsOf<'exportTable'>) {
  if (format === 'xlsx') checkWorkbookSize(sheet.rows.length, sheet.columns.length)
  return saveAs(context, fileName(name), [format], async (path) => {
    await writeSheet(context, path, format, sheet)
    return sheet.rows.length
  })
}
