import type { Language } from '../language/languages'
import type en from './en'

type InAnyWords<Tree> = { [Name in keyof Tree]: Tree[Name] extends string ? string : InAnyWords<Tree[Name]> }

/** All the texts of one language. */
export type Texts = InAnyWords<typeof en>

/** Typed, so that the type checker names a language without texts, and each text that one lacks. */
export const TRANSLATIONS: Record<Exclude<Language, 'en'>, () => Promise<{ default: Texts }>> = {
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
