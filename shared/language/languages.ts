interface LanguageFacts {
  /** Its own name, so that its speakers find it whatever the interface says. */
  name: string
  /** The letters that have a key, in the order that children learn them. */
  letters: string
  keyboard: readonly string[]
  /** The forms that a plural message lists between bars, in order. */
  plurals: readonly Intl.LDMLPluralRule[]
}

export const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz'
const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm']
const ONE_OTHER = ['one', 'other'] as const
const ONE_FEW_MANY = ['one', 'few', 'many'] as const

/** The languages with an interface and words of their own. Challenge codes number them: add only at the end. */
// prettier-ignore
export const BUILT_IN = {
  en: { name: 'English', letters: A_TO_Z, keyboard: QWERTY, plurals: ONE_OTHER },
  es: { name: 'Español', letters: 'abcdefghijklmnñopqrstuvwxyz', keyboard: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'], plurals: ONE_OTHER },
  fr: { name: 'Français', letters: A_TO_Z, keyboard: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'], plurals: ONE_OTHER },
  de: { name: 'Deutsch', letters: `${A_TO_Z}äöüß`, keyboard: ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnmß'], plurals: ONE_OTHER },
  it: { name: 'Italiano', letters: A_TO_Z, keyboard: QWERTY, plurals: ONE_OTHER },
  pt: { name: 'Português', letters: A_TO_Z, keyboard: QWERTY, plurals: ONE_OTHER },
  pl: { name: 'Polski', letters: 'aąbcćdeęfghijklłmnńoóprsśtuwyzźż', keyboard: ['qwertyuiopóę', 'asdfghjklłąś', 'zxcvbnmńćżź'], plurals: ONE_FEW_MANY },
  ru: { name: 'Русский', letters: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя', keyboard: ['йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбюё'], plurals: ONE_FEW_MANY },
  tr: { name: 'Türkçe', letters: 'abcçdefgğhıijklmnoöprsştuüvyz', keyboard: ['qwertyuıopğü', 'asdfghjklşi', 'zxcvbnmöç'], plurals: ONE_OTHER },
  el: { name: 'Ελληνικά', letters: 'αβγδεζηθικλμνξοπρστυφχψω', keyboard: ['ερτυθιοπ', 'ασδφγηξκλ', 'ζχψωβνμ'], plurals: ONE_OTHER },
} satisfies Record<string, LanguageFacts>

export type Language = keyof typeof BUILT_IN
export const LANGUAGES = Object.keys(BUILT_IN) as Language[]

export const isBuiltIn = (language: string): language is Language => Object.hasOwn(BUILT_IN, language)

/** The first of the system's languages that the app speaks. */
export function preferredLanguage(systemLocales: readonly string[]): Language {
  return systemLocales.map((locale) => locale.split(/[-_]/)[0]?.toLowerCase() ?? '').find(isBuiltIn) ?? 'en'
}
