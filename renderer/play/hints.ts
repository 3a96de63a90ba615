// The coach's hints in words that a ten-year-old follows.
import type { Advice } from '../../shared/coach/types'
import { GAMES } from '../../shared/games'
import type { Game } from '../../shared/games/game'
import { upper } from '../../shared/language/alphabet'
import type { KeyWith, PlainKey } from '../../shared/locales/keys'
import type { RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import { keyLabel } from './presentation'

/** How one of the coaches in shared/coach/coach.ts gives a hint. */
interface Hints {
  /** The text of its button, which says what a hint gives and so cannot be taken for the clue's. */
  button: PlainKey
  text(advice: Advice, round: RoundView): string
}

const halving: Hints = {
  button: 'hint.button',
  text: ({ letter, possible }, { language }) =>
    t(possible === 1 ? 'hint.onlyLetter' : possible === 2 ? 'hint.twoLetters' : 'hint.halving', {
      letter: upper(letter, language),
    }),
}

const halvingWords: Hints = {
  button: 'word.hintButton',
  text({ letter: text, basis, possible, start }) {
    if (start) return t('word.hintClue', { start, text })
    return t(basis === 'frequency' ? 'word.hintLetters' : possible < 3 ? 'word.hintFew' : 'word.hintMiddle', {
      text,
    })
  },
}

function reasonFor({
  basis,
  scope,
  word,
  possible,
  containing,
  chance,
}: Advice): KeyWith<'letter'> | 'hint.phrase' {
  if (basis === 'frequency') return 'hint.frequency'
  if (chance <= 0.5) return 'hint.gamble'
  if (scope) return `hint.goesWith.${scope}`
  if (word !== undefined && containing > possible / 2) return 'hint.phrase'
  return containing === possible ? 'hint.sure' : 'hint.likely'
}

const words: Hints = {
  button: 'hint.button',
  text: (advice, round) =>
    t(reasonFor(advice), { letter: keyLabel(advice.letter, round), word: (advice.word ?? 0) + 1 }),
}

const HINTS: Record<NonNullable<Game['coach']>, Hints> = { halving, halvingWords, words }

/** Undefined for a game that has no coach. */
export function hintsOf({ game }: RoundView): Hints | undefined {
  const { coach } = GAMES[game]
  return coach && HINTS[coach]
}
