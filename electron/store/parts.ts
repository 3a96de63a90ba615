import type { Clock } from './clock'
import type { DataFolder } from './folder'
import type { Ledger } from './ledger'
import type { StateView } from './state-view'
import type { StoredFiles } from './stored-files'

/** What the store is made of. */
export interface Parts {
  folder: DataFolder
  files: StoredFiles
  clock: Clock
  ledger: Ledger
  view: StateView
  /** Files that are not listed, and that could not be removed or read. They wait for the next launch. */
  ignored: Set<string>
}
