import type { Alphabet } from '../language/alphabet'
import type { Guess, Puzzle } from '../records'

/** What one guess showed. */
export interface Outcome {
  hit: boolean
  /** How many tiles it turned over. */
  found: number
  /** In Letter, where the secret lies from the guess. */
  direction?: 'before' | 'after'
}

/** A round in play: it takes the guesses in order. */
export interface Play {
  guess(guess: Guess): Outcome
  solved(): boolean
  /** Whether the guesses so far show that this key cannot be right. */
  rulesOut(key: string): boolean
}

export interface Game {
  /** The secret as it is stored. Throws unless the keys on screen can win it. */
  parseSecret(text: string, alphabet: Alphabet): string
  play(secret: string, alphabet: Alphabet): Play
  /** The miss that loses the round, counted from 1; undefined where nothing loses. */
  losingMiss(puzzle: Puzzle): number | undefined
  /** The "misses left" that the player is shown before the first guess. */
  missesShown(puzzle: Puzzle): number | undefined
  canSolve: boolean
  /** `tiles` holds null for a hidden letter. */
  boardText(tiles: readonly (string | null)[]): string
  orderGuessed(keys: readonly string[], alphabet: Alphabet): readonly string[]
}
