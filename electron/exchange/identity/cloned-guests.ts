// Clones that differ in nothing share the id of a Guest who had played before they were made. One Guest's whole
// exports only ever grow, so a file that lacks some of their sittings and has others is from another clone.
import { guestIdFor, guestOfSitting, isGuestId, isSitting } from '../../../shared/players/guests'
import type { Link } from '../../../shared/players/roster'
import { derivedStamp, RANKS } from '../../store/clock'
import type { StateRecord } from '../../store/records'
import type { ExportFile } from '../files/read-export'

export const sittingsIn = (rounds: readonly { playerId: string }[]): string[] =>
  [...new Set(rounds.map(({ playerId }) => playerId))].filter(isSitting)

/** Links that give such a clone's sittings a Guest of their own, the same one week after week. */
export function clonesApart(
  files: readonly ExportFile[],
  heldSittings: readonly string[],
  links: readonly Link[],
) {
  const linked = new Map(
    links
      .filter(({ id, into }) => into !== id && into !== guestOfSitting(id))
      .map(({ id, into }) => [id, into]),
  )
  const known = new Set(heldSittings)
  const records: StateRecord[] = []
  for (const { rounds, guestId } of files) {
    const own = sittingsIn(rounds).filter((id) => guestOfSitting(id) === guestId)
    const fresh = own.filter((id) => !known.has(id) && !linked.has(id))
    const inFile = new Set(own)
    // A sitting with a link was told apart before, or was given to a player and may be erased by now.
    const isLacking = (id: string): boolean =>
      guestOfSitting(id) === guestId && !inFile.has(id) && !linked.has(id)
    const earlier = own.map((id) => linked.get(id) ?? '').find(isGuestId)
    const into =
      earlier ?? (fresh[0] && [...known].some(isLacking) ? guestIdFor(fresh[0].slice(-8)) : undefined)
    for (const id of own) known.add(id)
    if (!into) continue
    for (const id of fresh) {
      linked.set(id, into)
      records.push({ kind: 'links', key: id, ...derivedStamp(RANKS.concluded), value: { id, into } })
    }
  }
  return records
}
