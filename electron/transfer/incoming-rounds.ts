import { GUEST_ID } from '../../shared/choices'
import { byId, uniqueBy } from '../../shared/collections'
import type { Round, Side } from '../../shared/records'
import type { ExportFile } from './read-export'

/** Who a player of the file is here, unless they are left out. */
export type LocalId = (file: ExportFile, playerId: string) => string | undefined

/** The round as it is kept here, or nothing if its player is left out. A match is nobody's, and always kept. */
export function adopted(round: Round, localId: (id: string) => string | undefined): Round | undefined {
  const here = (side: Side): Side =>
    'playerId' in side ? { ...side, playerId: localId(side.playerId) ?? side.playerId } : side
  if (round.match) return { ...round, match: { ...round.match, sides: round.match.sides.map(here) } }
  const playerId = localId(round.playerId)
  return playerId ? { ...round, playerId } : undefined
}

/** `owners` has the player of each round that is here already. */
export function sortRounds(
  files: readonly ExportFile[],
  localId: LocalId,
  owners: ReadonlyMap<string, string>,
) {
  const left = new Map(files.map((file) => [file, [] as Round[]]))
  const [named, unnamed]: [Round[], Round[]] = [[], []]
  for (const file of files) {
    for (const round of file.rounds) {
      const kept = adopted(round, (id) => localId(file, id))
      if (kept) (round.playerId === GUEST_ID ? unnamed : named).push(kept)
      else if (owners.has(round.id)) unnamed.push(round)
      else left.get(file)?.push(round)
    }
  }
  // Guest's rounds may have been given to a player between two exports, and then they are that player's.
  const added = uniqueBy([...named, ...unnamed], byId).filter(({ id }) => !owners.has(id))
  const claimed = named.filter(({ id, playerId }) => owners.get(id) === GUEST_ID && playerId !== GUEST_ID)
  const duplicates = named.length + unnamed.length - added.length
  return { added, duplicates, left, claimed: new Map(claimed.map(({ id, playerId }) => [id, playerId])) }
}
