import { LowSync } from 'lowdb'
import { setImmediate as breathe } from 'node:timers/promises'
import { AppError } from '../../shared/errors'
import type { Notice } from '../../shared/notices'
import { createQueue } from '../../shared/queue'
import { roundSchema, type Round } from '../../shared/records'
import { slotOf } from '../../shared/round/replay'
import { succeeds } from './disk-errors'
import { isSound, type Contents, type Copy } from './file-format'
import { DataFolder } from './folder'
import { isRaw, type Raw } from './migrations'
import { addressOf, isStateRecord, latestRecords, recordsFor, valuesOf } from './records'
import type { StateRecord, Values } from './records'
import { includes, recover } from './recovery'
import { finishedRoundsIn, type ListRef, type SegmentRef, type StoredList } from './schema'
import { EMPTY_STATE, filesOf, StateFile, type SavedState } from './state-file'
import { listIn, openFiles, roundLines, type StoredFiles } from './stored-files'
import { SIZES, stageHistory, stageState, type OnProgress, type Sizes, type Update } from './update'

export type { OnProgress, Update }

export interface State extends Values {
  segments: SegmentRef[]
  lists: ListRef[]
  /** Finished rounds that are in no segment yet. */
  recent: Round[]
}

const BACKUP_DELAY_MS = 1000
const BATCH = 50

/**
 * The data folder. A commit is synchronous, so no caller ever sees a state that is not on disk;
 * the rename of state.json is the moment at which any change, however large, takes effect.
 */
export class Store {
  readonly folder: DataFolder
  private readonly files: StoredFiles
  private readonly stateFile: StateFile
  private readonly db: LowSync<SavedState>
  private readonly queue = createQueue()
  private view!: State
  private values!: Omit<State, 'recent'>
  /** Checking them is a replay of each, which the launch does not wait for. */
  private recent!: () => Round[]
  /** The records in `recordsFile`. */
  private settled: readonly StateRecord[] = []
  /** Rounds in view that this build cannot replay. When their slot is needed, they are kept with the finished ones. */
  private unknownInView = new Map<string, Raw>()
  /** Files that are not listed, and that could not be removed or read. They wait for the next launch. */
  private readonly ignored = new Set<string>()
  /** Counts the times that the folder was read anew, which outdates any work in hand. */
  private readings = 0
  private lastRevision = 0
  private backupTimer?: NodeJS.Timeout
  private backedUp?: SavedState

  /** Throws, and changes nothing, if the data is from a newer version or cannot be read. */
  constructor(
    root: string,
    notify: (notice: Notice) => void,
    private readonly sizes: Sizes = SIZES,
  ) {
    this.folder = new DataFolder(root, notify)
    this.files = openFiles(this.folder)
    this.stateFile = new StateFile(this.folder)
    this.db = new LowSync(this.stateFile, EMPTY_STATE)
    this.db.read()
    this.takeIn(this.db.data, { atLaunch: true })
  }

  get state(): Readonly<State> {
    return this.view
  }

  /** Tells this data folder from every other, except its copies. */
  folderId(): string {
    if (!this.view.folderId) this.commit({ folderId: crypto.randomUUID() })
    return this.view.folderId as string
  }

  /** Saves `changes`, and adds the rounds that `ended` with them to history. */
  commit(changes: Partial<Values>, ended: readonly Round[] = []): void {
    const saved = this.db.data
    const revision = this.nextRevision()
    const changed = recordsFor(this.view, changes, revision)
    const displaced = changed.flatMap<Raw>((record) => this.unknownInView.get(addressOf(record)) ?? [])
    const added = [...ended.map((round) => roundSchema.parse(round)), ...displaced]
    const records = [...latestRecords([...saved.records, ...changed]).values()]
    const next = { ...saved, revision, records, recent: [...saved.recent, ...added] }
    if (this.stateFile.wasReplaced()) this.readAgain(next)
    else {
      this.save(next)
      const recent = ended.length > 0 && [...this.view.recent, ...ended]
      this.setView({ ...this.values, ...changes }, recent ? () => recent : this.recent)
    }
    for (const record of changed) this.unknownInView.delete(addressOf(record))
    if (this.hasPiledUp()) setImmediate(() => void this.compact())
  }

