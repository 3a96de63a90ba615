import { AppError } from '../errors'
import type { Alphabet } from '../language/alphabet'
import { isAccepted, needsForgiving } from '../language/forgiving'
import { sameSpelling } from '../language/spelling'
import { graphemes, isLetter, isLongerThan, tidy } from '../language/text'
import { LIMITS } from '../limits'
import type { Puzzle } from '../records'
import { USUAL, type Game } from './game'
import { parseText } from './hidden-text'

const isSpelled = (typed: string, { secret, language }: Puzzle, { isForgiving }: Alphabet): boolean =>
  (isForgiving ? isAccepted : sameSpelling)(typed, secret, language)

export const spell: Game = {
  ...USUAL,
  pool: 'words',
  hasDecks: true,
  takesWords: true,
  // The word is shown, to be learned, so there is nothing to set as a riddle.
  sources: [],
  whileOpen: (tiles, { secret }) => ({ tiles, secret }),
  isAnswer: () => true,
  isSpelled,
  parseSecret: parseText,
  rulesVersionFor: ({ secret }) => (needsForgiving(secret) ? 4 : undefined),
  losingMiss: () => 1,
  boardText: (tiles) => tiles.map((tile) => tile ?? '_').join(''),

  parseGuess(text, alphabet) {
    const typed = tidy(text)
    if (isLongerThan(typed, LIMITS.secret)) throw new AppError('spellingTooLong', { limit: LIMITS.secret })
    const letters = graphemes(typed).filter(isLetter)
    if (letters.length === 0) throw new AppError('spellingEmpty')
    // A keyboard left in another layout says nothing of how the player spells.
    if (letters.every((letter) => alphabet.keysFor(letter).length === 0))
      throw new AppError('spellingOtherScript')
    return typed
  },

  play(puzzle, alphabet) {
    let isRight = false
    return {
      guess({ text }) {
        isRight = isSpelled(text, puzzle, alphabet)
        return { hit: isRight, found: isRight ? graphemes(puzzle.secret).filter(isLetter).length : 0 }
      },
      solved: () => isRight,
      reveals: () => isRight,
      rulesOut: () => false,
    }
  },
}
