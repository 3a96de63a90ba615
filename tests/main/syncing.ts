// What a sync service does to two data folders: it carries new, changed and removed files across, one at a time.
import fs from 'node:fs'
import { join } from 'node:path'
import { filesIn, putBack } from './store-helpers'

export class Sync {
  /** Each file as both had it after it was last synced. */
  private base: Record<string, string>
  private conflicts = 0

  constructor(private readonly folders: [string, string]) {
    const [ours, theirs] = folders.map(filesIn)
    this.base = Object.fromEntries(Object.entries(ours).filter(([name, text]) => theirs[name] === text))
  }

  /** The files that differ. */
  pending(): string[] {
    const [ours, theirs] = this.folders.map(filesIn)
    return Object.keys({ ...ours, ...theirs }).filter((name) => ours[name] !== theirs[name])
  }

  /** Where both changed a file, that of `winner` keeps the name, and the other becomes a conflict copy. */
  carry(name: string, winner = 0): void {
    const read = (folder) =>
      fs.existsSync(join(folder, name)) ? fs.readFileSync(join(folder, name), 'latin1') : undefined
    const texts = this.folders.map(read)
    const changed = texts.filter((text) => text !== this.base[name])
    const isConflict = changed.length === 2 && changed.every(Boolean) && texts[0] !== texts[1]
    // An edit wins over a removal.
    const kept = isConflict ? texts[winner] : changed.length > 0 ? changed.find(Boolean) : texts[0]
    const copy = name.replace(/\.json$/, `.sync-conflict-${++this.conflicts}.json`)
    for (const [at, folder] of this.folders.entries()) {
      if (isConflict) putBack(folder, { [copy]: texts[1 - winner] })
      if (kept === undefined) fs.rmSync(join(folder, name), { force: true })
      else if (kept !== texts[at]) putBack(folder, { [name]: kept })
    }
    if (isConflict) this.base[copy] = texts[1 - winner]
    this.base[name] = kept
  }

  carryAll(winner = 0): void {
    for (const name of this.pending()) this.carry(name, winner)
  }
}
