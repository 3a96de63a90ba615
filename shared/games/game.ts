import type { Alphabet } from '../language/alphabet'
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

/** All that differs between games. Other code asks these what a game can do, and never compares its name. */
export interface Game {
  /** Which built-in secrets it deals. */
  pool: 'letters' | 'words' | 'phrases'
  /** Whether the player chooses a category or a word list for it. */
  hasDecks: boolean
  /** Whether the secret and its clue are shown, to be learned. There is then no daily, and no friend's secret. */
  showsSecret?: boolean
  /** Whether a guess is a whole word, and not one letter. */
  takesWords: boolean
  /** Whether the player chooses how many misses are allowed. */
  hasAllowance: boolean
  canSolve: boolean
  /** Whether winning shows that the player can spell the secret. */
  testsSpelling?: boolean
  /** Whether the board keeps back how many letters are hidden. */
  hidesLength?: boolean
  /** Whether a guess must be a real word, where the language has a dictionary. */
  checksDictionary?: boolean
  coach?: 'halving' | 'halvingWords' | 'words'
  /** Its number in challenge codes, which never changes. Without one it has no codes. */
  codeNumber?: number

  /** Which secrets of its pool it deals, whatever the level and without their category. Without it, all. */
  deals?(text: string, language: string): boolean
  /** The secret as it is stored. Throws unless the keys on screen can win it. */
  parseSecret(text: string, alphabet: Alphabet): string
  /** The guess as it is stored. Throws, with the reason, for input that is no guess. */
  parseGuess(text: string, alphabet: Alphabet): string
  /** The alphabet is that of the round's rules version. */
  play(puzzle: Puzzle, alphabet: Alphabet): Play
  /** The miss that loses the round, counted from 1. Without it nothing loses. */
  losingMiss?(puzzle: Puzzle): number
  /** `tiles` holds null for a hidden letter. */
  boardText(tiles: readonly (string | null)[]): string
  /** Without it, guesses are listed in the order made. */
  orderGuessed?(keys: readonly string[], alphabet: Alphabet): readonly string[]
}
