// Finds out which of the players in some files are known here, and who the others most likely are.
import { GUEST_ID } from '../../shared/choices'
import { byId, groupBy, uniqueBy } from '../../shared/collections'
import { guestIdFor, isOtherGuest } from '../../shared/players/guests'
import { likeliest, SAME_NAME, traitsOf } from '../../shared/players/likeness'
import { idsOf } from '../../shared/players/names'
import type { Player, Round } from '../../shared/records'
import type { Identity, Stranger } from '../../shared/transfer/importing'
import type { Values } from '../store/records'
import type { ExportFile } from './read-export'

/** Comparing names takes time by the square of their number. Strangers past this many are taken as new. */
const MOST_COMPARED = 1000

/** One person, in however many of the files. */
export interface Arrival {
  /** Another computer's Guest has the id that it goes by here. */
  player: Player
  ids: Set<string>
  isGuest: boolean
  files: Set<ExportFile>
  /** Their own rounds, whether new here or not. */
  rounds: Round[]
  /** The player here whom they are known to be. */
  localId?: string
}

export interface Roll {
  arrivals: Arrival[]
  of(file: ExportFile, playerId: string): Arrival | undefined
}

/** Having been given the same Guest on two computers does not make two players one. */
const provingIds = ({ id, joinedIds = [] }: Player): string[] => [
  id,
  ...joinedIds.filter((joined) => !isOtherGuest(joined) && joined !== GUEST_ID),
]

function asKnownHere(player: Player, file: ExportFile): Player {
  if (player.id !== GUEST_ID) return player
  const { joinedIds, ...guest } = player
  return {
    ...guest,
    id: file.origin ? guestIdFor(file.origin) : GUEST_ID,
    ...(file.kind === 'move' && { joinedIds }),
  }
}

export function callRoll(files: readonly ExportFile[], { players }: Values): Roll {
  const localIds = new Map(
    players.toReversed().flatMap((player) => idsOf(player).map((id) => [id, player.id])),
  )
  for (const { id } of players) localIds.set(id, id)
  const entries = files.flatMap((file) =>
    file.players.map((listed) => {
      const player = asKnownHere(listed, file)
      return { file, listed, player, ids: listed.id === GUEST_ID ? [player.id] : provingIds(player) }
    }),
  )
  const first = <T>(ids: string[], map: Map<string, T>) => ids.flatMap((id) => map.get(id) ?? [])[0]
  // One file may tell that a stranger in another is someone known.
  for (const { ids } of entries) {
    const localId = first(ids, localIds)
    if (localId) for (const id of ids) if (!localIds.has(id)) localIds.set(id, localId)
  }

  const byAnyId = new Map<string, Arrival>()
  const byFile = new Map(files.map((file) => [file, new Map<string, Arrival>()]))
  const arrivals = new Set<Arrival>()
  for (const { file, listed, player, ids } of entries) {
    const localId = first(ids, localIds)
    const isGuest = listed.id === GUEST_ID
    const arrival = (localId ? undefined : first(ids, byAnyId)) ?? {
      ...{ player, isGuest, localId },
      ...{ ids: new Set<string>(), files: new Set<ExportFile>(), rounds: [] },
    }
    for (const id of idsOf(player)) arrival.ids.add(id)
    for (const id of localId ? [] : ids) byAnyId.set(id, arrival)
    arrival.files.add(file)
    arrivals.add(arrival)
    byFile.get(file)?.set(listed.id, arrival)
  }
  const of: Roll['of'] = (file, playerId) => byFile.get(file)?.get(playerId)
  for (const file of files)
    for (const round of file.rounds) if (!round.match) of(file, round.playerId)?.rounds.push(round)
  return { arrivals: [...arrivals], of }
}

const isOfClass = ({ files }: Arrival): boolean => [...files].some(({ kind }) => kind === 'class')

