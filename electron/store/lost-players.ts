import { GUEST_ID } from '../../shared/choices'
import { groupBy } from '../../shared/collections'
import { isGuestId } from '../../shared/players/guests'
import { derivedStamp, RANKS } from './clock'
import { idOf } from './merge-rounds'
import type { Raw } from './migrations'
import { addressOf, latestRecords, type StateRecord } from './records'
import { isPlayerLine, NAMELESS } from './schema'
import type { Found } from './twin-files'
import { valuesOf } from './values'

/** Whoever has a round is a player, under the name that any of `all` or a segment gives them if `records` have none. */
export function lostPlayers(
  rounds: readonly Raw[],
  segments: readonly Found[],
  all: readonly StateRecord[],
  records: ReadonlyMap<string, StateRecord>,
): StateRecord[] {
  const latestFirst = segments.toSorted((a, b) => b.revision - a.revision)
  const names = groupBy(
    latestFirst.flatMap(({ lines }) => lines.filter(isPlayerLine)),
    idOf,
  )
  const recorded = latestRecords(all.filter(({ kind, value }) => kind === 'players' && value))
  const { roster } = valuesOf([...records.values()])
  const roots = new Set(rounds.map(({ playerId }) => roster.rootOf(String(playerId))))
  return [...roots].flatMap((key) => {
    const address = addressOf({ kind: 'players', key })
    const known = records.get(address)
    const [named] = names.get(key) ?? []
    if (key === GUEST_ID || isGuestId(key)) return []
    if (known?.value && (known.revision > RANKS.nameless || !named)) return []
    const dropped = known ? undefined : recorded.get(address)
    if (dropped) return dropped
    // One who has rounds from after they were erased has come back.
    const revision =
      known && !known.value ? known.revision + 1 : named ? RANKS.namedBySegment : RANKS.nameless
    return { kind: 'players', key, ...derivedStamp(revision), value: named ?? { id: key, ...NAMELESS } }
  })
}
