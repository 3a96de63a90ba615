// Version 2 of the letter rules: any letter written in a tile reveals it. Stored rounds replay by it.
import type { LetterRules } from './alphabet'
import { lower, remembering } from './folding'
import { CHILLUS, hiragana, plainForms } from './letter-forms'
import { graphemes, isLetter } from './text'

/** Scripts whose marks are accents, or points that writers leave out. Elsewhere a mark is part of the spelling. */
const OPTIONAL_MARKS = /^[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{sc=Armn}\p{sc=Geor}\p{sc=Hebr}\p{sc=Arab}]/u
/** The dot that adapts an Indic consonant to a borrowed sound. */
const NUKTA = /\u093c|\u09bc|\u0a3c|\u0abc|\u0b3c|\u0c3c|\u0cbc/g
const HAMZA = /\u0654|\u0655/
/** Burmese and Khmer write the next consonant under the last. */
const STACKS_NEXT = /(?:\u1039|\u17d2)$/
const VIRAMA = '\u0d4d'

/** Each letter with its marks, taken apart. Romanian is typed with either hook under ș and ț. */
const markedLettersOf = (text: string): string[] =>
  text
    .normalize('NFD')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replaceAll('\u0326', '\u0327')
    .match(/\p{L}\p{M}*/gu) ?? []

/** Graphemes, except that a sign which Unicode sets apart from its consonant stays with it. */
function tiles(text: string): string[] {
  const joined: string[] = []
  for (const grapheme of graphemes(text)) {
    const last = joined.at(-1) ?? ''
    const belongs = /^\p{M}/u.test(grapheme) || (STACKS_NEXT.test(last) && isLetter(grapheme))
    joined.push(belongs && isLetter(last) ? `${joined.pop()}${grapheme}` : grapheme)
  }
  return joined
}

export function rules2(language: string, letters: readonly string[]): LetterRules {
  const keys = letters
    .map((key) => ({ key, parts: Array.from(markedLettersOf(key).join('')) }))
    .sort((a, b) => b.parts.length - a.parts.length)
  const lettersOf = (text: string): string[] => markedLettersOf(lower(text, language))

  /** The key with the most of these marks: ậ is â with a tone, though Unicode puts the tone first. */
  const keyOf = (base: string, marks: readonly string[]): string[] =>
    keys
      .filter(({ parts: [first, ...own] }) => first === base && own.every((mark) => marks.includes(mark)))
      .map(({ key }) => key)
      .slice(0, 1)

  function keysOfBase(base: string, marks: readonly string[]): string[] {
    const readings = [base, ...plainForms(base)].map((form) => Array.from(form, (one) => keyOf(one, marks)))
    return readings.find((reading) => reading.every((found) => found.length > 0))?.flat() ?? []
  }

  const keysOfLetter = remembering((letter): string[] => {
    const [base = '', ...marks] = letter
    if (!isLetter(base)) return []
    const found = keysOfBase(base, marks)
    if (found.length > 0) return found
    return lettersOf(base.normalize('NFKD')).flatMap(([part = '', ...own]) =>
      keysOfBase(part, [...own, ...marks]),
    )
  })

  function spell(letter: string): string {
    const [base = '', ...marks] = letter
    // The long vowel of Japanese shows from the start, but it is no punctuation.
    if (!isLetter(base)) return base === 'ー' ? base : ''
    if (base === 'ß') return 'ss'
    if (OPTIONAL_MARKS.test(base)) return keysOfLetter(letter).join('') || base
    const written = base in CHILLUS ? `${CHILLUS[base]}${VIRAMA}` : hiragana(base)
    return written + marks.join('').replace(NUKTA, '')
  }

  return {
    tiles,
    keysFor: remembering((tile) => {
      if (!isLetter(tile)) return []
      const written = lettersOf(tile)
      const found = written.flatMap(keysOfLetter)
      // The hamza of أ is a letter as well as a mark.
      if (found.length > 0 && HAMZA.test(written.join('')) && letters.includes('ء')) found.push('ء')
      return [...new Set(found)]
    }),
    isCluster: (tile) => lettersOf(tile).length > 1,
    spelling: (text) =>
      tiles(text)
        .flatMap((tile) => (/^\p{L}/u.test(tile) ? lettersOf(tile.normalize('NFKD')) : []))
        .map(spell)
        .join(''),
  }
}
