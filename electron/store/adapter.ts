import type { SyncAdapter } from 'lowdb'
import type * as z from 'zod/mini'
import { load, serialize, type Loaded } from './document'
import { writeDurably } from './durable'

/** lowdb's own file adapter neither syncs to disk nor checks what it loads. */
export class DurableFile<T extends { format: string; version: number }> implements SyncAdapter<T> {
  constructor(
    private readonly path: string,
    private readonly schema: z.ZodMiniType<T>,
    /** Decides what to go on with, valid or not. It must set a damaged file aside, which a write would replace. */
    private readonly accept: (loaded: Loaded<T>) => T | null,
  ) {}

  read(): T | null {
    return this.accept(load(this.path, this.schema))
  }

  write(document: T): void {
    writeDurably(this.path, serialize(document))
  }
}
