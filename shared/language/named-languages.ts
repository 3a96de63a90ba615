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
 * The letters that Spell it sets apart from the alphabet: in the Latin script all beyond a to z, and in another
 * the accented ones that have no place in it. Greek ά is one, and Russian й is not.
 */
export function markedLetters(language: string): string[] {
  const { keys = [], folded = [] } = writingsOf(language)[0] ?? {}
  const marked = keys.includes('a')
    ? [...keys, ...folded].filter((letter) => !A_TO_Z.includes(letter))
    : folded.filter((letter) => /[\u0300-\u036f]/.test(letter.normalize('NFD')))
  return marked.sort(new Intl.Collator(language).compare)
}
