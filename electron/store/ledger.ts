// The state on disk, its backup, and the copy in memory, which never differs from the disk's.
import { LowSync } from 'lowdb'
import type { DataFolder } from './folder'
import { EMPTY_STATE, StateFile, type SavedState } from './state-file'

const BACKUP_DELAY_MS = 1000

export class Ledger {
  readonly file: StateFile
  private readonly db: LowSync<SavedState>
  private backupTimer?: NodeJS.Timeout
  private backedUp?: SavedState

  /** `onPause` is called when the backup is due. */
  constructor(
    private readonly folder: DataFolder,
    private readonly onPause: () => void,
  ) {
    this.file = new StateFile(folder)
    this.db = new LowSync(this.file, EMPTY_STATE)
    this.db.read()
  }

  get saved(): SavedState {
    return this.db.data
  }

  get isBackedUp(): boolean {
    return this.db.data === this.backedUp
  }

  /** The commit point of every change. If the write fails, nothing has changed. */
  save(next: SavedState): void {
    const before = this.db.data
    this.db.data = next
    try {
      this.db.write()
    } catch (error) {
      this.db.data = before
      throw error
    }
    // Each commit puts the backup off, so that it is written in a pause and not between two keys.
    this.cancelBackup()
    this.backupTimer = setTimeout(this.onPause, BACKUP_DELAY_MS).unref()
  }

  /** Takes the upgraded form of what was read at launch. It is saved with the first change. */
  adopt(state: SavedState, isBackedUp: boolean): void {
    this.db.data = state
    this.backedUp = isBackedUp ? state : undefined
  }

  backUp(): boolean {
    const isDone = this.db.data === EMPTY_STATE || this.file.backUp(this.db.data)
    if (isDone) this.backedUp = this.db.data
    else this.folder.backupFailed()
    return isDone
  }

  cancelBackup(): void {
    clearTimeout(this.backupTimer)
  }

  doubtBackup(): void {
    this.backedUp = undefined
  }
}
