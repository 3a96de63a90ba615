import type { CodedWord, Vocabulary } from './vocabulary'

/** A word of the board: the code of each revealed key, or null while hidden. */
export type Pattern = readonly (number | null)[]

export const hiddenPlaces = (pattern: Pattern): number[] =>
  pattern.flatMap((code, place) => (code === null ? [place] : []))

/** The known words that show the revealed letters and hide no guessed one. `guessed` is indexed by code. */
export function fitting(vocabulary: Vocabulary, pattern: Pattern, guessed: readonly boolean[]): CodedWord[] {
  const hidden = hiddenPlaces(pattern)
  const shown = pattern.flatMap((code, place) => (code === null ? [] : [place]))
  return vocabulary.ofLength(pattern.length).filter((word) => {
    for (const place of shown) if (word.charCodeAt(place) !== pattern[place]) return false
    for (const place of hidden) if (guessed[word.charCodeAt(place)]) return false
    return true
  })
}

/** For each letter, how many of the words hold it in one of the places. */
export function countHolders(words: readonly CodedWord[], places: readonly number[], keys: number): number[] {
  const counts = new Array<number>(keys).fill(0)
  const lastHolder = new Array<number>(keys).fill(-1)
  let index = 0
  for (const word of words) {
    for (const place of places) {
      const code = word.charCodeAt(place)
      if (lastHolder[code] === index) continue
      lastHolder[code] = index
      counts[code] = (counts[code] ?? 0) + 1
    }
    index++
  }
  return counts
}
