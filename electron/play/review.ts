import { AppError } from '../../shared/errors'
import { GAMES } from '../../shared/games'
import type { Round } from '../../shared/records'
import { makeCode } from '../../shared/round/challenge'
import { isOpen } from '../../shared/round/replay'
import { replayOf } from '../../shared/round/view'
import type { Context } from '../context'

/** An open round's replay, review or code would give its secret away, and so would that of a test under way. */
export async function finishedRound({ history }: Context, roundId: string): Promise<Round> {
  const round = await history.round(roundId)
  if (isOpen(round)) throw new AppError('roundNotOver')
  if (await history.isWithheld(round)) throw new AppError('testUnderWay')
  return round
}

export const getReplay = async (context: Context, roundId: string) =>
  replayOf(await finishedRound(context, roundId))

export async function getRoundCode(context: Context, roundId: string): Promise<string> {
  const { game, puzzle, rulesVersion } = await finishedRound(context, roundId)
  return makeCode({ ...puzzle, game, rulesVersion, fromPack: GAMES[game].isFromPack(puzzle) })
}
