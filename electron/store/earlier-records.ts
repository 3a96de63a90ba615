// Records of versions 1 and 2, as today's. Their revisions tell when something reached a folder, not when it
// was changed, so what travels is ranked anew: alike on every computer, and a copy never above its source.
import { GUEST_ID } from '../../shared/choices'
import { groupBy, isRecord } from '../../shared/collections'
import { derivedStamp, earlierRevision, RANKS } from './clock'
import type { Raw } from './migrations'
import { latestRecords, type StateRecord } from './records'

/** When the latest class file and move file that this folder opened in version 2 were saved. */
export function earlierFilesOpened(records: readonly StateRecord[]): { class?: number; move?: number } {
  const opened = records.flatMap(({ kind, value }) =>
    kind === 'openedFiles' && isRecord(value) ? [value] : [],
  )
  const byKind = groupBy(opened, ({ source }) => String(source).split(' ')[0])
  const timeOf = ({ savedAt }: Raw): number => Date.parse(String(savedAt)) || 0
  return Object.fromEntries(Array.from(byKind, ([kind, files]) => [kind, Math.max(...files.map(timeOf))]))
}

/** A player as versions 1 and 2 wrote them, who had the other ids that they go by in `joinedIds`. */
export function recordsOfEarlierPlayer(
  key: string,
  { joinedIds, ...player }: Raw,
  revision: number,
  writer = '',
) {
  const joined = Array.isArray(joinedIds) ? joinedIds.map(String).filter((id) => id !== GUEST_ID) : []
  return [
    { kind: 'players', key, revision, writer, value: player },
    ...joined.map((id) => ({ kind: 'links', key: id, revision, writer, value: { id, into: key } })),
  ] satisfies StateRecord[]
}

/** Gives what upgrades any of `all`, which are a folder's records. It leaves today's records as they are. */
export function upgraderFor(all: readonly StateRecord[], listIds: readonly string[]) {
  const isEarlier = ({ writer }: StateRecord): boolean => writer === undefined
  const opened = earlierFilesOpened(all)
  const players = latestRecords(all.filter((record) => record.kind === 'players' && isEarlier(record)))
  const present = new Set([
    ...listIds,
    ...[...players.values()].flatMap(({ key, value }) => (value ? key : [])),
  ])

  const classRecords = all.filter(({ kind, key }) => kind === 'openedFiles' && key.startsWith('class'))
  const classOpenedAt = Math.max(-Infinity, ...classRecords.map(({ revision }) => revision))
  /** Whether a class file may have brought it, and so has had the last word on it. */
  const isCopy = ({ revision }: StateRecord): boolean => revision <= classOpenedAt

  /** The teacher has these links too, or else they are a laptop's own answers, and were never the teacher's. */
  const asCopy = (record: StateRecord): StateRecord =>
    record.kind === 'links' ? { ...record, ...derivedStamp(RANKS.undated) } : record

  function player(record: StateRecord): StateRecord[] {
    const { kind, key, value } = record
    // A class's laptop has its names from the class file, however much later it opened that.
    const revision = earlierRevision(
      isCopy(record) ? (opened.class ?? 0) : Math.max(record.revision, opened.move ?? 0),
    )
    // Versions of one record may now have one revision. The writer keeps them in order.
    const writer = String(record.revision).padStart(16, '0')
    if (!isRecord(value)) return [{ kind, key, revision, writer }]
    const isLatest = record.revision === players.get(`${kind} ${key}`)?.revision
    return recordsOfEarlierPlayer(key, value, revision, writer).slice(0, isLatest ? undefined : 1)
  }

  function deletion(record: StateRecord, removed: string): StateRecord[] {
    const { key: id, value } = record
    const stamp = derivedStamp(earlierRevision(record.revision))
    if (isRecord(value) && value.into)
      return [{ kind: 'links', key: id, ...stamp, value: { id, into: value.into } }]
    const erasure = { ...record, writer: '' }
    // What a class's laptop deleted came back with the next class file.
    if (present.has(id) || opened.class !== undefined) return [erasure]
    // After a move, the other computer may have gone on with them.
    return [erasure, { kind: removed, key: id, ...stamp, value: { id, onlyHere: opened.move !== undefined } }]
  }

  function upgrade(record: StateRecord): StateRecord[] {
    const { kind, value } = record
    if (kind === 'players') return player(record)
    if (!isRecord(value)) return kind === 'assignments' ? [] : [record]
    if (kind === 'deletedPlayers') return deletion(record, 'removedPlayers')
    if (kind === 'deletedLists') return deletion(record, 'removedLists')
    if (kind === 'assignments') return [{ ...record, ...derivedStamp(earlierRevision(String(value.setAt))) }]
    if (kind !== 'openedFiles') return [record]
    const [id = ''] = String(value.source).split(' ')
    const stamp = derivedStamp(earlierRevision(String(value.savedAt)))
    return [record, { kind: 'lastOpened', key: id, ...stamp, value: { id } }]
  }

  return (records: readonly StateRecord[]): StateRecord[] =>
    records.flatMap((record) => {
      if (!isEarlier(record)) return record
      return isCopy(record) ? upgrade(record).map(asCopy) : upgrade(record)
    })
}
