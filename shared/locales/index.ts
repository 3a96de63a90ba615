import type { Language } from '../language/languages'
import type en from './en.json'

/** Typed, so that the type checker names a language without texts, and each text that one lacks. */
export const TRANSLATIONS: Record<Exclude<Language, 'en'>, () => Promise<{ default: typeof en }>> = {
  es: () => import('./es.json'),
  fr: () => import('./fr.json'),
  de: () => import('./de.json'),
  it: () => import('./it.json'),
  pt: () => import('./pt.json'),
  pl: () => import('./pl.json'),
  ru: () => import('./ru.json'),
  tr: () => import('./tr.json'),
  el: () => import('./el.json'),
}
