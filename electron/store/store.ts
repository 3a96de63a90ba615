import { LowSync } from 'lowdb'
import { setImmediate as breathe } from 'node:timers/promises'
import { AppError } from '../../shared/errors'
import type { Notice } from '../../shared/notices'
import { createQueue } from '../../shared/queue'
import { DurableFile } from './adapter'
import { load, serialize } from './document'
import { removeFile, writeDurably } from './durable'
import { DataFolder } from './folder'
import { recoverState } from './recovery'
import { EMPTY_STATE, stateSchema, type State } from './schema'
import { openShelves, type Shelves } from './shelves'

const BACKUP_DELAY_MS = 1000

/**
 * The data folder. A commit is synchronous, so no caller ever sees a state that is not on disk;
 * the rename of state.json is the moment at which any change, however large, takes effect.
 */
export class Store {
  readonly folder: DataFolder
  readonly shelves: Shelves
  /** Runs long work during which no segment or list comes or goes. Guesses go on meanwhile. */
  readonly exclusive = createQueue()
  private readonly db: LowSync<State>
  private backupTimer?: NodeJS.Timeout
  private backedUp?: State

  /** Throws, and changes nothing, if the data is from a newer version or cannot be read. */
  constructor(root: string, notify: (notice: Notice) => void) {
    this.folder = new DataFolder(root, notify)
    this.shelves = openShelves(this.folder)
    const file = new DurableFile(this.folder.state, stateSchema, (loaded) =>
      recoverState(loaded, this.folder, this.shelves),
    )
    this.db = new LowSync(file, EMPTY_STATE)
    this.db.read()
    if (this.state.cleanup) {
      // A rebuilt state must be on disk before the files that it no longer lists are removed.
      this.commit({})
      this.cleanUp()
    }
  }

  get state(): Readonly<State> {
    return this.db.data
  }

  commit(changes: Partial<State>): void {
    const before = this.db.data
    this.db.data = { ...before, ...changes }
    try {
      this.db.write()
    } catch (error) {
      this.db.data = before
      throw error
    }
    // Each commit puts the backup off, so that it is written in a pause and not between two keys.
    clearTimeout(this.backupTimer)
    this.backupTimer = setTimeout(() => this.flush(), BACKUP_DELAY_MS).unref()
  }

  /** For work that adds or drops files: whatever its commit leaves unlisted is removed, after a crash too. */
  restructure<T>(work: () => T | Promise<T>): Promise<T> {
    return this.exclusive(async () => {
      this.commit({ cleanup: this.state.cleanup ?? { players: [] } })
      try {
        return await work()
      } finally {
        this.cleanUp()
      }
    })
  }

  /** Looks for damage in every segment and list, a file at a time. */
  async inspect(): Promise<void> {
    for (const kind of ['lists', 'segments'] as const) {
      for (const { file } of this.state[kind]) {
        await breathe()
        if (this.state[kind].some((ref) => ref.file === file)) this.shelves[kind].inspect(file)
      }
    }
  }

  /** Brings the backup up to date. If it cannot, the state is still safe, and the next commit tries again. */
  flush(): void {
    clearTimeout(this.backupTimer)
    try {
      this.backUp()
    } catch (error) {
      if (!(error instanceof AppError)) throw error
    }
  }

  private backUp(state = this.state): void {
    if (state === this.backedUp || state === EMPTY_STATE) return
    const { stateBackup } = this.folder
    // The backup found at launch is not ours to replace until it has been read.
    const kept = this.backedUp ? undefined : this.folder.setAside(load(stateBackup, stateSchema))
    // Copied over state.json one day, a backup that announced a clean-up would have every newer file removed.
    const cleanup = state.cleanup?.players.length ? state.cleanup : undefined
    writeDurably(stateBackup, serialize(stateSchema.parse({ ...state, cleanup })))
    this.backedUp = state
    if (kept && !state.cleanup) this.folder.notify({ code: 'fileRestored', params: { path: kept } })
  }

  private cleanUp(): void {
    const gone = this.state.cleanup?.players ?? []
    try {
      this.shelves.segments.sweep(this.state.segments)
      this.shelves.lists.sweep(this.state.lists)
      this.backUp()
      for (const playerId of gone) {
        for (const suffix of ['', '.tmp']) removeFile(this.folder.dealt(playerId) + suffix)
        this.folder.scrubDamaged(playerId)
      }
      // The backup still names them as deleted. It forgets first, so that a crash here is finished too.
      if (gone.length > 0) this.backUp({ ...this.state, cleanup: undefined })
      this.commit({ cleanup: undefined })
    } catch (error) {
      if (!(error instanceof AppError)) throw error
      // The change itself stands. `cleanup` stays in the state, so the next launch finishes this.
      if (gone.length > 0) this.folder.notify({ code: 'cleanupPending', params: { path: this.folder.root } })
    }
  }
}
