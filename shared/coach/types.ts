/** Only what the player sees. Letters are lower-case keys of the round's alphabet. */
export interface Position {
  /** The board split at spaces, non-letters left out: a revealed key, or null while hidden. */
  words: (string | null)[][]
  guessed: string[]
  /** This many more misses lose: 7 at the start of Hangman. */
  missesLeft: number
}

export interface Advice {
  letter: string
  /** `frequency` means that no known word fits. */
  basis: 'words' | 'frequency' | 'halving'
  /** Known words that fit the word reasoned about, or letters left for halving. */
  possible: number
  /** How many of those hold the letter. */
  containing: number
  /** From 0 to 1, that the letter is on the board. */
  chance: number
  /** In a phrase, the index of the word that `possible` and `containing` speak of. */
  word?: number
  /** For halving: the letters left on each side of the advised one. */
  split?: { before: number; after: number }
}

/** A sound choice is `best` or `good` if it hit, else `unlucky`. Any other is `lucky` if it hit, else `poor`. */
export type Verdict = 'best' | 'good' | 'unlucky' | 'lucky' | 'poor'

export interface Assessment {
  advice: Advice
  /** The chance that the player's letter had. */
  chance: number
  verdict: Verdict
  /** Known words that fit each word of the board. */
  possibleByWord: number[]
  /** For halving: the letters left on each side of the player's, unless that was already ruled out. */
  split?: { before: number; after: number }
}
