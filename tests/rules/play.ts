import type { GameId } from '../../shared/games'
import { AppError } from '../../shared/errors'
import type { RoundSummary } from '../../shared/history/summary'
import type { Puzzle, Round } from '../../shared/records'
import { makeGuess } from '../../shared/round/replay'
import { viewOf } from '../../shared/round/view'

export const AT = '2024-05-01T10:00:00.000Z'

/** A round after the guesses in `typed`, which are separated by spaces. */
export function roundOf(game: GameId, secret: string, typed = '', puzzle: Partial<Puzzle> = {}): Round {
  const start: Round = {
    id: 'round',
    playerId: 'guest',
    game,
    rulesVersion: 1,
    startedAt: AT,
    guesses: [],
    puzzle: { secret, language: 'en', source: 'friend', ...puzzle },
  }
  return (typed.match(/\S+/g) ?? []).reduce((round, text) => makeGuess(round, text, AT), start)
}

export const play = (...args: Parameters<typeof roundOf>) => viewOf(roundOf(...args))

/** The AppError that an action throws, if any. Any other error fails the test. */
export function refusal(action: () => unknown): AppError | undefined {
  try {
    action()
  } catch (error) {
    if (error instanceof AppError) return error
    throw error
  }
  return undefined
}

export const summary = (fields: Partial<RoundSummary>): RoundSummary => ({
  id: 'round',
  playerId: 'guest',
  game: 'hangman',
  secret: 'safe',
  language: 'en',
  result: 'won',
  guessCount: 4,
  misses: 0,
  hints: 0,
  clueUsed: false,
  endedAt: AT,
  ...fields,
})
