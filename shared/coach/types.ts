import type { Dictionary } from '../language/dictionary-order'
import type { GuessView, RoundView } from '../round/view'
import type { Pool } from './pool'
import type { Vocabulary } from './vocabulary'

/** What on screen narrows the secret down to a few entries. */
export type Scope = 'clue' | 'category' | 'list'

/** The entries of a scope that fit the board. */
export interface Shortlist {
  scope: Scope
  /** For each entry, and each hidden tile, the keys that would reveal it. */
  answers: (readonly string[])[][]
}

/** Only what the player sees. Letters are lower-case keys of the round's alphabet. */
export interface Position {
  /** The board split at spaces, non-letters left out: a revealed key, or null while hidden. */
  words: (string | null)[][]
  guessed: string[]
  /** This many more misses lose: 7 at the start of Hangman. */
  missesLeft: number
  /** The keys of each wrong answer. */
  rejected?: string[][]
  /** The narrowest first. None is empty. */
  shortlists?: Shortlist[]
}

export interface Advice {
  /** The guess to make. */
  letter: string
  /** `frequency` means that no known word fits. */
  basis: 'words' | 'frequency' | 'halving'
  /** Known words that fit the word reasoned about, entries of the scope that fit, or letters left for halving. */
  possible: number
  /** How many of those hold the letter. */
  containing: number
  /** From 0 to 1, that the letter is on the board. Familiar words count for more in it. */
  chance: number
  /** In a phrase, the word that `possible` and `containing` speak of: 0 is the first on screen. */
  word?: number
  scope?: Scope
  /** In Word, how the answer begins, going by the clue. */
  start?: string
  /** For halving: the letters left on each side of the advised one. */
  split?: { before: number; after: number }
}

/** A sound choice is `best` or `good` if it hit, else `unlucky`. Any other is `lucky` if it hit, else `poor`. */
export type Verdict = 'best' | 'good' | 'unlucky' | 'lucky' | 'poor'

export interface Assessment {
  advice: Advice
  /** The chance that the player's letter had, by the reasoning that favours it most. */
  chance: number
  verdict: Verdict
  /** The guess was the coach's, or just as good. */
  matchesAdvice: boolean
  /** Known words that fit each word of the board, whatever the scope. */
  possibleByWord: number[]
  /** For halving: the letters left on each side of the player's, unless that was already ruled out. */
  split?: { before: number; after: number }
  /** Orders the guesses of one round that have the same verdict: more is better. */
  merit: number
}

export interface Review {
  /** False where the coach knows neither the secret nor every word of it. */
  known: boolean
  /** One for each guess; null for an attempt to solve. */
  assessments: (Assessment | null)[]
  /** How the coach fares on the same secret, by its own hints and without the clue. */
  coach: { won: boolean; misses: number; guesses: string[] }
  /** Indexes of guesses. A round may have no guess to praise, or none that cost anything. */
  best?: number
  costliest?: number
}

/** What a coach knows besides the view. It is chosen by the view too, and read only when asked for. */
export interface Knowledge {
  vocabulary(): Vocabulary
  /** The category or list in view; empty where there is none. */
  pool(): Pool
  dictionary(): Dictionary
  /** The built-in words that have the clue which a view shows. */
  withClue(view: RoundView): string[]
}

/** One guess of a finished round. */
export interface Step {
  before: RoundView
  guess: GuessView
  after: RoundView
  end: RoundView
}

/** One way of reasoning. A game names its own in `coach`. */
export interface Coach {
  /** Never a guess that was made already. */
  advise(view: RoundView, knowledge: Knowledge): Advice
  /** Whether it knows the secret of a finished round. */
  knows(end: RoundView, knowledge: Knowledge): boolean
  assess(step: Step, knowledge: Knowledge): Assessment
}
