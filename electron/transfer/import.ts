import type { ImportPreview, ImportReport } from '../../shared/api'
import { byId, groupBy, uniqueBy } from '../../shared/collections'
import { freeUserName, withUserName } from '../../shared/players/names'
import type { Player } from '../../shared/records'
import type { Context } from '../calls/context'
import { writeSegments, type OnProgress } from '../store/archive'
import type { ExportFile } from './read-export'

const idsOf = (player: Player): string[] => [player.id, ...(player.joinedIds ?? [])]

function samePlayer(incoming: Player, players: readonly Player[]): Player | undefined {
  const ids = idsOf(incoming)
  return (
    players.find(({ id }) => id === incoming.id) ??
    players.find((one) => idsOf(one).some((id) => ids.includes(id)))
  )
}

export function previewImport(file: ExportFile, players: readonly Player[]): ImportPreview {
  const rounds = groupBy(file.rounds, (round) => round.playerId)
  const clashes = file.players.flatMap((incoming) => {
    const existing = samePlayer(incoming, players) ? undefined : withUserName(players, incoming.userName)
    return existing ? [{ incoming, existing, rounds: rounds.get(incoming.id)?.length ?? 0 }] : []
  })
  return { clashes }
}

/** Merges an export in one commit. `join` holds the incoming players who are their namesakes here. */
export function importHistory(
  { store, history, sizes }: Context,
  file: ExportFile,
  join: readonly string[],
  onProgress: OnProgress,
): Promise<ImportReport> {
  return store.restructure(async () => {
    const known = new Set((await history.all((fraction) => onProgress(fraction / 2))).map(byId))
    for (const round of [...store.state.current, ...store.state.recent]) known.add(round.id)

    const localIds = new Map<string, string>()
    const newcomers: Player[] = []
    const joined: { localId: string; id: string }[] = []
    for (const incoming of file.players) {
      const same = samePlayer(incoming, store.state.players)
      const namesake = join.includes(incoming.id)
        ? withUserName(store.state.players, incoming.userName)
        : undefined
      localIds.set(incoming.id, (same ?? namesake ?? incoming).id)
      if (same) continue
      if (namesake) joined.push({ localId: namesake.id, id: incoming.id })
      else newcomers.push(incoming)
    }

    const rounds = uniqueBy(file.rounds, byId)
      .filter((round) => !known.has(round.id))
      .map((round) => ({ ...round, playerId: localIds.get(round.playerId) ?? round.playerId }))
    const everyone = [...store.state.players, ...newcomers]
    const added = await writeSegments(store, { rounds, players: everyone }, sizes, (part) =>
      onProgress(0.5 + part / 2),
    )

    // Players are read again here: one may have been added or renamed while the segments were written.
    const players = store.state.players.map((player) => {
      const ids = joined.filter(({ localId }) => localId === player.id).map(byId)
      return ids.length > 0 ? { ...player, joinedIds: [...(player.joinedIds ?? []), ...ids] } : player
    })
    for (const player of newcomers)
      players.push({ ...player, userName: freeUserName(player.userName, players) })
    store.commit({ players, segments: [...store.state.segments, ...added] })

    const duplicates = file.rounds.length - rounds.length
    return { playersAdded: newcomers.length, roundsAdded: rounds.length, duplicates, invalid: file.invalid }
  })
}
