import type { Language } from '../../shared/language/languages'
import type { History } from '../history/history'
import type { Jobs } from '../worker/jobs'
import type { Packs } from '../puzzles/packs'
import type { ArchiveSizes } from '../store/archive'
import type { Store } from '../store/store'

/** What the services work with. None of it is Electron, so tests and benchmarks run them as they ship. */
export interface Context {
  store: Store
  history: History
  packs: Packs
  jobs: Jobs
  sizes: ArchiveSizes
  systemLanguage: Language
  now(): Date
  random(): number
  /** Takes the failure of work that nobody is waiting for. */
  onError(error: unknown): void
}
