import { GAMES } from '../games'
import type { RoundSummary } from './summary'

export interface PersonalBest {
  streak: number
  /** The longest streak or, where nothing loses, the fewest guesses without help. */
  best?: number
  /** The last round beat an earlier best. */
  isNew: boolean
}

export const NO_BEST: PersonalBest = { streak: 0, isNew: false }

/** How a player stands in a game after one more round of it. */
export function bestAfter(
  before: PersonalBest,
  { game, result, hints, clueUsed, guessCount }: RoundSummary,
): PersonalBest {
  const { best } = before
  if (result !== 'won') return { streak: 0, best, isNew: false }
  const streak = before.streak + 1
  const [score, isBetter] = GAMES[game].losingMiss
    ? [streak, streak > (best ?? 0)]
    : [guessCount, hints === 0 && !clueUsed && guessCount < (best ?? Infinity)]
  return { streak, best: isBetter ? score : best, isNew: isBetter && best !== undefined }
}
