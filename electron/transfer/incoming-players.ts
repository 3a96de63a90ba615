// The records that an import hands to the merge: those of the files, and those that the answers make.
import { GUEST_ID } from '../../shared/choices'
import { byId } from '../../shared/collections'
import { caseless } from '../../shared/language/text'
import { withFreeUserNames } from '../../shared/players/names'
import type { Player } from '../../shared/records'
import type { Stamp } from '../store/clock'
import { playerIdOf } from '../store/deletions'
import { addressOf, latestRecords, type StateRecord } from '../store/records'
import type { Store } from '../store/store'
import { valuesOf, type RecordKind, type Values } from '../store/values'
import type { Decisions } from './decisions'
import { isOfKind, type Arrival, type Roll } from './roll'

/** The ids of those who are left out. */
export const leftOutBy = (decisions: Decisions): Set<string> =>
  new Set([...decisions].flatMap(([{ player }, { playerId }]) => (playerId ? [] : player.id)))

export const newArrivals = (decisions: Decisions): Arrival[] =>
  [...decisions].flatMap(([arrival, { playerId }]) => (playerId === arrival.player.id ? arrival : []))

function answerRecords(decisions: Decisions, merged: Values, stamp: Stamp): StateRecord[] {
  const records: StateRecord[] = []
  const add = (kind: RecordKind, key: string, value?: unknown) => records.push({ kind, key, ...stamp, value })
  const link = (id: string, into: string) => add('links', id, { id, into })
  const wasLeftOut = new Set(merged.leftOut.map(byId))
  const renamed = new Set<string>()

  for (const [arrival, { playerId, isRemembered }] of decisions) {
    const { player, isGuest, wasDeleted } = arrival
    const { id } = player
    if (!playerId) {
      if (!isRemembered || wasLeftOut.has(id)) continue
      add('leftOut', id, { id, userName: isGuest || wasDeleted ? undefined : player.userName })
      continue
    }
    if (wasLeftOut.has(id)) add('leftOut', id)
    if (wasDeleted) add('removedPlayers', id)
    if (playerId === id) {
      if (!merged.roster.player(id)) add('players', id, player)
      if (!isOfKind(arrival, 'class') && !isOfKind(arrival, 'move')) add('admitted', id, { id })
    } else if (isGuest && playerId === GUEST_ID) {
      // It stays on this computer, and so cannot undo what another knows of that Guest.
      if (isRemembered) add('admitted', id, { id })
    } else if (isOfKind(arrival, 'class') && playerId !== GUEST_ID && !renamed.has(playerId)) {
      // The class's id and name are those that its other computers know.
      renamed.add(playerId)
      link(playerId, id)
    } else link(id, playerId)
  }
  return records
}

/**
 * Of two with one user name, the one from a class or from this computer keeps it. The other's numbered name ranks
 * just above the record that it comes from, so that any real change of name still counts.
 */
function numberedNames(decisions: Decisions, state: Values, all: readonly StateRecord[]): StateRecord[] {
  const latest = latestRecords(all)
  const { roster } = valuesOf(all)
  const inView = (ids: readonly string[]): Player[] =>
    ids.flatMap((id) => (roster.ownerOf(id) === id && roster.player(id)) || [])
  const arrived = (isOfClass: boolean): Player[] =>
    inView(
      [...decisions.keys()].flatMap((one) => (isOfKind(one, 'class') === isOfClass ? one.player.id : [])),
    )
  const newcomers = new Set(state.admitted.map(byId))
  const [ofClass, ours] = [arrived(true), inView(state.players.map(byId).filter((id) => !newcomers.has(id)))]

  function numberedAfter(keepers: readonly Player[], players: readonly Player[]): StateRecord[] {
    const taken = new Set(keepers.map(({ userName }) => caseless(userName)))
    const clashing = players.filter(({ userName }) => taken.has(caseless(userName)))
    return withFreeUserNames([...keepers, ...clashing])
      .slice(keepers.length)
      .flatMap((value) => {
        const record = latest.get(addressOf({ kind: 'players', key: value.id }))
        return record ? { ...record, writer: `${record.writer ?? ''}+`, value } : []
      })
  }
  return [...numberedAfter(ofClass, ours), ...numberedAfter([...ofClass, ...ours], arrived(false))]
}

export function incomingRecords(roll: Roll, decisions: Decisions, store: Store): StateRecord[] {
  const leftOut = leftOutBy(decisions)
  const { roster } = roll.merged
  const ofFiles = roll.records.filter((record) => !leftOut.has(roster.rootOf(playerIdOf(record) ?? GUEST_ID)))
  for (const { revision } of ofFiles) store.clock.observe(revision)
  const answers = answerRecords(decisions, roll.merged, store.clock.tick())
  const records = [...ofFiles, ...answers]
  return [...records, ...numberedNames(decisions, store.state, [...store.records(), ...records])]
}
