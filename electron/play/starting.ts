import type { RoundRequest, SecretRequest } from '../../shared/api'
import { AppError } from '../../shared/errors'
import { GAMES, type GameId } from '../../shared/games'
import { rulesVersionFor } from '../../shared/language/keyboard'
import type { Round } from '../../shared/records'
import { makeCode } from '../../shared/round/challenge'
import { giveUp, isOpen } from '../../shared/round/replay'
import { versionForNew } from '../../shared/round/rules-version'
import { viewOf, type RoundView } from '../../shared/round/view'
import type { Context } from '../context'
import type { Opening, Seat } from '../puzzles/puzzle'
import { isRunOutdated } from '../puzzles/runs'
import { friendPuzzle, puzzleFor } from '../puzzles/sources'
import { roundInView } from '../session/in-view'
import { playerWithId, preferencesOf } from '../session/player'
import { setPreferences } from '../session/preferences'
import { keepDailyHelp, withDailyHelp } from './daily-help'
import { putInView } from './rounds'
import { mustRetype, opensShown } from './spelling'

/** The open round that a new one would end. Throws where the player has to be asked first. */
function roundToReplace(context: Context, playerId: string, game: GameId, replace: boolean) {
  playerWithId(context, playerId)
  const round = roundInView(context, playerId, game)
  if (!round || !isOpen(round)) return undefined
  if (round.guesses.length > 0 && !replace) throw new AppError('roundOpen')
  return round
}

function begin({ context, playerId, game: asked }: Seat, opening: Opening, replace: boolean): RoundView {
  if ('resumes' in opening) return viewOf(opening.resumes)
  const { puzzle, game = asked } = opening
  const startedAt = context.now().toISOString()
  const replaced = roundToReplace(context, playerId, game, replace)
  const round: Round = {
    id: crypto.randomUUID(),
    playerId,
    game,
    rulesVersion: versionForNew({ game, puzzle }, opening.rulesVersion),
    startedAt,
    puzzle,
    guesses: [],
    ...(GAMES[game].isSpelled && { wordShown: opensShown(puzzle, preferencesOf(context, playerId)) }),
  }
  if (replaced) keepDailyHelp(context, replaced)
  return putInView(
    context,
    withDailyHelp(context, round),
    replaced && giveUp(replaced, 'replaced', startedAt),
  )
}

/** The round in view for this player and game. Deals one if there is none. */
export async function currentRound(context: Context, playerId: string, game: GameId): Promise<RoundView> {
  const existing = roundInView(context, playerId, game)
  if (existing) return viewOf(existing)
  const seat = { context, playerId, game }
  const opening = await puzzleFor(seat, { kind: 'deal' })
  const meanwhile = roundInView(context, playerId, game)
  return meanwhile ? viewOf(meanwhile) : begin(seat, opening, false)
}

/** Without `replace`, an open round that has guesses gives a RoundOpenError. A code brings its own game. */
export async function startRound(
  context: Context,
  playerId: string,
  game: GameId,
  request: RoundRequest,
  replace: boolean,
): Promise<RoundView> {
  const seat = { context, playerId, game }
  if (request.kind === 'deal') {
    const { choice } = request
    const inView = roundInView(context, playerId, game)
    const run = inView && isOpen(inView) ? inView.puzzle.run : undefined
    // Choosing the list that is being played goes back to its word.
    const isChosen = run && run.deck === choice?.decks?.[game]
    const resumes = isChosen && (inView?.guesses.length !== 0 || !(await isRunOutdated(seat, run)))
    // Asked before anything changes, so that a refusal uses up no word and keeps no choice.
    if (!resumes) roundToReplace(context, playerId, game, replace)
    if (choice) setPreferences(context, playerId, choice)
    if (resumes) return currentRound(context, playerId, game)
  }
  if (!replace && mustRetype(seat, request)) return currentRound(context, playerId, game)
  return begin(seat, await puzzleFor(seat, request), replace)
}

export function getSecretCode(context: Context, playerId: string, game: GameId, request: SecretRequest) {
  const puzzle = friendPuzzle({ context, playerId, game }, request)
  return makeCode({ ...puzzle, game, fromPack: false, rulesVersion: rulesVersionFor(puzzle) })
}
