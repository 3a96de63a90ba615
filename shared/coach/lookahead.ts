import { sumHolders, sumOf, type Measure } from './candidates'
import type { Word } from './vocabulary'

/** The words that may still be the secret, with the places that are still hidden. */
export interface Field {
  words: readonly Word[]
  hidden: readonly number[]
  missesLeft: number
}

interface Search {
  keys: number
  /** How many letters are tried at each guess to come. After the last, only the commonest is. */
  breadths: readonly number[]
}

const stake: Measure = (word) => word.stake

/** The fields that guessing a letter can lead to: one for each way that it shows, or fails to. */
function outcomes({ words, hidden, missesLeft }: Field, letter: number): Field[] {
  const fields = new Map<number, Field & { words: Word[] }>()
  for (const word of words) {
    let shown = 0
    for (const place of hidden) shown = shown * 2 + (word.codes.charCodeAt(place) === letter ? 1 : 0)
    const field = fields.get(shown)
    if (field) field.words.push(word)
    else
      fields.set(shown, {
        words: [word],
        hidden: hidden.filter((place) => word.codes.charCodeAt(place) !== letter),
        missesLeft: shown ? missesLeft : missesLeft - 1,
      })
  }
  return [...fields.values()]
}

function commonest({ words, hidden }: Field, keys: number, count: number): number[] {
  const sums = sumHolders(words, hidden, keys, stake)
  const letters: number[] = []
  for (let most = Math.max(...sums); most > 0 && letters.length < count; most = Math.max(...sums)) {
    const letter = sums.indexOf(most)
    letters.push(letter)
    sums[letter] = 0
  }
  return letters
}

/** The stakes that are lost by guessing `letter` and playing on. Counting stops at `limit`. */
function lossAfter(field: Field, letter: number, { keys, breadths }: Search, limit: number): number {
  const later = { keys, breadths: breadths.slice(1) }
  let lost = 0
  for (const next of outcomes(field, letter)) {
    if (next.missesLeft <= 0) lost += sumOf(next.words, stake)
    // Each miss rules out a word, so a field with no more words than misses left is safe.
    else if (next.words.length > next.missesLeft && next.hidden.length)
      lost += safest(next, commonest(next, keys, breadths[0] ?? 1), later, limit - lost).lost
    if (lost >= limit) return limit
  }
  return lost
}

/** Plays the round out for every word of the field, and takes the first of the letters that loses least. */
export function safest(field: Field, letters: readonly number[], search: Search, limit = Infinity) {
  let best: { letter?: number; lost: number } = { lost: limit }
  for (const letter of letters) {
    const lost = lossAfter(field, letter, search, best.lost)
    if (lost < best.lost) best = { letter, lost }
    if (lost === 0) break
  }
  return best
}
