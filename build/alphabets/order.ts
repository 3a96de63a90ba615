import { A_TO_Z, BUILT_IN, type Language } from '../../shared/language/languages'

/**
 * The letters that a language's dictionaries tell apart, in order, and then each other key with the letters that it
 * sorts as: `ä=a`. The collator has them from CLDR. A loan word may bring any of a to z.
 */
export function dictionaryOrderOf(language: Language): string[] {
  const { letters } = BUILT_IN[language]
  const keys = [...new Set(letters.includes('a') ? letters + A_TO_Z : letters)]
  const byLetter = new Intl.Collator(language, { sensitivity: 'base' }).compare
  const plainFirst = keys.toSorted(new Intl.Collator(language).compare)
  // Doubled letters first, or ß would be found to sort as itself.
  const spellings = [...plainFirst.map((key) => key + key), ...plainFirst]
  const sortsAs = (key: string) => spellings.find((spelling) => byLetter(spelling, key) === 0) ?? key
  const folded = plainFirst.filter((key) => sortsAs(key) !== key)
  return [
    plainFirst.filter((key) => !folded.includes(key)).join(''),
    ...folded.map((key) => `${key}=${sortsAs(key)}`),
  ]
}
