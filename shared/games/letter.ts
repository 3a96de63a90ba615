import { AppError } from '../errors'
import { graphemes, tidy } from '../language/text'
import { parseGuess } from '../language/typed-letter'
import { USUAL, type Game } from './game'

export const letter: Game = {
  ...USUAL,
  pool: 'letters',
  // No letter is harder to find than another.
  sources: ['daily', 'friend'],
  hasDecks: false,
  takesWords: false,
  coach: 'halving',
  codeNumber: 0,
  parseGuess,
  boardText: ([tile]) => tile ?? '_',

  parseSecret(text, alphabet) {
    const [first, ...rest] = graphemes(tidy(text))
    const [key] = first && rest.length === 0 ? alphabet.keysFor(first) : []
    if (!key) {
      throw new AppError('secretNotOneLetter', {
        first: alphabet.letters[0] ?? '',
        last: alphabet.letters.at(-1) ?? '',
      })
    }
    return key
  },

  play({ secret }, { letters }) {
    const target = letters.indexOf(secret)
    let low = 0
    let high = letters.length - 1
    let found = false
    return {
      guess({ text }) {
        const index = letters.indexOf(text)
        if (index >= target) high = Math.min(high, index === target ? index : index - 1)
        if (index <= target) low = Math.max(low, index === target ? index : index + 1)
        if (index !== target) return { hit: false, found: 0, direction: target < index ? 'before' : 'after' }
        found = true
        return { hit: true, found: 1 }
      },
      solved: () => found,
      reveals: () => found,
      rulesOut: (key) => letters.indexOf(key) < low || letters.indexOf(key) > high,
    }
  },
}
