import { join } from 'node:path'
import { uniqueBy } from '../../shared/collections'
import { succeeds } from './disk-errors'
import { listFolder, moveFile, readIfPresent, removeFile, writeDurably } from './durable'
import { isSound, readCopy, serialize, type Contents, type Copy, type Format } from './file-format'
import type { DataFolder } from './folder'
import type { Raw } from './migrations'
import { finishedRoundIn, STORED_FILE } from './schema'

/** A file has its real name only once it is committed. So a file with a real name is never a leftover. */
const STAGED = '.new'

/** Both copies of a file, and the most that can be made of them. */
export interface Twins extends Contents {
  file: string
  copies: Copy[]
  /** The copy that holds everything, if one does. */
  whole?: Copy
}

/** A file, with the latest revision at which it is known to have counted. */
export type Found = Twins & { revision: number }

const identityOf = (line: Raw): string => String(line.id ?? line.text ?? JSON.stringify(line))

/** Without a checksum, the better copy is the one with more to show: more rounds that replay, or more lines. */
const worthOf = ({ lines }: Copy): number => lines.length + lines.filter(finishedRoundIn).length

/** A folder that cannot be read counts as empty: its twin serves. */
function namesIn(folder: string): string[] {
  let names: string[] = []
  succeeds(() => (names = listFolder(folder)))
  return names
}

/** Files that never change once written, each with a twin in backup/. */
export class TwinFiles {
  private readonly folders: [main: string, backup: string]

  constructor(
    private readonly data: DataFolder,
    name: string,
    private readonly format: Format,
  ) {
    this.folders = data.twins(name)
  }

  files(): string[] {
    return [...new Set(this.folders.flatMap(namesIn))].filter((name) => STORED_FILE.test(name)).sort()
  }

  /** Writes a new file, which counts from the commit that lists it. */
  stage(content: object): string {
    const file = `${crypto.randomUUID()}.json`
    const text = serialize(this.format, content)
    writeDurably(join(this.folders[0], file + STAGED), text)
    this.backUp(() => writeDurably(join(this.folders[1], file + STAGED), text))
    return file
  }

  /** Gives the staged files that are `committed` their names, and removes those of work that never was. */
  settle(committed: ReadonlySet<string>): void {
    const settleIn = (folder: string): void => {
      for (const name of namesIn(folder)) {
        const [, file = '', ending] = /^(.{41})(\.new|\.tmp|\.new\.tmp)$/.exec(name) ?? []
        if (ending === STAGED && committed.has(file)) moveFile(join(folder, name), join(folder, file))
        else if (STORED_FILE.test(file)) succeeds(() => removeFile(join(folder, name)))
      }
    }
    settleIn(this.folders[0])
    succeeds(() => settleIn(this.folders[1]))
  }

  /** Says whether both copies are gone. */
  remove(file: string): boolean {
    return this.folders.map((folder) => succeeds(() => removeFile(join(folder, file)))).every(Boolean)
  }

  /** Reads a file from whichever copy is whole, and mends the other. Gives nothing where neither is. */
  read(file: string): Contents | undefined {
    const main = readCopy(join(this.folders[0], file), this.format)
    return main.status === 'whole' ? main : this.mend(this.compare(file, main))
  }

  /** Finds damage in either twin before the other suffers too. Equal, complete twins are not parsed. */
  isWhole(file: string): boolean {
    const bytes: (Buffer | undefined)[] = []
    succeeds(() => bytes.push(...this.folders.map((folder) => readIfPresent(join(folder, file)))))
    const [main, backup] = bytes
    if (main && backup?.equals(main) && main.subarray(-4).toString() === '\n]}\n') return true
    return this.mend(this.compare(file)) !== undefined
  }

  /** Changes nothing. Throws if a newer version wrote the file. */
  compare(file: string, main = readCopy(join(this.folders[0], file), this.format)): Twins {
    const backup = readCopy(join(this.folders[1], file), this.format, main)
    const copies = [main, backup]
    const agree = isSound(main) && main.bytes === backup.bytes
    const proven = agree ? main : copies.find(({ status }) => status === 'whole')
    const newer = copies.find(({ doubt }) => doubt?.code === 'newerData')
    if (newer?.doubt && (main.status === 'newer' || !copies.some(isSound))) throw newer.doubt
    if (proven) return { file, copies, whole: proven, head: proven.head, lines: proven.lines }

    const ranked = copies.toSorted((a, b) => worthOf(b) - worthOf(a))
    const lines = uniqueBy(
      ranked.flatMap((copy) => copy.lines),
      identityOf,
    )
    const holdsAll = (copy: Copy) => isSound(copy) && !copy.head.checksum && copy.lines.length >= lines.length
    const head = { ...ranked[1]?.head, ...ranked[0]?.head }
    return { file, copies, whole: ranked.find(holdsAll), head, lines }
  }

  /** Writes the whole copy over the other, which is set aside first. */
  mend({ whole, copies }: Twins): Contents | undefined {
    const bytes = whole?.bytes
    if (!bytes) return undefined
    for (const copy of copies.filter((one) => one.bytes !== bytes && one.status !== 'newer')) {
      this.backUp(() => {
        const kept = this.data.setAside(copy)
        writeDurably(copy.path, bytes)
        if (kept) this.data.notify('fileRestored', kept)
        else if (copy === copies[0]) this.data.notify('copyRestored', copy.path)
      })
    }
    return whole
  }

  /** One copy is enough to go on with. */
  private backUp(write: () => void): void {
    if (!succeeds(write)) this.data.backupFailed()
  }
}
