import type { Position } from '../../shared/coach/types'
import { groupBy } from '../../shared/collections'
import { A_TO_Z } from '../../shared/language/languages'

export type Strategy = (position: Position) => string

const HANGMAN_MISSES = 7

export const opening = (length: number): Position => ({
  words: [new Array<string | null>(length).fill(null)],
  guessed: [],
  missesLeft: HANGMAN_MISSES,
})

export function afterGuess(position: Position, secret: string, letter: string): Position {
  const guessed = [...position.guessed, letter]
  return {
    words: [Array.from(secret, (key) => (guessed.includes(key) ? key : null))],
    guessed,
    missesLeft: position.missesLeft - (secret.includes(letter) ? 0 : 1),
  }
}

export const isOpen = (position: Position): boolean =>
  position.missesLeft > 0 && position.words.some((word) => word.includes(null))

/** Plays Hangman on every secret. Secrets that look alike so far share a position, which is solved once. */
export function countWins(secrets: readonly string[], strategy: Strategy): number {
  function winsFrom(position: Position, alike: readonly string[]): number {
    if (!isOpen(position)) return position.missesLeft > 0 ? alike.length : 0
    const letter = strategy(position)
    const shownAs = (secret: string) => Array.from(secret, (key) => (key === letter ? key : '_')).join('')
    let wins = 0
    for (const group of groupBy(alike, shownAs).values())
      wins += winsFrom(afterGuess(position, group[0] ?? '', letter), group)
    return wins
  }

  let wins = 0
  for (const [length, group] of groupBy(secrets, (secret) => secret.length))
    wins += winsFrom(opening(length), group)
  return wins
}

function countWordsWith(words: readonly string[]): (letter: string) => number {
  const counts = new Map<string, number>()
  for (const word of words) for (const key of new Set(word)) counts.set(key, (counts.get(key) ?? 0) + 1)
  return (letter) => counts.get(letter) ?? 0
}

/**
 * The baseline: the letter in most of the known words that fit. On a tie, or when none fits, it takes the
 * letter in most words of the whole list. It shares no code with the coach.
 */
export function mostCandidates(known: readonly string[]): Strategy {
  const overall = countWordsWith(known)
  const letters = [...A_TO_Z].sort((a, b) => overall(b) - overall(a))
  // Candidates are kept by board, so that a position filters only those of the position before it.
  const found = new Map<string, string[]>()
  function candidates(board: readonly (string | null)[], guessed: readonly string[]): string[] {
    const id = `${board.join()} ${guessed.join('')}`
    let words = found.get(id)
    if (words) return words
    const last = guessed.at(-1)
    if (last === undefined) words = known.filter((word) => word.length === board.length)
    else {
      const before = board.map((key) => (key === last ? null : key))
      words = candidates(before, guessed.slice(0, -1)).filter((word) =>
        board.every((key, place) => (key === last) === (word[place] === last)),
      )
    }
    found.set(id, words)
    return words
  }

  return ({ words: [board = []], guessed }) => {
    const count = countWordsWith(candidates(board, guessed))
    return letters
      .filter((letter) => !guessed.includes(letter))
      .reduce((best, letter) => (count(letter) > count(best) ? letter : best))
  }
}
