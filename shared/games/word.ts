import { AppError } from '../errors'
import { alphabetOf, type Alphabet } from '../language/alphabet'
import { isBetween, provenBy, rankOf, rulesOutNext, stemOf, type Bounds } from '../language/dictionary-order'
import { isLongerThan, tidy } from '../language/text'
import { USUAL, type Game } from './game'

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

/** German capitalises every noun; elsewhere a capital is a name. */
const isPlainWord = (text: string, language: string): boolean =>
  (language === 'de' ? /^\p{L}{3,9}$/u : /^\p{Ll}{3,9}$/u).test(text)

export const word: Game = {
  ...USUAL,
  pool: 'words',
  hasDecks: false,
  takesWords: true,
  coach: 'halvingWords',
  codeNumber: 3,
  parseSecret: parseWord,
  parseGuess: (text, alphabet) => parseWord(text.toLocaleLowerCase(alphabet.language), alphabet),
  boardText: (tiles) => tiles.map((tile) => tile ?? '…').join(''),

  // They lose their category and level: either would narrow the search.
  secretsAmong: (entries, language) =>
    entries.flatMap(({ text, clue, picture }) =>
      isPlainWord(text, language) ? { text, clue, picture } : [],
    ),
  isFromPack: ({ source, clue, picture }) => source !== 'friend' && Boolean(clue ?? picture),

  rulesVersionFor(puzzle) {
    const { letters, order } = alphabetOf(puzzle, 3)
    return order.letters.join() === letters.join() ? undefined : 3
  },

  checkGuess(text, { secret }, isWord) {
    // A friend's secret may be a name, and then the dictionary cannot judge.
    if (isWord(secret) && !isWord(text)) throw new AppError('notAWord', { text })
  },

  // One hidden tile stands for all, since the length would give too much away.
  whileOpen: (tiles) => ({
    tiles: [...tiles.filter(({ text }) => text !== null), { text: null, state: 'hidden' }],
  }),

  play({ secret }, alphabet) {
    const target = rankOf(secret, alphabet)
    const tiles = alphabet.tiles(secret)
    const bounds: Bounds = { low: '' }
    let found = false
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
        stemOf(rankOf(tiles.slice(0, index + 1).join(''), alphabet)).length <=
        provenBy(bounds, alphabet).prefix.length,
      rulesOut: (key) => rulesOutNext(key, bounds, alphabet),
    }
  },
}