/** The player or earlier stranger whose name fits. Two who played side by side on one computer are not one. */
function matchNames(strangers: readonly Arrival[], roll: Roll, players: readonly Player[]) {
  const present = roll.arrivals.filter((arrival) => arrival.rounds.length > 0 || isOfClass(arrival))
  const presence = groupBy(present, ({ localId }) => localId)
  const candidate = (player: Player, files: Iterable<ExportFile>) => ({
    id: player.id,
    traits: traitsOf(player),
    files: new Set(files),
  })
  const matches = new Map<Arrival, string>()
  const compared = strangers.slice(0, MOST_COMPARED)
  const match = (stranger: Arrival, candidates: ReturnType<typeof candidate>[], least: number): boolean => {
    const files = [...stranger.files]
    const free = candidates.filter((one) => !files.some((file) => one.files.has(file)))
    const found = likeliest(traitsOf(stranger.player), free, least)
    for (const file of files) found?.files.add(file)
    if (found) matches.set(stranger, found.id)
    return found !== undefined
  }

  const here = players
    .filter(({ id }) => id !== GUEST_ID)
    .map((player) => candidate(player, presence.get(player.id)?.flatMap(({ files }) => [...files]) ?? []))
  // The best fits choose first, so that Leo does not take the Leon who belongs to Leon.
  for (const least of [SAME_NAME + 1, SAME_NAME, 1])
    for (const stranger of compared) if (!matches.has(stranger)) match(stranger, here, least)
  const earlier: typeof here = []
  for (const stranger of compared.filter((one) => !matches.has(one)))
    if (!match(stranger, earlier, SAME_NAME)) earlier.push(candidate(stranger.player, stranger.files))
  return matches
}

export interface Verdict {
  arrival: Arrival
  stranger: Stranger
  /** Without it, `likely` holds unasked. */
  isAsked: boolean
}

/** For each arrival who is not known. `owners` has the player of every round here. */
export function judgeStrangers(
  roll: Roll,
  state: Values,
  owners: ReadonlyMap<string, string>,
  { asksAgain = false } = {},
): Verdict[] {
  const isEmpty = owners.size === 0 && state.players.length === 1
  const leftOut = new Set(asksAgain ? [] : state.leftOut.map(byId))
  const deleted = new Set(state.deletedPlayers.map(byId))
  const countNew = ({ rounds }: Arrival) => uniqueBy(rounds, byId).filter(({ id }) => !owners.has(id)).length
  const unknown = roll.arrivals.filter(({ localId }) => !localId)
  const guests = unknown.filter((arrival) => arrival.isGuest && countNew(arrival) > 0)
  const isIn = (set: Set<string>, arrival: Arrival): boolean =>
    !isEmpty && (arrival.isGuest || !isOfClass(arrival)) && [...arrival.ids].some((id) => set.has(id))
  const named = unknown.filter((one) => !one.isGuest && !isIn(leftOut, one) && !isIn(deleted, one))
  const matches = matchNames(named, roll, state.players)

  function judge(arrival: Arrival): [likely: Identity, isAsked: boolean] {
    const { id } = arrival.player
    const hasNews = countNew(arrival) > 0
    if (isIn(leftOut, arrival)) return [null, false]
    if (isIn(deleted, arrival)) return [null, hasNews]
    if (!arrival.isGuest) return [matches.get(arrival) ?? id, !isOfClass(arrival) || matches.has(arrival)]
    // Once several computers' Guests are one, nobody can part their rounds again.
    const owner = arrival.rounds.map((round) => owners.get(round.id)).findLast(Boolean)
    return [owner ?? (hasNews && guests.length > 1 ? id : GUEST_ID), hasNews]
  }

  return unknown.map((arrival) => {
    const { joinedIds, ...player } = arrival.player
    const [likely, isAsked] = judge(arrival)
    const files = [...arrival.files].map(({ name }) => name)
    const facts = { isGuest: arrival.isGuest, wasDeleted: isIn(deleted, arrival), rounds: countNew(arrival) }
    return { arrival, isAsked: isAsked && !isEmpty, stranger: { ...player, ...facts, files, likely } }
  })
}
