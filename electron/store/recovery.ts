import { GUEST_ID } from '../../shared/choices'
import { byId, uniqueBy } from '../../shared/collections'
import { freeUserName, GUEST } from '../../shared/players/names'
import { playerSchema, type Player, type Round } from '../../shared/records'
import { isOpen, lastActivity, leavesRecord } from '../../shared/round/replay'
import { load, piecesOf, recordsIn, type Loaded } from './document'
import type { DataFolder } from './folder'
import { EMPTY_STATE, playedRoundSchema, playerPreferencesSchema, segmentRefSchema } from './schema'
import { stateHeadSchema, stateSchema, type SegmentRef, type State } from './schema'
import { addSegment, listRef, type Shelves } from './shelves'

/** Takes in every segment on disk. Where a crash left a round in two of them, one is written anew without it. */
function gatherSegments(shelves: Shelves, gone: ReadonlySet<string>) {
  const refs: SegmentRef[] = []
  const players: Player[] = []
  const roundIds = new Set<string>()
  const playerIds = new Set<string>()
  for (const file of shelves.segments.files()) {
    const segment = shelves.segments.read(file)
    const rounds = segment.rounds.filter((round) => !roundIds.has(round.id) && !gone.has(round.playerId))
    for (const round of rounds) {
      roundIds.add(round.id)
      playerIds.add(round.playerId)
    }
    players.push(...segment.players)
    if (rounds.length === 0) continue
    const whole = rounds.length === segment.rounds.length
    refs.push(whole ? { file, rounds: rounds.length } : addSegment(shelves, rounds, segment.players))
  }
  return { refs, players, roundIds, playerIds }
}

function gatherLists({ lists }: Shelves): State['lists'] {
  const refs = lists.files().map((file) => listRef(file, lists.read(file)))
  const newestFirst = refs.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt))
  return uniqueBy(newestFirst, byId).filter((list) => list.entries > 0)
}

function gatherPlayers(known: readonly Player[], needed: Iterable<string>): Player[] {
  const nameless = Array.from(needed, (id) => ({ id, userName: '?', firstName: '', lastName: '' }))
  const players: Player[] = []
  const guest = known.find(({ id }) => id === GUEST_ID) ?? GUEST
  for (const player of uniqueBy([guest, ...known, ...nameless], byId)) {
    players.push({ ...player, userName: freeUserName(player.userName, players) })
  }
  return players
}

const isInPlay = (round: Round): boolean => round.guesses.length > 0 && isOpen(round)

const furthestFirst = (a: Round, b: Round): number =>
  Number(isOpen(a)) - Number(isOpen(b)) || b.guesses.length - a.guesses.length

/** Builds a state from `pieces` (the freshest first) and from every file on the shelves. */
function rebuild(pieces: readonly unknown[], shelves: Shelves): State {
  const heads = recordsIn(pieces, stateHeadSchema)
  const head = heads[0] ?? EMPTY_STATE
  const gone = new Set(head.cleanup?.players)
  const segments = gatherSegments(shelves, gone)

  const rounds = uniqueBy(recordsIn(pieces, playedRoundSchema).sort(furthestFirst), byId)
    .filter((round) => !gone.has(round.playerId) && !(isOpen(round) && segments.roundIds.has(round.id)))
    .sort((a, b) => lastActivity(a).localeCompare(lastActivity(b)))
  // A round in play stays in view even if the clock was set back before it began.
  const latestFirst = rounds.toSorted(
    (a, b) => Number(isInPlay(b)) - Number(isInPlay(a)) || b.startedAt.localeCompare(a.startedAt),
  )

  const known = [...recordsIn(pieces, playerSchema), ...segments.players].filter(
    (player) => !gone.has(player.id),
  )
  const players = gatherPlayers(known, [...segments.playerIds, ...rounds.map((round) => round.playerId)])
  const exists = (id: string): boolean => players.some((player) => player.id === id)
  const preferences = uniqueBy(recordsIn(pieces, playerPreferencesSchema), ({ playerId }) => playerId)

  return {
    ...EMPTY_STATE,
    playerId: exists(head.playerId) ? head.playerId : GUEST_ID,
    game: head.game,
    settings: head.settings,
    cleanup: { players: [...gone] },
    players,
    preferences: preferences.filter(({ playerId }) => exists(playerId)),
    segments: segments.refs,
    lists: gatherLists(shelves),
    current: uniqueBy(latestFirst, (round) => `${round.playerId} ${round.game}`),
    recent: rounds.filter(
      (round) => !isOpen(round) && leavesRecord(round) && !segments.roundIds.has(round.id),
    ),
  }
}

/** Files that a valid state does not list, and did not announce: someone put an older state.json back. */
function hasUnknownFiles(state: State, { segments, lists }: Shelves): boolean {
  const listed = new Set([...state.segments, ...state.lists].map(({ file }) => file))
  return !state.cleanup && [...segments.files(), ...lists.files()].some((file) => !listed.has(file))
}

const countRounds = (refs: readonly SegmentRef[]): number => refs.reduce((sum, ref) => sum + ref.rounds, 0)

/** The state to go on with. One that had to be rebuilt carries `cleanup`, which makes the store save it. */
export function recoverState(main: Loaded<State>, data: DataFolder, shelves: Shelves): State | null {
  if (main.document && !hasUnknownFiles(main.document, shelves)) return main.document
  const backup = load(data.stateBackup, stateSchema)
  const isFirstLaunch = !main.bytes && !backup.bytes && !hasUnknownFiles(EMPTY_STATE, shelves)
  if (isFirstLaunch) return null

  const [mainKept, backupKept] = [data.setAside(main), data.setAside(backup)]
  const [mainPieces = [], backupPieces = []] = [main, backup].map(({ bytes }) =>
    bytes ? piecesOf(bytes) : [],
  )
  const state = rebuild([...mainPieces, ...backupPieces], shelves)

  const kept = mainKept ?? backupKept
  if (kept)
    data.notify({ code: backup.document ? 'stateRecovered' : 'statePartlyRecovered', params: { path: kept } })
  else if (!main.bytes) data.notify({ code: 'stateMissing', params: { path: main.path } })
  const expected = countRounds(backup.document?.segments ?? recordsIn(mainPieces, segmentRefSchema))
  const lostRounds = countRounds(state.segments) < expected && !state.cleanup?.players.length
  const lostLists = state.lists.length < (backup.document?.lists.length ?? 0)
  if (lostRounds || lostLists) data.notify({ code: 'filesMissing', params: { path: data.root } })
  return state
}
