export const LANGUAGES = ['en', 'es', 'fr', 'de', 'it', 'pt', 'pl', 'ru', 'tr', 'el'] as const
export type Language = (typeof LANGUAGES)[number]

export const isBuiltIn = (language: string): language is Language =>
  (LANGUAGES as readonly string[]).includes(language)

/** Each language under its own name, so that its speakers find it whatever the interface says. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
  it: 'Italiano',
  pt: 'Português',
  pl: 'Polski',
  ru: 'Русский',
  tr: 'Türkçe',
  el: 'Ελληνικά',
}

export const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz'

/** The letters that have a key, in the order that children learn them. */
export const LETTERS: Record<Language, string> = {
  en: A_TO_Z,
  es: 'abcdefghijklmnñopqrstuvwxyz',
  fr: A_TO_Z,
  de: `${A_TO_Z}äöüß`,
  it: A_TO_Z,
  pt: A_TO_Z,
  pl: 'aąbcćdeęfghijklłmnńoóprsśtuwyzźż',
  ru: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя',
  tr: 'abcçdefgğhıijklmnoöprsştuüvyz',
  el: 'αβγδεζηθικλμνξοπρστυφχψω',
}

/** The first of the system's languages that the app speaks. */
export function preferredLanguage(systemLocales: readonly string[]): Language {
  return systemLocales.map((locale) => locale.split(/[-_]/)[0]?.toLowerCase() ?? '').find(isBuiltIn) ?? 'en'
}