  /** Makes a change that may take long. `plan` is asked again if files arrive meanwhile; its last answer is returned. */
  update<T extends Update>(plan: () => T | Promise<T>, onProgress?: OnProgress): Promise<T> {
    return this.exclusive(async () => {
      const reading = this.readings
      const update = await plan()
      const linesOf = ({ file }: SegmentRef) => roundLines(this.read('segments', file))
      const bench = () => ({ files: this.files, sizes: this.sizes, revision: this.nextRevision(), linesOf })
      let replaced: string[] = []
      try {
        const segments = await stageHistory(bench(), update, this.view, onProgress)
        this.refresh()
        if (reading !== this.readings) return update
        const before = this.db.data
        const { settled } = this
        const next = stageState(bench(), update, {
          saved: { ...before, segments },
          settled,
          values: this.view,
        })
        if (reading !== this.readings) return update
        this.save(next.state)
        this.show(next.settled)
        replaced = filesOf(before)
        return update
      } finally {
        this.tidy(replaced, Boolean(update.deletePlayers?.length))
      }
    })
  }

  /** Runs long work during which no segment or list comes or goes. It runs again if files arrived meanwhile. */
  exclusive<T>(work: () => T | Promise<T>): Promise<T> {
    return this.queue(async () => {
      for (;;) {
        this.refresh()
        const reading = this.readings
        const result = await work()
        if (reading === this.readings) return result
      }
    })
  }

  roundsIn({ file }: SegmentRef): Round[] {
    return finishedRoundsIn(this.read('segments', file).lines)
  }

  /** The same, a few at a time, so that the caller can let a guess through in between. */
  *batchesIn({ file }: SegmentRef): Generator<Round[]> {
    const { lines } = this.read('segments', file)
    for (let start = 0; start < lines.length; start += BATCH)
      yield finishedRoundsIn(lines.slice(start, start + BATCH))
  }

  list(id: string): StoredList {
    const ref = this.view.lists.find((list) => list.id === id)
    if (!ref) throw new AppError('noList')
    const contents = this.read('lists', ref.file)
    return this.view.lists.includes(ref) ? listIn(ref.file, contents, ref) : this.list(id)
  }

  /** Takes in the files that someone else has put into the folder, if there are any. */
  refresh(): void {
    if (this.stateFile.wasReplaced() || !this.hasOnlyFilesOf(this.db.data)) this.readAgain(this.db.data)
  }

  /** Looks for damage in every file, one at a time. */
  async inspect(): Promise<void> {
    for (const kind of Object.values(this.files)) {
      for (const file of kind.files()) {
        await breathe()
        if (filesOf(this.db.data).includes(file) && !kind.isWhole(file)) this.readAgain(this.db.data, true)
      }
    }
  }

  /** Brings the backup up to date. If it cannot, the state is still safe, and the next commit tries again. */
  flush(): void {
    clearTimeout(this.backupTimer)
    if (this.db.data === this.backedUp) return
    if (this.stateFile.wasReplaced()) succeeds(() => this.readAgain(this.db.data))
    else this.backUp()
  }

  /** Revisions follow the clock, so that of two copies that went separate ways the later change wins. */
  private nextRevision(): number {
    return (this.lastRevision = Math.max(Date.now(), this.lastRevision + 1, this.db.data.revision + 1))
  }

  private hasPiledUp(): boolean {
    return this.db.data.recent.length >= this.sizes.recent || this.db.data.records.length > this.sizes.records
  }

  /** If the disk refuses, everything stays in the state, and the next commit tries again. */
  private async compact(): Promise<void> {
    try {
      if (this.hasPiledUp()) await this.update(() => ({}))
    } catch (error) {
      if (!(error instanceof AppError)) throw error
    }
  }

