import type { RoundView } from '../round/view'
import type { Advice, Assessment, Coach } from './types'
import { verdictOf } from './verdict'

/** A guess is sound if, whatever the answer, it leaves less than this share of the letters. */
const SOUND_SHARE = 2 / 3

const splitAt = (index: number, count: number) => ({ before: index, after: count - 1 - index })

/** The middle one of the letters still possible, which are given in order. */
export function adviseHalving(remaining: readonly string[]): Advice {
  const possible = remaining.length
  const middle = Math.floor((possible - 1) / 2)
  const letter = remaining[middle]
  if (letter === undefined) throw new RangeError('No letter is left to advise.')
  const split = splitAt(middle, possible)
  return { letter, basis: 'halving', possible, containing: 1, chance: 1 / possible, split }
}

/**
 * `remainingAfter` is 0 when the letter was the secret. Few guesses find it, so here a guess "hits" when
 * it leaves at most half of the letters, as the middle one always does.
 */
export function assessHalving(
  remaining: readonly string[],
  letter: string,
  remainingAfter: number,
): Assessment {
  const advice = adviseHalving(remaining)
  const count = remaining.length
  const possibleByWord = [count]
  const index = remaining.indexOf(letter)
  if (index < 0)
    return { advice, chance: 0, verdict: 'poor', matchesAdvice: false, possibleByWord, merit: -count }

  const split = splitAt(index, count)
  const worst = Math.max(split.before, split.after)
  const choice = worst <= count / 2 ? 'best' : worst < count * SOUND_SHARE ? 'good' : 'poor'
  const isHit = remainingAfter <= count / 2
  const verdict = verdictOf(choice, isHit)
  // What it ruled out or, if that was under half, how far under.
  const merit = isHit ? count - remainingAfter : count / 2 - remainingAfter
  return {
    advice,
    chance: advice.chance,
    verdict,
    matchesAdvice: choice === 'best',
    possibleByWord,
    split,
    merit,
  }
}

const lettersLeft = (view: RoundView): string[] =>
  view.keys.filter((key) => key.state === 'free').map((key) => key.letter)

export const halvingCoach: Coach = {
  advise: (view) => adviseHalving(lettersLeft(view)),
  knows: () => true,
  assess: ({ before, guess, after }) =>
    assessHalving(lettersLeft(before), guess.text, lettersLeft(after).length),
}
