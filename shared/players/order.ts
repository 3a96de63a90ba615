import { GUEST_ID } from '../choices'
import type { Player } from '../records'

/** Orders names as people do: Pupil 2 comes before Pupil 10. */
export const nameOrder = (language?: string) => new Intl.Collator(language, { numeric: true }).compare

/** Guest, then everyone by name. */
export function sortPlayers(players: readonly Player[], language?: string): Player[] {
  const compare = nameOrder(language)
  const rank = ({ id }: Player): number => Number(id !== GUEST_ID)
  return players.toSorted((a, b) => rank(a) - rank(b) || compare(a.userName, b.userName))
}
