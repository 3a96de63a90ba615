import { createI18n } from 'vue-i18n'
import type { Params } from '../shared/errors'
import { BUILT_IN, isBuiltIn, LANGUAGES, type Language } from '../shared/language/languages'
import en from '../shared/locales/en.json'
import { TRANSLATIONS } from '../shared/locales'
import { pluralIndex } from '../shared/language/plurals'
import { ApiError } from './api'

export const i18n = createI18n<[typeof en], string, false>({
  legacy: false,
  globalInjection: false,
  locale: 'en',
  fallbackLocale: 'en',
  messages: { en },
  pluralRules: Object.fromEntries(LANGUAGES.map((language) => [language, pluralIndex.bind(null, language)])),
})

const locale = i18n.global.locale

export async function setLanguage(language: Language): Promise<void> {
  if (locale.value === language) return
  if (language !== 'en') i18n.global.setLocaleMessage(language, (await TRANSLATIONS[language]()).default)
  locale.value = language
  document.documentElement.lang = language
}

/** The interface's language with the system's region, so that a British family gets British dates. */
const formats = (): string =>
  navigator.languages.find((tag) => tag.startsWith(`${locale.value}-`)) ?? locale.value

const cache = new Map<string, unknown>()

/** Making an Intl formatter is slow, and a table needs one for every cell. */
function formatter<T, Options>(Kind: new (tag: string, options: Options) => T, options: Options): T {
  const id = JSON.stringify([Kind.name, formats(), options])
  if (!cache.has(id)) cache.set(id, new Kind(formats(), options))
  return cache.get(id) as T
}

export const number = (value: number): string =>
  // The first formatter costs milliseconds that the launch should not pay for a count of misses.
  Number.isInteger(value) && value < 1000
    ? String(value)
    : formatter(Intl.NumberFormat, { maximumFractionDigits: 1 }).format(value)

/** Rounding must not turn nearly all into all, nor a few into none. */
export const percent = (fraction: number): string =>
  formatter(Intl.NumberFormat, { style: 'percent' as const }).format(
    fraction > 0 && fraction < 1 ? Math.min(0.99, Math.max(0.01, fraction)) : fraction,
  )

export const date = (time: string, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string =>
  formatter(Intl.DateTimeFormat, options).format(new Date(time))

/** A calendar day such as 2026-03-01, which belongs to no time zone. */
export const calendarDay = (day: string): string => date(day, { dateStyle: 'long', timeZone: 'UTC' })

/** Translates. Numbers are formatted, and a number called `n` chooses the plural form. */
export function t(key: string, params: Params = {}): string {
  const named = Object.fromEntries(
    Object.entries(params).map(([name, value]) => [name, typeof value === 'number' ? number(value) : value]),
  )
  return typeof params.n === 'number' ? i18n.global.t(key, named, params.n) : i18n.global.t(key, named)
}

export function languageName(language: string): string {
  if (isBuiltIn(language)) return BUILT_IN[language].name
  if (language === 'und') return t('lists.otherLanguage')
  return new Intl.DisplayNames([locale.value], { type: 'language' }).of(language) ?? language
}

export function explain(error: unknown): string {
  if (error instanceof ApiError) return t(`errors.${error.data.code}`, error.data.params)
  console.error(error)
  return t('app.failed')
}
