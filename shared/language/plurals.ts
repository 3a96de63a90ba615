import { BUILT_IN, type Language } from './languages'

export const pluralForms = (language: Language): readonly Intl.LDMLPluralRule[] => BUILT_IN[language].plurals

const rules = new Map<Language, Intl.PluralRules>()

export function pluralIndex(language: Language, count: number, forms: number): number {
  const rule = rules.get(language) ?? new Intl.PluralRules(language)
  rules.set(language, rule)
  const index = pluralForms(language).indexOf(rule.select(count))
  return index === -1 ? forms - 1 : Math.min(index, forms - 1)
}
