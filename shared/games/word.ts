import { AppError } from '../errors'
import type { Alphabet } from '../language/alphabet'
import { isBetween, provenBy, rankOf, type Bounds } from '../language/dictionary-order'
import { isLongerThan, tidy } from '../language/text'
import type { Game } from './game'

const LONGEST = 40

function parseWord(input: string, alphabet: Alphabet): string {
  const text = tidy(input)
  if (isLongerThan(text, LONGEST)) throw new AppError('wordTooLong', { limit: LONGEST })
  if (!text) throw new AppError('wordEmpty')
  const stray = alphabet.tiles(text).find((tile) => alphabet.keysFor(tile).length === 0)
  if (stray === ' ') throw new AppError('wordWithSpace')
  if (stray) throw new AppError('wordNotLetters', { text: stray })
  return text
}

export const word: Game = {
  pool: 'words',
  hasDecks: false,
  takesWords: true,
  hasAllowance: false,
  canSolve: false,
  hidesLength: true,
  checksDictionary: true,
  coach: 'halvingWords',
  codeNumber: 3,
  parseSecret: parseWord,
  parseGuess: (text, alphabet) => parseWord(text.toLocaleLowerCase(alphabet.language), alphabet),
  boardText: (tiles) => tiles.map((tile) => tile ?? '…').join(''),

  // Dailies are drawn from what passes, so this must never change. German capitalises every noun; elsewhere a capital is a name.
  deals: (text, language) => (language === 'de' ? /^\p{L}{3,9}$/u : /^\p{Ll}{3,9}$/u).test(text),

  play({ secret }, alphabet) {
    const target = rankOf(secret, alphabet)
    const tiles = alphabet.tiles(secret)
    const bounds: Bounds = { low: '' }
    let found = false
    const proven = () => provenBy(bounds, alphabet)
    return {
      guess({ text }) {
        const rank = rankOf(text, alphabet)
        found = rank === target
        if (found) return { hit: true, found: tiles.length }
        if (isBetween(rank, bounds)) bounds[rank < target ? 'low' : 'high'] = rank
        return { hit: false, found: 0, direction: rank < target ? 'after' : 'before' }
      },
      solved: () => found,
      reveals: (_keys, index) =>
        rankOf(tiles.slice(0, index + 1).join(''), alphabet).length <= proven().prefix.length,
      rulesOut(key) {
        const { first, last } = proven()
        return alphabet.letters.indexOf(key) < first || alphabet.letters.indexOf(key) > last
      },
    }
  },
}
