import { countHolders } from './candidates'
import type { CodedWord } from './vocabulary'

/** The words that may still be the secret, with the places that are still hidden. */
export interface Field {
  words: readonly CodedWord[]
  hidden: readonly number[]
  missesLeft: number
}

/** The fields that guessing a letter can lead to: one for each way that it shows, or fails to. */
function outcomes({ words, hidden, missesLeft }: Field, letter: number): Field[] {
  const fields = new Map<number, Field & { words: CodedWord[] }>()
  for (const word of words) {
    let shown = 0
    for (const place of hidden) shown = shown * 2 + (word.charCodeAt(place) === letter ? 1 : 0)
    const field = fields.get(shown)
    if (field) field.words.push(word)
    else
      fields.set(shown, {
        words: [word],
        hidden: hidden.filter((place) => word.charCodeAt(place) !== letter),
        missesLeft: shown ? missesLeft : missesLeft - 1,
      })
  }
  return [...fields.values()]
}

/** How many words are lost by guessing `letter`, then always the commonest. Counting stops at `limit`. */
function lossesAfter(field: Field, letter: number, keys: number, limit: number): number {
  let lost = 0
  for (const next of outcomes(field, letter)) {
    if (next.missesLeft <= 0) lost += next.words.length
    // Each miss rules out a word, so a field with no more words than misses left is safe.
    else if (next.words.length > next.missesLeft && next.hidden.length) {
      const counts = countHolders(next.words, next.hidden, keys)
      lost += lossesAfter(next, counts.indexOf(Math.max(...counts)), keys, limit - lost)
    }
    if (lost >= limit) break
  }
  return lost
}

/** Plays the round out for every word of the field, and takes the first letter that loses the fewest. */
export function safestLetter(field: Field, letters: readonly number[], keys: number): number | undefined {
  let safest: number | undefined
  let fewest = Infinity
  for (const letter of letters) {
    const lost = lossesAfter(field, letter, keys, fewest)
    if (lost < fewest) [safest, fewest] = [letter, lost]
    if (fewest === 0) break
  }
  return safest
}
