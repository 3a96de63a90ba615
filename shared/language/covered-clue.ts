import { graphemes } from './text'

/** A clue may be a sentence with the word in it. This blanks the word, also where an ending follows it. */
export function withoutWord(clue: string, word: string): string {
  const pattern = word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/['’]/g, "['’]")
  // A very short word begins too many others.
  const end = graphemes(word).length < 3 ? '(?![\\p{L}\\p{M}])' : ''
  return clue.replace(new RegExp(`(?<![\\p{L}\\p{M}])${pattern}${end}`, 'giu'), '____')
}

/** Whether a clue still has anything to read once its word is blanked. */
export const saysSomething = (coveredClue: string): boolean => /[\p{L}\p{N}]/u.test(coveredClue)
