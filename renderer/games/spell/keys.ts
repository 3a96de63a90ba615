import { markedLetters } from '../../../shared/language/named-languages'
import { sameSpelling } from '../../../shared/language/spelling'
import type { RoundView } from '../../../shared/round/view'

/** Offered for every word, so that they give none away. */
export const JOINERS = ["'", '-', ' ']

/** The keys for a word: its alphabet, and apart from it the marked letters and whatever else the word needs. */
export function spellingKeys({
  keys,
  language,
  secret = '',
}: Pick<RoundView, 'keys' | 'language' | 'secret'>) {
  const ofLanguage = markedLetters(language)
  // Korean letters join into syllables only through an input method, so there the syllables are the keys.
  const plain = keys
    .map(({ letter }) => letter)
    .filter((letter) => !ofLanguage.includes(letter) && !/\p{Script=Hangul}/u.test(letter))
  const offered = [...plain, ...ofLanguage, ...JOINERS]
  const ofWord = Array.from(secret.toLocaleLowerCase(language).normalize('NFC')).filter(
    (sign) => !offered.some((key) => key === sign || sameSpelling(`x${key}x`, `x${sign}x`, language)),
  )
  // Greek has a form of σ for the end of a word.
  const final = plain.includes('σ') ? ['ς'] : []
  return { plain, marked: [...new Set([...ofLanguage, ...final, ...ofWord.sort()])] }
}