  private save(next: SavedState): void {
    const before = this.db.data
    this.db.data = next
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

  private show(settled: readonly StateRecord[]): void {
    const { records, segments, lists, recent } = this.db.data
    const latest = latestRecords([...settled, ...records])
    const values = valuesOf([...latest.values()])
    for (const round of values.current) latest.delete(addressOf({ kind: 'current', key: slotOf(round) }))
    this.unknownInView = new Map(
      [...latest].flatMap(([address, { kind, value }]) =>
        kind === 'current' && isRaw(value) ? [[address, value]] : [],
      ),
    )
    this.settled = settled
    let checked: Round[] | undefined
    this.setView({ ...values, segments, lists }, () => (checked ??= finishedRoundsIn(recent)))
  }

  private setView(values: Omit<State, 'recent'>, recent: () => Round[]): void {
    this.values = values
    this.recent = recent
    this.view = {
      ...values,
      get recent() {
        return recent()
      },
    }
  }

  private backUp(): boolean {
    const isDone = this.db.data === EMPTY_STATE || this.stateFile.backUp(this.db.data)
    if (isDone) this.backedUp = this.db.data
    else this.folder.backupFailed()
    return isDone
  }

  /** A file of which no copy is whole gives nothing: recovery puts what is left of it into the state. */
  private read(kind: keyof StoredFiles, file: string): Contents {
    const contents = this.files[kind].read(file)
    if (!contents && filesOf(this.db.data).includes(file)) this.readAgain(this.db.data, true)
    return contents ?? { head: {}, lines: [] }
  }

  private hasOnlyFilesOf(state: SavedState): boolean {
    const found = Object.values(this.files).flatMap((kind) => kind.files())
    const listed = new Set(filesOf(state))
    return found.every((file) => listed.delete(file) || this.ignored.has(file)) && listed.size === 0
  }

  private readAgain(own: SavedState, isDamaged = false): void {
    try {
      this.stateFile.read()
      this.takeIn(own, { isDamaged })
    } catch (error) {
      this.stateFile.distrust()
      throw error
    }
  }

  /** Goes on with `own` if the folder holds nothing else, and otherwise with the merge of all that it holds. */
  private takeIn(own: SavedState, { atLaunch = false, isDamaged = false }): void {
    this.readings++
    this.backedUp = undefined
    const [main, backup] = this.stateFile.copies
    const isOwn = (copy: Copy): boolean => atLaunch && isSound(main) && copy.bytes === main.bytes
    const others = [main, backup].filter((copy) => !isOwn(copy)).map((copy) => this.stateFile.stateOf(copy))
    const committed = new Set([own, ...others].flatMap(filesOf))
    for (const kind of Object.values(this.files)) kind.settle(committed)
    const kept = this.stateFile.setAside()

    const isUsual = !isDamaged && !kept && (isSound(main) || !backup.bytes) && this.hasOnlyFilesOf(own)
    const lines = own.recordsFile ? isUsual && this.files.records.read(own.recordsFile)?.lines : []
    const settled = (lines || []).filter(isStateRecord)
    if (isUsual && lines && others.every((other) => includes(own, settled, other))) {
      if (!atLaunch) this.save(own)
      this.show(settled)
      const isBackedUp =
        others.every(({ revision }) => revision === own.revision) && backup.status === main.status
      if (atLaunch && isBackedUp) this.backedUp = own
      else this.tidy([], true)
      return
    }

    const { state, replaced, unread, gained, missing } = recover(own, others, this.files, this.folder)
    this.save(state)
    this.show([])
    for (const file of unread) this.ignored.add(file)
    this.tidy(replaced, true)
    if (kept && isSound(main)) this.folder.notify('fileRestored', kept)
    else if (kept)
      this.folder.notify(isSound(backup) || !atLaunch ? 'stateRecovered' : 'statePartlyRecovered', kept)
    else if (!main.bytes && atLaunch) this.folder.notify('stateMissing', main.path)
    else if (gained) this.folder.notify('filesTakenIn')
    if (missing) this.folder.notify('filesMissing')
  }

  /**
   * What follows a commit. None of it can undo the commit, and what a crash leaves of it looks at the next
   * launch like old files put back, which add nothing.
   */
  private tidy(replaced: readonly string[], forget: boolean): void {
    const listed = new Set(filesOf(this.db.data))
    const kinds = Object.values(this.files)
    const outdated = new Set(replaced.filter((file) => !listed.has(file)))
    let isDone = succeeds(() => kinds.forEach((kind) => kind.settle(listed)))
    for (const kind of isDone ? kinds : []) {
      for (const file of kind.files().filter((one) => outdated.has(one) && !kind.remove(one))) {
        this.ignored.add(file)
        isDone = false
      }
    }
    const players = new Set(this.view.players.map(({ id }) => id))
    const gone = forget ? this.view.deletedPlayers.map(({ id }) => id).filter((id) => !players.has(id)) : []
    if (gone.length > 0 && !succeeds(() => this.folder.forget(gone))) isDone = false
    if (this.db.data !== this.backedUp && !this.backUp()) isDone = false
    if (!isDone && gone.length > 0) this.folder.notify('cleanupPending')
  }
}
