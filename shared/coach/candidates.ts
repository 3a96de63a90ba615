import type { Vocabulary, Word } from './vocabulary'

/** A word of the board: the code of each revealed key, or null while hidden. */
export type Pattern = readonly (number | null)[]

export const hiddenPlaces = (pattern: Pattern): number[] =>
  pattern.flatMap((code, place) => (code === null ? [place] : []))

/** The known words that show the revealed letters and hide no guessed one. `guessed` is indexed by code. */
export function fitting(vocabulary: Vocabulary, pattern: Pattern, guessed: readonly boolean[]): Word[] {
  const hidden = hiddenPlaces(pattern)
  const shown = pattern.flatMap((code, place) => (code === null ? [] : [place]))
  return vocabulary.ofLength(pattern.length).filter(({ codes }) => {
    for (const place of shown) if (codes.charCodeAt(place) !== pattern[place]) return false
    for (const place of hidden) if (guessed[codes.charCodeAt(place)]) return false
    return true
  })
}

export type Measure = (word: Word) => number

export const sumOf = (words: readonly Word[], measure: Measure): number =>
  words.reduce((sum, word) => sum + measure(word), 0)

/** For each letter, the sum over the words that hold it in one of the places. */
export function sumHolders(
  words: readonly Word[],
  places: readonly number[],
  keys: number,
  measure: Measure,
): number[] {
  const sums = new Array<number>(keys).fill(0)
  const lastHolder = new Array<number>(keys).fill(-1)
  let index = 0
  for (const word of words) {
    const amount = measure(word)
    for (const place of places) {
      const code = word.codes.charCodeAt(place)
      if (lastHolder[code] === index) continue
      lastHolder[code] = index
      sums[code] = (sums[code] ?? 0) + amount
    }
    index++
  }
  return sums
}
