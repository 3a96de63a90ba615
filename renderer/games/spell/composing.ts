// The keys on screen do an input method's work: they join jamo into syllables, and a mark to its letter.
import { assemble, disassemble } from 'es-hangul'

const JAMO = /^[ㄱ-ㅣ]$/
const SYLLABLE = /^[가-힣]$/
const CONSONANT = /^[ㄱ-ㅎ]$/
const VOWEL = /^[ㅏ-ㅣ]$/

/** What the character before the caret becomes, together with a key. */
export function withKey(last: string, key: string): string {
  const joins = SYLLABLE.test(last) ? JAMO.test(key) : CONSONANT.test(last) && VOWEL.test(key)
  if (joins) return assemble([last, key])
  return /^\p{M}/u.test(key) ? (last + key).normalize('NFC') : last + key
}

/** What is left of the character before the caret. A syllable loses only its last jamo. */
export const withoutLastKey = (last: string): string =>
  SYLLABLE.test(last) ? Array.from(disassemble(last)).slice(0, -1).reduce(withKey, '') : ''
