import { alphabetOf, foreignLetter } from '../../shared/language/alphabet'
import { LANGUAGES, type Language } from '../../shared/language/languages'
import type { Reading } from '../../shared/lists/reading'

// Naming the language only sorts the keys in its order; any other plays as `und`.
const OTHERS = ['ca', 'cs', 'cy', 'da', 'fi', 'ga', 'hr', 'hu', 'nl', 'no', 'ro', 'sk', 'sv', 'uk']

export const listLanguages = (chosen: string): string[] => [
  ...new Set([...LANGUAGES, ...OTHERS, chosen, 'und']),
]

const SAMPLE = 200

/** The language that the file names, or else the first whose keys can play most of it, the player's own first. */
export function likelyLanguage({ language, entries }: Reading, own: Language): string {
  const named = /^[a-z]{2,3}(?=-|$)/.exec(language?.toLowerCase() ?? '')?.[0]
  if (named) return named
  const sample = entries.slice(0, SAMPLE)
  const fits = (candidate: Language): boolean =>
    sample.filter(({ text }) => foreignLetter(text, alphabetOf({ language: candidate }))).length <=
    sample.length / 5
  return [own, ...LANGUAGES].find(fits) ?? 'und'
}
