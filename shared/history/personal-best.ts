import { GAMES } from '../games'
import { totalsOf } from './stats'
import type { RoundSummary } from './summary'

export interface PersonalBest {
  streak: number
  /** The longest streak or, where nothing loses, the fewest guesses without help. */
  best?: number
  isNew: boolean
}

/** How a player stands after the last of their rounds in one game. A first result beats nothing. */
export function personalBest(rounds: readonly RoundSummary[]): PersonalBest {
  const { currentStreak: streak, bestStreak } = totalsOf(rounds)
  const earlier = rounds.slice(0, -1)
  if (rounds.some(({ game }) => GAMES[game].losingMiss)) {
    return {
      streak,
      best: bestStreak || undefined,
      isNew: streak > 1 && streak > totalsOf(earlier).bestStreak,
    }
  }
  const fewestIn = (some: readonly RoundSummary[]) =>
    some.reduce(
      (fewest, { result, hints, clueUsed, guessCount }) =>
        result === 'won' && hints === 0 && !clueUsed ? Math.min(fewest, guessCount) : fewest,
      Infinity,
    )
  const [best, before] = [fewestIn(rounds), fewestIn(earlier)]
  return { streak, best: best < Infinity ? best : undefined, isNew: best < before && before < Infinity }
}
