import { createHash } from 'node:crypto'
import { basename, join, relative, sep } from 'node:path'
import type { Notice } from '../../shared/notices'
import type { Loaded } from './document'
import { listFolder, readIfPresent, removeFile, writeDurably } from './durable'

const OWN_ENTRIES = ['state.json', 'history', 'lists', 'dealt', 'backup', 'damaged']

/** Finds a player's records in text that no parser accepts, and that an editor may have laid out anew. */
function tracesOf(playerId: string): RegExp {
  const id = String.raw`\{\s*"id":\s*`
  const start = String.raw`${id}(?:"[^"]*",\s*"playerId":\s*)?"${playerId}"`
  const nextRecord = String.raw`${id}"[^"]*",\s*"(?:playerId|userName)"`
  const endOfList = String.raw`\n\]|\],\s*"(?:preferences|rounds|recent)"`
  return new RegExp(
    String.raw`${start}.*?(?=\n\{"|${nextRecord}|${endOfList}|$)|(?<=")${playerId}(?=")`,
    'gs',
  )
}

/** Where things live in the data folder, and the place where damaged files are kept. */
export class DataFolder {
  readonly state: string
  readonly stateBackup: string

  constructor(
    readonly root: string,
    readonly notify: (notice: Notice) => void,
  ) {
    this.state = join(root, 'state.json')
    this.stateBackup = join(root, 'backup', 'state.json')
  }

  dealt(playerId: string): string {
    return join(this.root, 'dealt', `player-${playerId}.json`)
  }

  owns(path: string): boolean {
    return OWN_ENTRIES.includes(relative(this.root, path).split(sep)[0] ?? '')
  }

  /** Keeps a copy of a damaged file, and returns where. Named by content, so a retry makes no second copy. */
  setAside({ path, bytes, document }: Loaded<unknown>): string | undefined {
    if (!bytes || document) return undefined
    const digest = createHash('sha256').update(bytes).digest('hex').slice(0, 12)
    const kept = join(this.root, 'damaged', `${basename(path, '.json')}-${digest}.json`)
    writeDurably(kept, bytes)
    return kept
  }

  /** Takes a deleted player out of the files that were set aside, and leaves the rest byte for byte. */
  scrubDamaged(playerId: string): void {
    const traces = tracesOf(playerId)
    for (const name of listFolder(join(this.root, 'damaged'))) {
      const path = join(this.root, 'damaged', name)
      if (name.startsWith(`player-${playerId}-`) || name.endsWith('.json.tmp')) removeFile(path)
      else if (name.endsWith('.json')) {
        const text = readIfPresent(path)?.toString('latin1') ?? ''
        const scrubbed = text.replace(traces, '')
        if (scrubbed !== text) writeDurably(path, Buffer.from(scrubbed, 'latin1'))
      }
    }
  }
}
