import type { Language } from './languages'

/** The forms that a plural message lists between bars, in order. */
export const pluralForms = (language: Language): Intl.LDMLPluralRule[] =>
  language === 'pl' || language === 'ru' ? ['one', 'few', 'many'] : ['one', 'other']

const rules = new Map<Language, Intl.PluralRules>()

export function pluralIndex(language: Language, count: number, forms: number): number {
  const rule = rules.get(language) ?? new Intl.PluralRules(language)
  rules.set(language, rule)
  const index = pluralForms(language).indexOf(rule.select(count))
  return index === -1 ? forms - 1 : Math.min(index, forms - 1)
}
