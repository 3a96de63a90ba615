import type { ImportPreview, ImportReport } from '../../shared/api'
import { byId, groupBy, uniqueBy } from '../../shared/collections'
import { caseless } from '../../shared/language/text'
import { withFreeUserNames } from '../../shared/players/names'
import type { Player } from '../../shared/records'
import type { Context } from '../calls/context'
import type { Values } from '../store/records'
import type { OnProgress } from '../store/store'
import type { ExportFile } from './read-export'

const idsOf = (player: Player): string[] => [player.id, ...(player.joinedIds ?? [])]

/** Finds who an incoming player is among `players`: the same person by an id, or a namesake. */
function playerFinder(players: readonly Player[]) {
  const byOwnId = new Map(players.map((player) => [player.id, player]))
  const byAnyId = new Map(players.toReversed().flatMap((player) => idsOf(player).map((id) => [id, player])))
  const byName = new Map(players.map((player) => [caseless(player.userName), player]))
  return (incoming: Player): { same?: Player; namesake?: Player } => {
    const same = byOwnId.get(incoming.id) ?? idsOf(incoming).flatMap((id) => byAnyId.get(id) ?? [])[0]
    return same ? { same } : { namesake: byName.get(caseless(incoming.userName)) }
  }
}

export function previewImport(file: ExportFile, players: readonly Player[]): ImportPreview {
  const rounds = groupBy(file.rounds, (round) => round.playerId)
  const find = playerFinder(players)
  const clashes = file.players.flatMap((incoming) => {
    const existing = find(incoming).namesake
    return existing ? [{ incoming, existing, rounds: rounds.get(incoming.id)?.length ?? 0 }] : []
  })
  return { clashes }
}

/** Merges an export in one commit. `join` holds the incoming players who are their namesakes here. */
export async function importHistory(
  { store, history }: Context,
  file: ExportFile,
  join: readonly string[],
  onProgress: OnProgress,
): Promise<ImportReport> {
  const joining = new Set(join)
  const { addRounds, newPlayers } = await store.update(
    async () => {
      const known = new Set((await history.all((fraction) => onProgress(fraction / 2))).map(byId))
      for (const round of [...store.state.current, ...store.state.recent]) known.add(round.id)

      const find = playerFinder(store.state.players)
      const localIds = new Map<string, string>()
      const newPlayers: Player[] = []
      const joinedIds = new Map<string, string[]>()
      for (const incoming of file.players) {
        const { same, namesake } = find(incoming)
        const local = same ?? (joining.has(incoming.id) ? namesake : undefined)
        localIds.set(incoming.id, (local ?? incoming).id)
        if (!local) newPlayers.push(incoming)
        else if (!same) joinedIds.set(local.id, [...(joinedIds.get(local.id) ?? []), incoming.id])
      }
      const withJoined = (player: Player): Player => {
        const ids = joinedIds.get(player.id)
        return ids ? { ...player, joinedIds: [...(player.joinedIds ?? []), ...ids] } : player
      }

      return {
        newPlayers,
        addRounds: uniqueBy(file.rounds, byId)
          .filter((round) => !known.has(round.id))
          .map((round) => ({ ...round, playerId: localIds.get(round.playerId) ?? round.playerId })),
        changes: ({ players }: Values) => ({
          players: withFreeUserNames([...players.map(withJoined), ...newPlayers]),
        }),
      }
    },
    (fraction) => onProgress(0.5 + fraction / 2),
  )
  const duplicates = file.rounds.length - addRounds.length
  return { playersAdded: newPlayers.length, roundsAdded: addRounds.length, duplicates, invalid: file.invalid }
}
