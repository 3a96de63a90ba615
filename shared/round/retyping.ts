// After a wrong spelling the player types the word rightly. That changes no result.
import { AppError } from '../errors'
import { GAMES } from '../games'
import { sameSpelling } from '../language/spelling'
import type { Round } from '../records'
import { alphabetOfRound, progressOf } from './replay'

export const awaitsRetyping = (round: Round): boolean =>
  Boolean(GAMES[round.game].testsSpelling) && !round.retyped && progressOf(round).status === 'lost'

export function withRetyping(round: Round, input: string): Round {
  const game = GAMES[round.game]
  if (!game.testsSpelling) throw new AppError('notInGame')
  const { status } = progressOf(round)
  if (status !== 'lost') throw new AppError(status === 'open' ? 'roundNotOver' : 'roundOver')
  const typed = game.parseGuess(input, alphabetOfRound(round))
  if (!sameSpelling(typed, round.puzzle.secret, round.puzzle.language)) throw new AppError('spellingDiffers')
  return { ...round, retyped: true }
}
