// Comparing what was typed with a word. Stored rounds replay through `sameSpelling`, so its answers never change.
import { graphemes } from './text'

const APOSTROPHES = /[’‘‛`´ʼʻʹ′׳]/g
const HYPHENS = /[\p{Pd}−]/gu
/** Sentence punctuation is not spelling: it parts words, as a space does. */
const GAP = /^[\s\p{Terminal_Punctuation}¿¡…"“”„«»‹›()]/u

/** One form for the things that keyboards write in several ways. */
const plain = (grapheme: string): string =>
  grapheme
    .replace(APOSTROPHES, "'")
    .replace(HYPHENS, '-')
    .normalize('NFKD')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replaceAll('\u0326', '\u0327')
    .replaceAll('œ', 'oe')

/** For each grapheme, what it counts as: empty where it does not count. */
export function unitsOf(text: string, language: string): string[] {
  const units = graphemes(text.toLocaleLowerCase(language)).map((one) => (GAP.test(one) ? ' ' : plain(one)))
  const last = units.findLastIndex((unit) => unit !== ' ')
  return units.map((unit, at) => (unit === ' ' && (at > last || (units[at - 1] ?? ' ') === ' ') ? '' : unit))
}

/** Accents, hyphens and spaces count. Case, sentence punctuation and the kind of apostrophe do not. */
export function sameSpelling(typed: string, word: string, language: string): boolean {
  const same = (a: string, b: string) => unitsOf(a, language).join('') === unitsOf(b, language).join('')
  const capitals = (text: string) => text.toLocaleUpperCase(language)
  // Capitals have a spelling of their own: Straße is STRASSE, and Greek ones carry no accent.
  const inCapitals = [typed, word].some((text) => text === capitals(text))
  return same(typed, word) || (inCapitals && same(capitals(typed), capitals(word)))
}
