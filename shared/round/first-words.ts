// First words, the level for a child who cannot read yet: a picture from the start, and only a few keys.
import { GAMES, type GameId } from '../games'
import type { Game } from '../games/game'
import { alphabetOf, type Alphabet } from '../language/alphabet'
import type { Choice } from '../packs/choice'
import type { Match, Puzzle } from '../records'

/** A word has two different letters or more, so the decoys are too few to lose with. */
export const FEW_KEYS = 8

/** Letters that a beginner mixes up, by their shape or their sound. */
// prettier-ignore
const ALIKE = [
  'bdpq', 'mn', 'nñń', 'nu', 'iıjl', 'iy', 'ckq', 'csçćśş', 'sßzźż', 'bv', 'fvw', 'gjğ', 'lł', 'aäą', 'eäę', 'oöó', 'uüó',
  'ий', 'иы', 'еёэ', 'шщц', 'ьъы', 'ао', 'зэ', 'ιηυ', 'οω', 'νυ', 'ζξ', 'θφ',
]

const areAlike = (a: string, b: string): boolean => ALIKE.some((set) => set.includes(a) && set.includes(b))

/**
 * The keys of a First words round, in the alphabet's order: the secret's letters and some decoys.
 * Decoys are drawn from the letters of `words`, so that a rare letter among the keys gives nothing away.
 */
export function fewKeys(secret: string, words: string[], alphabet: Alphabet, random: () => number): string[] {
  const lettersOf = (text: string) => Array.from(text).flatMap((letter) => alphabet.keysFor(letter))
  const needed = lettersOf(secret)
  const keys = new Set(needed)
  const fair = new Set(alphabet.letters.filter((key) => !needed.some((own) => areAlike(own, key))))
  let decoys = lettersOf(words.join('')).filter((key) => fair.has(key))
  while (keys.size < FEW_KEYS && (decoys = decoys.filter((key) => !keys.has(key))).length > 0) {
    keys.add(decoys[Math.floor(random() * decoys.length)] ?? '')
  }
  return alphabet.letters.filter((key) => keys.has(key))
}

export const isFirstWords = (level?: Choice['level']): boolean => level === 'first'

/** A game that takes whole words deals the level's words too, but with all its keys. */
export const playsFirstWords = (game: GameId, level?: Choice['level']): boolean =>
  isFirstWords(level) && GAMES[game].hasDecks && !GAMES[game].takesWords

/** No phrase is for a child who cannot read, so at this level every game that has it deals words. */
export const poolAt = (game: GameId, level?: Choice['level']): Game['pool'] =>
  playsFirstWords(game, level) ? 'words' : GAMES[game].pool

/** `words` are all those of the level. Where misses are allowed by number, there are enough for every decoy. */
export function asFirstWords(puzzle: Puzzle, words: string[], random: () => number): Puzzle {
  const alphabet = alphabetOf({ language: puzzle.language })
  return {
    ...puzzle,
    fewKeys: fewKeys(puzzle.secret, words, alphabet, random),
    ...(puzzle.missesAllowed !== undefined && { missesAllowed: FEW_KEYS }),
  }
}

/** Where the sides' levels differ, a reader could take a small child's whole round after one miss. */
export const suitsStarterAlone = ({ fewKeys }: Puzzle, match?: Match): boolean =>
  fewKeys !== undefined && match?.mode === 'levels' && match.sides.some(({ level }) => !isFirstWords(level))

export const keysOf = (puzzle: Puzzle, alphabet: Alphabet): readonly string[] =>
  puzzle.fewKeys ?? alphabet.letters

export const hasKeyFor = (puzzle: Puzzle, guess: string): boolean => puzzle.fewKeys?.includes(guess) ?? true

/** What such a round's view has beyond any other's. */
export const firstWordsInView = ({ fewKeys, picture }: Puzzle) =>
  fewKeys && { firstWords: true as const, clue: { picture } }
