import { A_TO_Z } from '../../shared/language/languages'
import type { Strategy } from '../../build/bench/coach-play'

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
