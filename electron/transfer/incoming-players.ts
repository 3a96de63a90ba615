// What files change about the players who are here.
import { GUEST_ID } from '../../shared/choices'
import { byId, uniqueBy } from '../../shared/collections'
import { idsOf, withFreeUserNames } from '../../shared/players/names'
import type { Player } from '../../shared/records'
import type { ExportFile } from './read-export'
import type { Arrival, Roll } from './who-is-who'

/** The players here whom the maker of a class file has merged since. */
export function mergesIn(roll: Roll, players: readonly Player[]) {
  const here = new Set(players.map(byId).filter((id) => id !== GUEST_ID))
  const merges = roll.arrivals
    .filter(({ files, isGuest }) => !isGuest && [...files].some(({ kind }) => kind === 'class'))
    .flatMap(({ ids, localId: into = GUEST_ID }) =>
      [...ids].filter((id) => id !== into && here.has(id) && here.has(into)).map((id) => ({ id, into })),
    )
  // Files that disagree on who took over whom must not delete both.
  return uniqueBy(merges, byId).filter(({ into }) => !merges.some(({ id }) => id === into))
}

/** The players here with the ids that they have elsewhere, and with the names that `renaming` files give them. */
export function playersAfter(
  players: readonly Player[],
  arrivals: Map<unknown, Arrival[]>,
  renaming: ExportFile[],
) {
  const ownIds = new Set(players.map(byId))
  const updated = players.map((player) => {
    const same = arrivals.get(player.id) ?? []
    const heard = same.flatMap(({ ids }) => [...ids]).filter((id) => !ownIds.has(id))
    const joinedIds = [...new Set([...idsOf(player), ...heard])].slice(1)
    const giver = same.find(({ files, isGuest }) => !isGuest && renaming.some((file) => files.has(file)))
    const { userName, firstName, lastName } = player.id === GUEST_ID ? player : (giver?.player ?? player)
    const after = { ...player, userName, firstName, lastName, ...(joinedIds.length > 0 && { joinedIds }) }
    return JSON.stringify(after) === JSON.stringify(player) ? player : after
  })
  return withFreeUserNames(updated)
}
