// Takes in what someone else has done to the data folder: files put back, synced, damaged or removed.
import { byId } from '../../shared/collections'
import { succeeds } from './disk-errors'
import { removeFile } from './durable'
import { upgraderFor } from './earlier-records'
import { isSound, type Copy } from './file-format'
import type { Raw } from './migrations'
import type { Parts } from './parts'
import { isStateRecord } from './records'
import { includes, recover } from './recovery'
import { EMPTY_STATE, filesOf, listRefsIn, stateIn, type SavedState } from './state-file'
import { findStrays, gatherStrays, type Stray } from './strays'
import { tidy } from './tidy'

export class Intake {
  /** Counts the times that the folder was read anew, which outdates any work in hand. */
  readings = 0

  constructor(private readonly parts: Parts) {}

  atLaunch(): void {
    this.takeIn(this.parts.ledger.saved, { atLaunch: true })
  }

  hasNews(): boolean {
    const { ledger } = this.parts
    return ledger.file.wasReplaced() || !this.hasOnlyFilesOf(ledger.saved) || this.strays().length > 0
  }

  /** `own` is the state as this app has it, which may hold a change that is not saved yet. */
  readAgain(own: SavedState, { isDamaged = false } = {}): void {
    const { file } = this.parts.ledger
    try {
      file.read()
      this.takeIn(own, { isDamaged })
    } catch (error) {
      file.distrust()
      throw error
    }
  }

  /** Goes on with `own` if the folder holds nothing else, and otherwise with the merge of all that it holds. */
  private takeIn(ownAsRead: SavedState, { atLaunch = false, isDamaged = false }): void {
    const { folder, files, clock, ledger, ignored } = this.parts
    this.readings++
    ledger.doubtBackup()
    const [main, backup] = ledger.file.copies
    const strays = gatherStrays(folder, this.strays())
    for (const path of strays.left) ignored.add(path)
    const isOwn = (copy: Copy): boolean => atLaunch && isSound(main) && copy.bytes === main.bytes
    const twins = [main, backup].filter((copy) => !isOwn(copy)).map((copy) => ledger.file.stateOf(copy))
    const othersAsRead = [...twins, ...strays.states.map(stateIn)]
    // The files of records come first, since they may say which lists were committed.
    files.records.settle(new Set([ownAsRead, ...othersAsRead].flatMap(filesOf)))
    const ownLines = atLaunch && ownAsRead.listsInRecords ? this.recordLines(ownAsRead) : undefined
    const own = ownLines ? { ...ownAsRead, lists: listRefsIn(ownLines) } : this.withLists(ownAsRead)
    const others = othersAsRead.map((other) => this.withLists(other, own))
    for (const { revision } of [own, ...others]) clock.observe(revision)
    const committed = new Set([own, ...others].flatMap(filesOf))
    for (const kind of [files.segments, files.lists]) kind.settle(committed)
    const kept = ledger.file.setAside()

    const isSafe = !isDamaged && !kept && strays.states.length === 0 && (isSound(main) || !backup.bytes)
    if (isSafe && this.goOn(own, others, atLaunch, ownLines)) return

    const recovered = this.mergeAll(own, others, strays.states)
    if (kept && isSound(main)) folder.notify('fileRestored', kept)
    else if (kept)
      folder.notify(isSound(backup) || !atLaunch ? 'stateRecovered' : 'statePartlyRecovered', kept)
    else if (!main.bytes && atLaunch) folder.notify('stateMissing', main.path)
    else if (recovered.gained) folder.notify('filesTakenIn')
    if (recovered.missing) folder.notify('filesMissing')
    for (const name of recovered.combined) folder.listCombined(name)
  }

  /** Gives nothing if no copy of the state's file of records is whole. */
  private recordLines({ recordsFile }: SavedState): Raw[] | undefined {
    return recordsFile ? this.parts.files.records.read(recordsFile)?.lines : []
  }

  /** The state with as many of its lists as its file of records still names. Recovery finds any others. */
  private withLists(state: SavedState, known?: SavedState): SavedState {
    const { listsInRecords, recordsFile, lists } = state
    if (!listsInRecords || !recordsFile || lists.length > 0) return state
    if (known?.recordsFile === recordsFile) return { ...state, lists: known.lists }
    return { ...state, lists: listRefsIn(this.parts.files.records.compare(recordsFile).lines) }
  }

  /** Says whether `own` holds all that the folder does, and if so makes it the state. */
  private goOn(own: SavedState, others: readonly SavedState[], atLaunch: boolean, ownLines?: Raw[]): boolean {
    const { ledger, view } = this.parts
    if (!this.hasOnlyFilesOf(own)) return false
    const lines = ownLines ?? this.recordLines(own)
    if (!lines) return false
    const asRead = lines.filter(isStateRecord)
    const upgrade = upgraderFor([...asRead, ...own.records], own.lists.map(byId))
    const upgraded = (state: SavedState): SavedState =>
      state === EMPTY_STATE ? state : { ...state, records: upgrade(state.records) }
    const [state, settled] = [upgraded(own), upgrade(asRead)]
    if (!others.every((other) => includes(state, settled, upgraded(other)))) return false

    const [main, backup] = ledger.file.copies
    const isBackedUp =
      others.every(({ revision }) => revision === own.revision) && backup.status === main.status
    if (atLaunch) ledger.adopt(state, isBackedUp)
    else ledger.save(state)
    view.show(state, settled)
    if (!ledger.isBackedUp) tidy(this.parts, [], { forgets: true })
    return true
  }

  private mergeAll(own: SavedState, others: readonly SavedState[], strays: readonly Copy[]) {
    const { ledger, view, ignored } = this.parts
    const recovered = recover(own, others, this.parts)
    ledger.save(recovered.state)
    view.show(recovered.state, recovered.settled)
    for (const file of recovered.unread) ignored.add(file)
    for (const copy of strays) this.removeStray(copy)
    tidy(this.parts, recovered.replaced, { forgets: true })
    return recovered
  }

  /** The state holds all of it by now. Left in place, it would keep the name of a player who is deleted later. */
  private removeStray(copy: Copy): void {
    const { folder, ignored } = this.parts
    const remove = (): void => {
      const kept = isSound(copy) ? undefined : folder.setAside(copy)
      removeFile(copy.path)
      if (kept) folder.notify('filePartlyRecovered', kept)
    }
    if (!succeeds(remove)) ignored.add(copy.path)
  }

  private hasOnlyFilesOf(state: SavedState): boolean {
    const { files, ignored } = this.parts
    const found = Object.values(files).flatMap((kind) => kind.files())
    const listed = new Set(filesOf(state))
    return found.every((file) => listed.delete(file) || ignored.has(file)) && listed.size === 0
  }

  private strays(): Stray[] {
    return findStrays(this.parts.folder).filter(({ path }) => !this.parts.ignored.has(path))
  }
}
