// Erasing applies to whatever this folder stored before it, wherever and whenever that turns up.
import { byId, isRecord } from '../../shared/collections'
import type { Raw } from './migrations'
import { latestRecords, type StateRecord } from './records'
import { ROSTER_KINDS, valuesOf } from './values'

export interface Deletion {
  id: string
  revision: number
}

export const deletionsIn = (records: Iterable<StateRecord>, ofKind: string): Deletion[] =>
  [...records]
    .filter(({ kind, value }) => kind === ofKind && isRecord(value))
    .map(({ key, revision }) => ({ id: key, revision }))

export const deletedSince = (deletions: readonly Deletion[], revision: number): Set<string> =>
  new Set(deletions.filter((deletion) => deletion.revision > revision).map(({ id }) => id))

/** A match is nobody's, and stays. */
export const roundsWithout = <T extends Raw>(playerIds: ReadonlySet<string>, rounds: readonly T[]): T[] =>
  rounds.filter(({ playerId }) => !playerIds.has(String(playerId)))

/** The player with whom a record is erased. */
export function playerIdOf({ kind, key, value }: StateRecord): string | undefined {
  if (kind === 'players') return value ? key : undefined
  return isRecord(value) && typeof value.playerId === 'string' ? value.playerId : undefined
}

/** These keep the stamps that they were given, so that they rank as before if they are taken in again. */
export const isTravelling = ({ kind }: StateRecord): boolean => ['players', 'assignments'].includes(kind)

/**
 * The erasures that still hold, and the ids among them of players who are deleted. Meanwhile another computer
 * may have restored the player, or taken back the merge by which someone else was erased with them.
 */
export function erasuresIn(all: readonly StateRecord[]) {
  const records = [...latestRecords(all).values()]
  const { roster } = valuesOf(records.filter(({ kind }) => ROSTER_KINDS.includes(kind)))
  const isGone = (id: string): boolean => roster.isRemoved(roster.rootOf(id))
  // Version 2 kept no other record of a deletion.
  const deletions = deletionsIn(
    records.filter(({ key, writer }) => !writer || isGone(key)),
    'deletedPlayers',
  )
  return { deletions, gone: new Set<string | undefined>(deletions.map(byId).filter(isGone)) }
}

/** Records that have turned up again, without those of erased players. */
export function recordsWithout(
  { deletions, gone }: ReturnType<typeof erasuresIn>,
  records: readonly StateRecord[],
) {
  const erasedAt = new Map<string | undefined, number>(deletions.map(({ id, revision }) => [id, revision]))
  return records.flatMap((record): StateRecord | [] => {
    const playerId = playerIdOf(record)
    if (isTravelling(record)) return gone.has(playerId) ? [] : record
    const revision = erasedAt.get(playerId) ?? -Infinity
    return revision > record.revision ? { kind: record.kind, key: record.key, revision, writer: '' } : record
  })
}
