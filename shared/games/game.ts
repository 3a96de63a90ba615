import type { Alphabet, RulesVersion } from '../language/alphabet'
import type { Guess, Puzzle } from '../records'

/** What one guess showed. */
export interface Outcome {
  hit: boolean
  /** How many tiles it turned over. */
  found: number
  /** In a game of before or after, where the secret lies from the guess. */
  direction?: 'before' | 'after'
}

/** A round in play: it takes the guesses in order. */
export interface Play {
  guess(guess: Guess): Outcome
  solved(): boolean
  /** Whether the guesses so far show the tile at this index, which these keys stand for. */
  reveals(keys: readonly string[], index: number): boolean
  /** Whether the guesses so far show that this key cannot be right. */
  rulesOut(key: string): boolean
}

export interface Tile {
  /** Null while hidden. */
  text: string | null
  /** `given` is a non-letter; `missed` is a letter shown only because the round is over. */
  state: 'hidden' | 'found' | 'given' | 'missed'
}

/** Where a puzzle may come from, besides the game's own deal. */
export type Source = 'daily' | 'hardDaily' | 'friend'

/** A built-in secret, as far as every game keeps it. */
export interface Secret {
  text: string
  clue?: string
  picture?: string
}

/** All that differs between games. Other code asks the game, and never compares its name. */
export interface Game {
  /** Which built-in secrets it deals. */
  pool: 'letters' | 'words' | 'phrases'
  sources: readonly Source[]
  /** Whether the player chooses a category or a word list for it. */
  hasDecks: boolean
  /** Whether a guess is a whole word, and not one letter. */
  takesWords: boolean
  coach?: 'halving' | 'halvingWords' | 'words'
  /** Its number in challenge codes, which never changes. Without one it has no codes. A code has two bits for it. */
  codeNumber?: 0 | 1 | 2 | 3

  /** The entries of its pool as it deals them. Dailies are drawn from these, so the answer never changes. */
  secretsAmong(entries: Secret[], language: string): Secret[]
  /** Whether a puzzle is one of those, which a challenge code can then name with its clue. */
  isFromPack(puzzle: Puzzle): boolean
  /** The secret as it is stored. Throws unless the keys on screen can win it. */
  parseSecret(text: string, alphabet: Alphabet): string
  /** The version that a new round needs, where version 1 would play it wrongly. It has the letters of 1. */
  rulesVersionFor?(puzzle: Puzzle): RulesVersion | undefined

  /** The guess as it is stored. Throws, with the reason, for input that is no guess. */
  parseGuess(text: string, alphabet: Alphabet): string
  /** Throws for a guess that the game does not accept. No replay asks, since dictionaries change. */
  checkGuess(text: string, puzzle: Puzzle, isWord: (text: string) => boolean | undefined): void
  /** Whether a guess was a try at the whole secret, which is worth showing a teacher if it was wrong. */
  isAnswer(guess: Guess): boolean
  /** The alphabet is that of the round's rules version. */
  play(puzzle: Puzzle, alphabet: Alphabet): Play
  /** The miss that loses the round, counted from 1. Without it nothing loses. */
  losingMiss?(puzzle: Puzzle): number

  /** What the player sees of an open round. The clue shows with the secret. */
  whileOpen(tiles: Tile[], puzzle: Puzzle): { tiles: Tile[]; secret?: string }
  /** `tiles` holds null for a hidden letter. */
  boardText(tiles: readonly (string | null)[]): string
  orderGuessed(keys: readonly string[], alphabet: Alphabet): readonly string[]

  /** Where the player chooses how many misses a round allows, that number. */
  allowance?(puzzle: Puzzle): number
  /** Where a whole answer may be given in place of a letter. */
  solving?: {
    parse(text: string, alphabet: Alphabet): string
    isSame(answer: string, other: string, alphabet: Alphabet): boolean
  }
  /** Where sides can play a match, what a guess scores. */
  points?(guess: Guess, outcome: Outcome): number
  /** Where the player writes the secret out, whether they have. Such a win shows that they can spell it. */
  isSpelled?(typed: string, puzzle: Puzzle, alphabet: Alphabet): boolean
}

/** What a game does unless it says otherwise. */
export const USUAL = {
  sources: ['daily', 'hardDaily', 'friend'],
  secretsAmong: (entries) => entries,
  isFromPack: ({ category }) => category !== undefined,
  checkGuess: () => undefined,
  isAnswer: ({ solve }) => solve === true,
  whileOpen: (tiles) => ({ tiles }),
  orderGuessed: (keys) => keys,
} satisfies Partial<Game>
