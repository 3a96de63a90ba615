// Erasing applies to whatever this folder stored before it, wherever and whenever that turns up.
import { isRaw, type Raw } from './migrations'
import type { StateRecord } from './records'

export interface Deletion {
  id: string
  revision: number
}

export const deletionsIn = (records: Iterable<StateRecord>, ofKind: string): Deletion[] =>
  [...records]
    .filter(({ kind, value }) => kind === ofKind && isRaw(value))
    .map(({ key, revision }) => ({ id: key, revision }))

export const deletedSince = (deletions: readonly Deletion[], revision: number): Set<string> =>
  new Set(deletions.filter((deletion) => deletion.revision > revision).map(({ id }) => id))

/** A match is nobody's, and stays. */
export const roundsWithout = <T extends Raw>(playerIds: ReadonlySet<string>, rounds: readonly T[]): T[] =>
  rounds.filter(({ playerId }) => !playerIds.has(String(playerId)))

/** The player with whom a record is erased. */
export function playerIdOf({ kind, key, value }: StateRecord): string | undefined {
  if (kind === 'players') return value ? key : undefined
  return isRaw(value) && typeof value.playerId === 'string' ? value.playerId : undefined
}

/** These keep the stamps that other computers gave them, which say nothing of when they came here. */
const TRAVELLING = ['players', 'assignments']

/** A record that has turned up again: itself, or the record of its deletion. */
export function recordWithout(deletions: readonly Deletion[], record: StateRecord): StateRecord {
  const { kind, key } = record
  const playerId = TRAVELLING.includes(kind) ? undefined : playerIdOf(record)
  const deletion = deletions.find(({ id, revision }) => id === playerId && revision > record.revision)
  return deletion ? { kind, key, revision: deletion.revision, writer: '' } : record
}
