import { AppError } from '../errors'
import { sameSpelling } from '../language/spelling'
import { graphemes, isLetter, isLongerThan, tidy } from '../language/text'
import { LIMITS } from '../limits'
import type { Game } from './game'
import { parseText } from './hidden-text'

export const spell: Game = {
  pool: 'words',
  hasDecks: true,
  testsSpelling: true,
  takesWords: true,
  hasAllowance: false,
  canSolve: false,
  showsSecret: true,
  parseSecret: parseText,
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

  play({ secret, language }) {
    let isRight = false
    return {
      guess({ text }) {
        isRight = sameSpelling(text, secret, language)
        return { hit: isRight, found: isRight ? graphemes(secret).filter(isLetter).length : 0 }
      },
      solved: () => isRight,
      reveals: () => isRight,
      rulesOut: () => false,
    }
  },
}
