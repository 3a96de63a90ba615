// The coach's reasoning in words that a ten-year-old follows.
import { upper } from '../../shared/language/alphabet'
import type { Advice, Assessment } from '../../shared/coach/types'
import type { GuessView, RoundView } from '../../shared/round/view'
import { number, percent, t } from '../i18n'

export function describeHint(
  { basis, possible, containing, word, split, ...advice }: Advice,
  language: string,
): string {
  const letter = upper(advice.letter, language)
  if (basis === 'halving') return t(possible === 1 ? 'hint.onlyLetter' : 'hint.halving', { letter, ...split })
  if (basis === 'frequency') return t('hint.frequency', { letter })
  const counts = { letter, containing, n: possible }
  return word === undefined ? t('hint.words', counts) : t('hint.phrase', { ...counts, word: word + 1 })
}

/** Rounding must not turn a slim chance into none, nor a good one into a certainty. */
const chanceText = (chance: number): string =>
  percent(chance > 0 && chance < 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance)

function halvingLines({ advice, split }: Assessment, letter: string): string[] {
  const left = t('review.lettersLeft', { n: advice.possible })
  if (advice.possible === 1 && split) return [left]
  return [left, split ? t('review.split', { letter, ...split }) : t('review.ruledOut', { letter })]
}

function possibleLine(counts: readonly number[]): string {
  const [only = 0] = counts
  if (counts.length === 1) return only > 0 ? t('review.possible', { n: only }) : t('review.nonePossible')
  return t('review.byWord', { counts: counts.map((n) => (n > 0 ? number(n) : '?')).join(' · ') })
}

function wordLines({ possibleByWord, chance, advice }: Assessment, letter: string): string[] {
  const key = advice.basis === 'words' ? 'review.chance' : 'review.roughChance'
  return [possibleLine(possibleByWord), t(key, { letter, chance: chanceText(chance) })]
}

export function describeAssessment(
  assessment: Assessment,
  guess: GuessView,
  { language }: RoundView,
): string[] {
  const { advice } = assessment
  const [letter, advised] = [upper(guess.text, language), upper(advice.letter, language)]
  const lines = advice.basis === 'halving' ? halvingLines(assessment, letter) : wordLines(assessment, letter)
  if (letter === advised) return [...lines, t('review.same')]
  if (advice.basis === 'halving' && advice.possible > 2)
    return [...lines, t('review.middle', { letter: advised })]
  const chance = chanceText(advice.chance)
  // "Less likely" must show in the figures that the player reads.
  const isLessLikely = advice.chance < assessment.chance && chance !== chanceText(assessment.chance)
  return [...lines, t(isLessLikely ? 'review.wouldNarrow' : 'review.would', { letter: advised, chance })]
}
