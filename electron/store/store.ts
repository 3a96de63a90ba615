import { LowSync } from 'lowdb'
import { setImmediate as breathe } from 'node:timers/promises'
import { byId } from '../../shared/collections'
import { AppError } from '../../shared/errors'
import type { Notice } from '../../shared/notices'
import { createQueue } from '../../shared/queue'
import { roundSchema, type Round } from '../../shared/records'
import { slotOf } from '../../shared/round/replay'
import { Clock } from './clock'
import { succeeds } from './disk-errors'
import { removeFile } from './durable'
import { upgraderFor } from './earlier-records'
import { isSound, type Contents, type Copy } from './file-format'
import { DataFolder } from './folder'
import { listIn, type ListRef, type StoredList } from './lists'
import { isRaw, type Raw } from './migrations'
import { Place } from './place'
import { addressOf, isStateRecord, latestRecords, type StateRecord } from './records'
import { includes, recover } from './recovery'
import { finishedRoundsIn, type SegmentRef } from './schema'
import { EMPTY_STATE, filesOf, StateFile, stateIn, type SavedState } from './state-file'
import { openFiles, roundLines, type StoredFiles } from './stored-files'
import { findStrays, gatherStrays, type Stray } from './strays'
import { observe, SIZES, stageHistory, stageState, type OnProgress, type Sizes, type Update } from './update'
import { recordsFor, ROSTER_KINDS, valuesOf, type Values } from './values'

export type { OnProgress, Update }

export interface State extends Values {
  segments: SegmentRef[]
  lists: ListRef[]
  /** Lists that were deleted on another computer. */
  archivedLists: ListRef[]
  /** Finished rounds that are in no segment yet, as they were played. */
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
  readonly clock: Clock
  readonly place: Place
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
  private backupTimer?: NodeJS.Timeout
  private backedUp?: SavedState

