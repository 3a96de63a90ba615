// The coach's reasoning in words that a ten-year-old follows.
import type { Assessment } from '../../shared/coach/types'
import { GAMES } from '../../shared/games'
import type { Game } from '../../shared/games/game'
import { upper } from '../../shared/language/alphabet'
import type { KeyWith } from '../../shared/locales/keys'
import type { GuessView, RoundView } from '../../shared/round/view'
import { percent, t } from '../i18n'

/** How one of the coaches in shared/coach/coach.ts speaks in a review. */
export interface CoachWording {
  /** What a review counts to compare the player with the coach. */
  counts: 'misses' | 'guesses'
  /** `before` is the round as it stood when the guess was made. */
  assessment(assessment: Assessment, guess: GuessView, before: RoundView): string[]
}

/** For a guess that the coach would not have bettered. */
const agreement = ({ advice }: Assessment, guess: GuessView): string =>
  t(guess.text === advice.letter ? 'review.same' : 'review.asGood')

const halving: CoachWording = {
  counts: 'guesses',

  assessment(assessment, guess, { language }) {
    const { advice, split, matchesAdvice } = assessment
    const left = t('review.lettersLeft', { n: advice.possible })
    if (!split) return [left, t('review.ruledOut', { letter: upper(guess.text, language) })]
    const middle = t('review.middle', { letter: upper(advice.letter, language) })
    return [left, matchesAdvice ? agreement(assessment, guess) : middle]
  },
}

const halvingWords: CoachWording = {
  counts: 'guesses',

  assessment({ advice, split, matchesAdvice }, { hit }) {
    if (hit) return []
    if (advice.start) return [t('word.withClue')]
    if (matchesAdvice) return [t('word.nearMiddle')]
    return [...(split ? [] : [t('word.ruledOut')]), t('word.wouldTry', { text: advice.letter })]
  },
}

/** A percentage is never one that the outcome belies: no 0% for a hit, and no 100% for a miss. */
function chanceLine({ chance, advice }: Assessment, { hit }: GuessView, letter: string): string {
  if (chance === 0) return t(hit ? 'review.surprise' : 'review.noChance', { letter })
  if (chance > 0.99 && !hit) return t('review.seemedSure', { letter })
  const shown = percent(chance < 1 ? Math.min(0.99, Math.max(0.01, chance)) : 1)
  return t(advice.basis === 'words' ? 'review.chance' : 'review.roughChance', { letter, chance: shown })
}

const words: CoachWording = {
  counts: 'misses',

  assessment(assessment, guess, { language, clue }) {
    const { advice, chance, matchesAdvice } = assessment
    if (clue && guess.hit) return [t('review.withClue')]
    const other: KeyWith<'letter'> = advice.scope
      ? `review.wouldBy.${advice.scope}`
      : advice.chance < chance
        ? 'review.wouldNarrow'
        : 'review.would'
    return [
      chanceLine(assessment, guess, upper(guess.text, language)),
      matchesAdvice ? agreement(assessment, guess) : t(other, { letter: upper(advice.letter, language) }),
    ]
  },
}

const WORDINGS: Record<NonNullable<Game['coach']>, CoachWording> = { halving, halvingWords, words }

/** Undefined for a game that has no coach. */
export function wordingOf({ game }: RoundView): CoachWording | undefined {
  const { coach } = GAMES[game]
  return coach && WORDINGS[coach]
}
