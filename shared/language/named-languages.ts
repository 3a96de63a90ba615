// The languages that a list can name. The page loads this table only with the screens that need it.
import table from './data/alphabets.json' with { type: 'json' }
import { A_TO_Z } from './languages'

/** How a language is written in one script. */
export interface Writing {
  /** The language's code; a second script adds its own, as in `sr-Latn`. */
  tag: string
  language: string
  keys: string[]
  /** The letters of its own words that have no key, since a key reveals them: é in Dutch. */
  folded: string[]
}

export const WRITINGS: Writing[] = Object.entries(table).map(([tag, [keys = '', folded = '']]) => ({
  tag,
  language: tag.replace(/-.*/, ''),
  keys: Array.from(keys),
  folded: Array.from(folded),
}))

export const NAMED_LANGUAGES = [...new Set(WRITINGS.map(({ language }) => language))]

/** The usual script first. */
export const writingsOf = (language: string): Writing[] =>
  WRITINGS.filter((writing) => writing.language === language)

/**
 * The letters that are hard to type without the language's own keyboard: in the Latin script all beyond
 * a to z, and in another those with an accent.
 */
export function markedLetters(language: string): string[] {
  const { keys = [], folded = [] } = writingsOf(language)[0] ?? {}
  const isMarked = (letter: string): boolean =>
    keys.includes('a') ? !A_TO_Z.includes(letter) : /[\u0300-\u036f]/.test(letter.normalize('NFD'))
  return [...keys, ...folded].filter(isMarked).sort(new Intl.Collator(language).compare)
}
