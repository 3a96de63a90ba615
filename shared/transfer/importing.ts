// What the page and main say to each other while files are imported.
import type { ErrorCode, Params } from '../errors'
import type { Names } from '../players/names'
import type { FileKind } from './file-kind'

export interface NamedFile {
  name: string
  bytes: Uint8Array
}

/** Who an incoming player is: a player here or an earlier stranger, their own id if new, null to leave out. */
export type Identity = string | null

/** An incoming player whom this computer does not know, or another computer's Guest. */
export interface Stranger extends Names {
  id: string
  isGuest: boolean
  wasDeleted: boolean
  /** Those that are not here yet. */
  rounds: number
  files: string[]
  likely: Identity
}

export type OpenedFiles = { strangers: Stranger[] } | { wordList: NamedFile }

export interface RefusedFile {
  name: string
  code: ErrorCode
  params: Params
}

export interface FilesReport {
  kinds: FileKind[]
  /** Everyone who is new or got rounds. */
  players: { id: string; isNew: boolean; rounds: number }[]
  leftOut: { userName: string; isGuest: boolean; rounds: number }[]
  /** Match rounds count here too, though they are nobody's. */
  roundsAdded: number
  duplicates: number
  invalid: number
  /** The ids of the lists that are new or changed. */
  listsSaved: string[]
  /** Entries of those lists that cannot be played. */
  invalidEntries: number
  /** The ids of the lists here that the added rounds were played with, the latest first. */
  listsPlayed: string[]
  refused: RefusedFile[]
}