  /** Throws, and changes nothing, if the data is from a newer version or cannot be read. */
  constructor(
    root: string,
    notify: (notice: Notice) => void,
    private readonly sizes: Sizes = SIZES,
    now: () => number = () => Date.now(),
  ) {
    this.clock = new Clock(now)
    this.place = new Place(root)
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

  /** That of the last commit. */
  get revision(): number {
    return this.db.data.revision
  }

  /** The latest record at each address. */
  records(): StateRecord[] {
    return [...latestRecords([...this.settled, ...this.db.data.records]).values()]
  }

  /** Tells this computer from every other. On a full disk it holds until the app is closed. */
  computerId(): string {
    const places = this.place.keeping('computerId', this.view.places)
    if (places !== this.view.places) succeeds(() => this.commit({ places }))
    return this.place.idsIn(this.view).computerId
  }

  /** Saves `changes`, and adds the rounds that `ended` with them to history. */
  commit(asked: Partial<Values>, ended: readonly Round[] = []): void {
    const saved = this.db.data
    const { rounds, places } = this.place.record(ended, { ...this.values, ...asked })
    const changes = { ...asked, places }
    const stamp = this.clock.tick()
    const changed = recordsFor(this.view, changes, stamp)
    const displaced = changed.flatMap<Raw>((record) => this.unknownInView.get(addressOf(record)) ?? [])
    const added = [...rounds.map((round) => roundSchema.parse(round)), ...displaced]
    const records = [...latestRecords([...saved.records, ...changed]).values()]
    const next = { ...saved, revision: stamp.revision, records, recent: [...saved.recent, ...added] }
    if (this.stateFile.wasReplaced()) this.readAgain(next)
    else {
      this.save(next)
      const recent = rounds.length > 0 && [...this.view.recent, ...rounds]
      if (changed.some(({ kind }) => ROSTER_KINDS.includes(kind))) this.show(this.settled)
      else this.setView({ ...this.values, ...changes }, recent ? () => recent : this.recent)
    }
    for (const record of changed) this.unknownInView.delete(addressOf(record))
    if (this.hasPiledUp()) setImmediate(() => void this.compact())
  }

  /** Makes a change that may take long. `plan` is asked again if files arrive meanwhile; its last answer is returned. */
  update<T extends Update>(plan: () => T | Promise<T>, onProgress?: OnProgress): Promise<T> {
    return this.exclusive(async () => {
      this.refresh()
      const reading = this.readings
      const update = await plan()
      const { files, sizes, clock } = this
      const bench = { files, sizes, clock, linesOf: (segment: SegmentRef) => this.linesIn(segment) }
      observe(clock, update)
      let replaced: string[] = []
      try {
        const segments = await stageHistory(bench, update, this.view, onProgress)
        this.refresh()
        if (reading !== this.readings) return update
        const before = this.db.data
        const { settled } = this
        const next = stageState(bench, update, {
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
        // On a full disk nothing can be taken in, but what is here can still be read and exported.
        succeeds(() => this.refresh())
        const reading = this.readings
        const result = await work()
        if (reading === this.readings) return result
      }
    })
  }

  roundsIn({ file }: SegmentRef): Round[] {
    return finishedRoundsIn(this.read('segments', file).lines)
  }

  /** The rounds of a segment, or the recent ones, unchecked and with all that they hold. */
  linesIn(segment?: SegmentRef): Raw[] {
    return segment ? roundLines(this.read('segments', segment.file)) : this.db.data.recent
  }

  /** A segment's rounds, a few at a time, so that the caller can let a guess through in between. */
  *batchesIn({ file }: SegmentRef): Generator<Round[]> {
    const { lines } = this.read('segments', file)
    for (let start = 0; start < lines.length; start += BATCH)
      yield finishedRoundsIn(lines.slice(start, start + BATCH))
  }

  list(id: string): StoredList {
    const ref = this.db.data.lists.find((list) => list.id === id)
    if (!ref) throw new AppError('noList')
    const contents = this.read('lists', ref.file)
    return this.db.data.lists.includes(ref) ? listIn(ref.file, contents, ref) : this.list(id)
  }

  /** Takes in the files that someone else has put into the folder, if there are any. */
  refresh(): void {
    if (this.stateFile.wasReplaced() || !this.hasOnlyFilesOf(this.db.data) || this.strays().length > 0)
      this.readAgain(this.db.data)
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
    const { records, segments, recent } = this.db.data
    const latest = latestRecords([...settled, ...records])
    const values = valuesOf([...latest.values()])
    const removed = new Set(values.removedLists.map(byId))
    const lists = this.db.data.lists.filter(({ id }) => !removed.has(id))
    const archivedLists = this.db.data.lists.filter(({ id }) => removed.has(id))
    for (const round of values.current) latest.delete(addressOf({ kind: 'current', key: slotOf(round) }))
    this.unknownInView = new Map(
      [...latest].flatMap(([address, { kind, value }]) =>
        kind === 'current' && isRaw(value) ? [[address, value]] : [],
      ),
    )
    this.settled = settled
    let checked: Round[] | undefined
    this.setView({ ...values, segments, lists, archivedLists }, () => (checked ??= finishedRoundsIn(recent)))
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

  private strays(): Stray[] {
    return findStrays(this.folder).filter(({ path }) => !this.ignored.has(path))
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
    const strays = gatherStrays(this.folder, this.strays())
    for (const path of strays.left) this.ignored.add(path)
    const isOwn = (copy: Copy): boolean => atLaunch && isSound(main) && copy.bytes === main.bytes
    const twins = [main, backup].filter((copy) => !isOwn(copy)).map((copy) => this.stateFile.stateOf(copy))
    const others = [...twins, ...strays.states.map(stateIn)]
    for (const { revision } of [own, ...others]) this.clock.observe(revision)
    const committed = new Set([own, ...others].flatMap(filesOf))
    for (const kind of Object.values(this.files)) kind.settle(committed)
    const kept = this.stateFile.setAside()

    const isSafe = !isDamaged && !kept && strays.states.length === 0 && (isSound(main) || !backup.bytes)
    if (isSafe && this.goOn(own, others, atLaunch)) return

    const { files, folder, clock } = this
    const recovered = recover(own, others, { files, folder, clock })
    this.save(recovered.state)
    this.show(recovered.settled)
    for (const file of recovered.unread) this.ignored.add(file)
    for (const copy of strays.states) this.removeStray(copy)
    this.tidy(recovered.replaced, true)
    if (kept && isSound(main)) folder.notify('fileRestored', kept)
    else if (kept)
      folder.notify(isSound(backup) || !atLaunch ? 'stateRecovered' : 'statePartlyRecovered', kept)
    else if (!main.bytes && atLaunch) folder.notify('stateMissing', main.path)
    else if (recovered.gained) folder.notify('filesTakenIn')
    if (recovered.missing) folder.notify('filesMissing')
    for (const name of recovered.combined) folder.listCombined(name)
  }

  /** Says whether `own` holds all that the folder does, and if so makes it the state. */
  private goOn(own: SavedState, others: readonly SavedState[], atLaunch: boolean): boolean {
    if (!this.hasOnlyFilesOf(own)) return false
    const lines = own.recordsFile ? this.files.records.read(own.recordsFile)?.lines : []
    if (!lines) return false
    const asRead = lines.filter(isStateRecord)
    const upgrade = upgraderFor([...asRead, ...own.records], own.lists.map(byId))
    const upgraded = (state: SavedState): SavedState =>
      state === EMPTY_STATE ? state : { ...state, records: upgrade(state.records) }
    const [state, settled] = [upgraded(own), upgrade(asRead)]
    if (!others.every((other) => includes(state, settled, upgraded(other)))) return false

    if (atLaunch) this.db.data = state
    else this.save(state)
    this.show(settled)
    const [main, backup] = this.stateFile.copies
    const isBackedUp =
      others.every(({ revision }) => revision === own.revision) && backup.status === main.status
    if (atLaunch && isBackedUp) this.backedUp = state
    else this.tidy([], true)
    return true
  }

  /** The state holds all of it by now. Left in place, it would keep the name of a player who is deleted later. */
  private removeStray(copy: Copy): void {
    const remove = (): void => {
      const kept = isSound(copy) ? undefined : this.folder.setAside(copy)
      removeFile(copy.path)
      if (kept) this.folder.notify('filePartlyRecovered', kept)
    }
    if (!succeeds(remove)) this.ignored.add(copy.path)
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
    const { deletedPlayers, roster } = this.view
    const gone = forget ? deletedPlayers.map(byId).filter((id) => !roster.player(id)) : []
    if (gone.length > 0 && !succeeds(() => this.folder.forget(gone))) isDone = false
    if (this.db.data !== this.backedUp && !this.backUp()) isDone = false
    if (!isDone && gone.length > 0) this.folder.notify('cleanupPending')
  }
}
