import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import type * as z from 'zod/mini'
import { load, piecesOf, serialize } from './document'
import { listFolder, readIfPresent, removeFile, writeDurably } from './durable'
import type { DataFolder } from './folder'
import { SHELF_FILE } from './schema'

export interface ShelfKind<T> {
  folder: string
  schema: z.ZodMiniType<T>
  /** Makes a valid document of whatever is left of a damaged one. */
  rescue(pieces: unknown[]): T
}

/** Files that never change once written, each with a twin in backup/. The state says which of them count. */
export class Shelf<T extends { format: string; version: number }> {
  private readonly folders: [main: string, backup: string]

  constructor(
    private readonly data: DataFolder,
    private readonly kind: ShelfKind<T>,
  ) {
    this.folders = [join(data.root, kind.folder), join(data.root, 'backup', kind.folder)]
  }

  files(): string[] {
    return [...new Set(this.folders.flatMap(listFolder))].filter((file) => SHELF_FILE.test(file)).sort()
  }

  add(document: T): string {
    const file = `${randomUUID()}.json`
    const text = serialize(document)
    for (const folder of this.folders) writeDurably(join(folder, file), text)
    return file
  }

  /** Reads a file, and mends it from its twin, or from the remains of both, if it is damaged. */
  read(file: string): T {
    const main = load(join(this.folders[0], file), this.kind.schema)
    return main.document ?? this.mend(file)
  }

  /** Finds damage in either twin before the other suffers too. Equal, complete twins are not parsed. */
  inspect(file: string): void {
    const [main, backup] = this.folders.map((folder) => readIfPresent(join(folder, file)))
    if (!main || !backup?.equals(main) || !main.subarray(-4).equals(Buffer.from('\n]}\n'))) this.mend(file)
  }

  /** Removes every file of ours but `keep`, and the temporary files of interrupted writes. */
  sweep(keep: readonly { file: string }[]): void {
    const kept = new Set(keep.map(({ file }) => file))
    for (const folder of this.folders) {
      for (const file of listFolder(folder)) {
        if (SHELF_FILE.test(file.replace(/\.tmp$/, '')) && !kept.has(file)) removeFile(join(folder, file))
      }
    }
  }

  private mend(file: string): T {
    const main = load(join(this.folders[0], file), this.kind.schema)
    const backup = load(join(this.folders[1], file), this.kind.schema)
    if (main.document && backup.document) return main.document

    const [mainKept, backupKept] = [this.data.setAside(main), this.data.setAside(backup)]
    const kept = mainKept ?? backupKept
    const whole = main.document ?? backup.document
    const document =
      whole ?? this.kind.rescue([main, backup].flatMap(({ bytes }) => (bytes ? piecesOf(bytes) : [])))
    const content = [main, backup].find((twin) => twin.document)?.bytes ?? serialize(document)
    for (const twin of [main, backup]) if (!twin.document) writeDurably(twin.path, content)

    if (whole && kept) this.data.notify({ code: 'fileRestored', params: { path: kept } })
    else if (whole && !main.document) this.data.notify({ code: 'copyRestored', params: { path: main.path } })
    else if (kept) this.data.notify({ code: 'filePartlyRecovered', params: { path: kept } })
    else if (!whole) this.data.notify({ code: 'filesMissing', params: { path: this.folders[0] } })
    return document
  }
}
