// All rounds of a game's match stay in view until it is left, so that its scores never wait for History.
import type { MatchSetup, SecretRequest } from '../../shared/api'
import { AppError } from '../../shared/errors'
import type { GameId } from '../../shared/games'
import { caseless } from '../../shared/language/text'
import { parseNames } from '../../shared/players/names'
import { hasMergedSides } from '../../shared/players/roster'
import type { Match, Round, Side } from '../../shared/records'
import {
  isMatchRound,
  matchViewOf,
  roundsIn,
  withoutLastMove,
  type MatchRound,
} from '../../shared/round/match'
import { MATCH_OWNER } from '../../shared/round/player'
import { giveUp, isOpen, leavesRecord } from '../../shared/round/replay'
import { versionForNew } from '../../shared/round/rules-version'
import { viewOf, type RoundView } from '../../shared/round/view'
import type { Context } from '../context'
import { matchPuzzle } from '../puzzles/match-words'
import { friendPuzzle } from '../puzzles/sources'
import { roundInViewWithId } from '../session/in-view'
import { playerWithId, preferencesOf } from '../session/player'
import { openRound, putInView } from './rounds'

/** First to last. Copies of the data folder that were merged may have left rounds of an older match. */
function roundsOfMatch({ store }: Context, game: GameId): MatchRound[] {
  const rounds = store.state.current.filter(isMatchRound).filter((round) => round.game === game)
  const [newest] = rounds.toSorted((a, b) => Date.parse(b.startedAt) - Date.parse(a.startedAt))
  return rounds
    .filter(({ match }) => match.id === newest?.match.id)
    .sort((a, b) => a.match.number - b.match.number)
}

/** Naming the round on the board makes a repeated or stale call harmless. */
function roundOnBoard(context: Context, roundId: string): MatchRound {
  const round = roundsOfMatch(context, roundInViewWithId(context, roundId).game).at(-1)
  if (round?.id !== roundId) throw new AppError('noRound')
  return round
}

function save({ store }: Context, game: GameId, rounds: readonly Round[], ended: Round[] = []): void {
  const others = store.state.current.filter((round) => !round.match || round.game !== game)
  store.commit({ game, current: [...others, ...rounds] }, ended)
}

function parseSides(context: Context, { sides, mode }: MatchSetup): Side[] {
  const names = new Set<string>()
  return sides.map(({ level, playedAs, ...side }) => {
    const player = 'playerId' in side ? playerWithId(context, side.playerId) : undefined
    const name = player?.userName ?? teamName('name' in side ? side.name : '')
    if (names.has(caseless(name))) throw new AppError('sameSide', { name })
    names.add(caseless(name))
    const ownLevel = level ?? (player && preferencesOf(context, player.id).difficulty)
    return { ...(player ? { playerId: player.id } : { name }), ...(mode === 'levels' && { level: ownLevel }) }
  })
}

function teamName(typed: string): string {
  try {
    return parseNames({ userName: typed, firstName: '', lastName: '' }, []).userName
  } catch (error) {
    throw error instanceof AppError && error.code === 'emptyUserName' ? new AppError('emptyTeamName') : error
  }
}

async function begin(context: Context, game: GameId, match: Match, secret: SecretRequest | null) {
  if (!secret && match.mode === 'secrets') throw new AppError('secretNeeded')
  const before = roundsOfMatch(context, game)
  const own = before.filter((round) => round.match.id === match.id)
  const secretsOf = (rounds: Round[]) => rounds.map(({ puzzle }) => puzzle.secret)
  const { language, missesAllowed } = match.words
  const puzzle = secret
    ? friendPuzzle({ context, playerId: MATCH_OWNER, game }, { language, missesAllowed, ...secret })
    : await matchPuzzle(context, game, match, {
        dealt: secretsOf(own),
        lastSeen: secretsOf(before.slice(-1)),
      })
  if (roundsOfMatch(context, game).at(-1) !== before.at(-1)) throw new AppError('staleTurn')

  const startedAt = context.now().toISOString()
  const round: Round = {
    id: crypto.randomUUID(),
    playerId: MATCH_OWNER,
    game,
    rulesVersion: versionForNew({ game, puzzle, match }),
    startedAt,
    puzzle,
    guesses: [],
    match,
  }
  const earlier = own.filter((one) => one.match.number < match.number)
  save(context, game, [...earlier, round])
  return viewOf(round, earlier)
}

/** The round on the board of this game's match, if there is a match. */
export function getMatch(context: Context, game: GameId): RoundView | null {
  const rounds = roundsOfMatch(context, game)
  const round = rounds.at(-1)
  return round ? viewOf(round, rounds) : null
}

export async function startMatch(
  context: Context,
  game: GameId,
  setup: MatchSetup,
  secret: SecretRequest | null,
): Promise<RoundView> {
  if (getMatch(context, game)?.match?.over === false) throw new AppError('matchOpen')
  const { length, mode, words } = setup
  const sides = parseSides(context, setup)
  const rounds = roundsIn(length, sides.length)
  return begin(context, game, { id: crypto.randomUUID(), number: 1, rounds, sides, mode, words }, secret)
}

/** After the last round it starts a rematch. A round without a guess is replaced, and keeps its starter. */
export async function nextMatchRound(
  context: Context,
  roundId: string,
  secret: SecretRequest | null,
): Promise<RoundView> {
  const round = roundOnBoard(context, roundId)
  if (isOpen(round) && round.guesses.length > 0) throw new AppError('roundOpen')
  if (hasMergedSides(round.match.sides, context.store.state.roster)) throw new AppError('sidesMerged')
  const { stopped, ...match } = round.match
  const next = matchViewOf(round).over
    ? { id: crypto.randomUUID(), number: 1 }
    : { number: match.number + Number(!isOpen(round)) }
  return begin(context, round.game, { ...match, ...next }, secret)
}

/** `turn` is the number of guesses so far, so that a repeated call takes back only one. */
export function takeBackMove(context: Context, roundId: string, turn: number): RoundView {
  openRound(context, roundId, turn)
  return putInView(context, withoutLastMove(roundOnBoard(context, roundId)))
}

function stop(context: Context, round: MatchRound) {
  const marked: Round = { ...round, match: { ...round.match, stopped: true } }
  if (!isOpen(round)) return { last: marked, ended: [] }
  const last = giveUp(marked, 'replaced', context.now().toISOString())
  return { last, ended: leavesRecord(last) ? [last] : [] }
}

/** Ends the match early, with the scores as they stand. */
export function endMatch(context: Context, roundId: string): RoundView {
  const round = roundOnBoard(context, roundId)
  const earlier = roundsOfMatch(context, round.game).slice(0, -1)
  const { last, ended } = stop(context, round)
  save(context, round.game, [...earlier, last], ended)
  return viewOf(last, earlier)
}

/** Puts the match away, over or not, which brings each player's own round back. */
export function leaveMatch(context: Context, game: GameId): void {
  const round = roundsOfMatch(context, game).at(-1)
  if (round) save(context, game, [], stop(context, round).ended)
}

/** Refuses what `startMatch` would, before anyone has thought of a secret for it. */
export const checkMatch = (context: Context, setup: MatchSetup): void => void parseSides(context, setup)
