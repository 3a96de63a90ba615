import { createHash } from 'node:crypto'
import { basename, join, relative, sep } from 'node:path'
import type { Notice } from '../../shared/notices'
import type { Loaded } from './document'
import { listFolder, readIfPresent, writeDurably } from './durable'

const OWN_ENTRIES = ['state.json', 'history', 'lists', 'dealt', 'backup', 'damaged']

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

  /** Takes a deleted player's lines out of the files that were set aside, and leaves the rest byte for byte. */
  scrubDamaged(playerId: string): void {
    // A record runs to the end of its line or, in a file that someone saved on one line, to the next record.
    const next = '\\{"id":"[^"]*","(?:playerId|userName)"'
    const record = new RegExp(
      `\\{"id":"(?:${playerId}"|[^"]*","playerId":"${playerId}").*?(?=${next}|$)`,
      'gm',
    )
    for (const name of listFolder(join(this.root, 'damaged'))) {
      if (!name.endsWith('.json')) continue
      const path = join(this.root, 'damaged', name)
      const text = readIfPresent(path)?.toString('latin1') ?? ''
      const scrubbed = text.replace(record, '')
      if (scrubbed !== text) writeDurably(path, Buffer.from(scrubbed, 'latin1'))
    }
  }
}
