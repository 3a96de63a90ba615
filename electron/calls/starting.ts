import { randomUUID } from 'node:crypto'
import type { Daily, RoundRequest } from '../../shared/api'
import { parseCode } from '../../shared/round/challenge'
import type { GameId } from '../../shared/choices'
import { dailyStreak, localDay } from '../../shared/round/daily'
import { AppError } from '../../shared/errors'
import type { Puzzle, Round } from '../../shared/records'
import { giveUp, isOpen } from '../../shared/round/replay'
import { viewOf, type RoundView } from '../../shared/round/view'
import type { Context } from './context'
import { playerWithId, preferencesOf } from './players'
import { challengePuzzle, dailyPuzzle, dealtPuzzle, friendPuzzle } from '../puzzles/sources'
import { putInView, roundInView } from './rounds'

/** The open round that a new one would end. Throws where the player has to be asked first. */
function roundToReplace(
  context: Context,
  playerId: string,
  game: GameId,
  replace: boolean,
): Round | undefined {
  playerWithId(context, playerId)
  const round = roundInView(context, playerId, game)
  if (!round || !isOpen(round)) return undefined
  if (round.guesses.length > 0 && !replace) throw new AppError('roundOpen')
  return round
}

function begin(
  context: Context,
  playerId: string,
  game: GameId,
  puzzle: Puzzle,
  replace: boolean,
): RoundView {
  const startedAt = context.now().toISOString()
  const replaced = roundToReplace(context, playerId, game, replace)
  const round: Round = { id: randomUUID(), playerId, game, rulesVersion: 1, startedAt, puzzle, guesses: [] }
  return putInView(context, round, replaced && giveUp(replaced, 'replaced', startedAt))
}

export async function currentRound(context: Context, playerId: string, game: GameId): Promise<RoundView> {
  const existing = roundInView(context, playerId, game)
  if (existing) return viewOf(existing)
  const puzzle = await dealtPuzzle(context, playerId, game)
  const meanwhile = roundInView(context, playerId, game)
  return meanwhile ? viewOf(meanwhile) : begin(context, playerId, game, puzzle, false)
}

/** The renderer names the time zone, because Chromium follows a change of it and Node does not. */
export async function daily(
  context: Context,
  playerId: string,
  game: GameId,
  timeZone: string,
): Promise<Daily> {
  const { language } = preferencesOf(context, playerId)
  const day = localDay(context.now(), timeZone)
  const dailies = (await context.history.all()).filter(
    (round) => round.day && round.playerId === playerId && round.game === game && round.language === language,
  )
  const today = dailies.find((round) => round.day === day)
  return {
    day,
    streak: dailyStreak(dailies, day),
    played: today && viewOf(await context.history.round(today.id)),
  }
}

export async function startRound(
  context: Context,
  playerId: string,
  game: GameId,
  request: RoundRequest,
  replace: boolean,
): Promise<RoundView> {
  switch (request.kind) {
    case 'deal':
      // Asked before dealing too, so that a refusal uses up no word.
      roundToReplace(context, playerId, game, replace)
      return begin(context, playerId, game, await dealtPuzzle(context, playerId, game), replace)
    case 'secret':
      return begin(context, playerId, game, friendPuzzle(context, playerId, game, request), replace)
    case 'challenge': {
      const challenge = parseCode(request.code)
      return begin(context, playerId, challenge.game, challengePuzzle(context, challenge), replace)
    }
    case 'daily': {
      const { day, played } = await daily(context, playerId, game, request.timeZone)
      if (played) throw new AppError('dailyPlayed')
      const { language } = preferencesOf(context, playerId)
      const inView = roundInView(context, playerId, game)
      if (inView?.puzzle.day === day && inView.puzzle.language === language) return viewOf(inView)
      return begin(context, playerId, game, dailyPuzzle(context, game, language, day), replace)
    }
  }
}
