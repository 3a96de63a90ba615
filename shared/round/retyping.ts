// After a wrong spelling the player types the word rightly. That changes no result.
import { AppError } from '../errors'
import { GAMES } from '../games'
import type { Round } from '../records'
import { alphabetOfRound, progressOf } from './replay'

/** A test gives each word one answer. */
const isPractice = ({ game, puzzle }: Round): boolean =>
  Boolean(GAMES[game].isSpelled) && !puzzle.task?.isTest

export const awaitsRetyping = (round: Round): boolean =>
  isPractice(round) && !round.retyped && progressOf(round).status === 'lost'

export function withRetyping(round: Round, input: string): Round {
  const game = GAMES[round.game]
  if (!game.isSpelled || !isPractice(round)) throw new AppError('notInGame')
  const { status } = progressOf(round)
  if (status !== 'lost') throw new AppError(status === 'open' ? 'roundNotOver' : 'roundOver')
  const typed = game.parseGuess(input, alphabetOfRound(round))
  if (!game.isSpelled(typed, round.puzzle, alphabetOfRound(round))) throw new AppError('spellingDiffers')
  return { ...round, retyped: true }
}
