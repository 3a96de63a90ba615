import { computed, shallowRef } from 'vue'
import { fillIn, type Params } from '../shared/errors'
import { BUILT_IN, isBuiltIn, type Language } from '../shared/language/languages'
import en from '../shared/locales/en.json'
import { TRANSLATIONS } from '../shared/locales'
import { pluralIndex } from '../shared/language/plurals'
import { ApiError } from './api'

interface Texts {
  [key: string]: Texts | string
}

const shown = shallowRef<{ language: Language; texts: Texts }>({ language: 'en', texts: en })
export const locale = computed(() => shown.value.language)

export async function setLanguage(language: Language): Promise<void> {
  if (locale.value === language) return
  shown.value = { language, texts: language === 'en' ? en : (await TRANSLATIONS[language]()).default }
  document.documentElement.lang = language
}

function textAt(key: string): string {
  let found: Texts | string | undefined = shown.value.texts
  for (const part of key.split('.')) found = typeof found === 'object' ? found[part] : undefined
  return typeof found === 'string' ? found : key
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
  const forms = textAt(key).split(' | ')
  const index = typeof params.n === 'number' ? pluralIndex(locale.value, params.n, forms.length) : 0
  return fillIn(forms[index] ?? '', named)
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
