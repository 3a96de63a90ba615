import type { Language } from '../../shared/language/languages'
import type { Pack } from '../../shared/packs/pack'
import { annotations, scowlList, scowlSizes } from './inputs'

/** Split at spaces only, so that `don't` and `arc-en-ciel` stay whole, as they look on the board. */
export const wordsOf = (text: string, language: Language): string[] =>
  text
    .toLocaleLowerCase(language)
    .normalize('NFC')
    .split(/\s+/)
    .map((word) => word.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, ''))
    .filter((word) => /\p{L}/u.test(word))

/** Every word that CLDR uses to name or describe an emoji. */
export const emojiWords = (language: Language): string[] =>
  Object.values(annotations(language))
    .flatMap((names) => [...(names.tts ?? []), ...(names.default ?? [])])
    .flatMap((text) => wordsOf(text.replaceAll('’', "'"), language))
    .filter((word) => /^[\p{L}'-]+$/u.test(word))

// SCOWL lists these among its thousands of possessives.
const CONTRACTED_S = /^(he|she|it|let|that|there|here|what|who|where|how)'s$/

function englishTiers(): string[][] {
  const words = [...scowlSizes(35)].filter(([word]) => /^\p{Ll}+$/u.test(word) || CONTRACTED_S.test(word))
  const upTo = (largest: number) => words.filter(([, size]) => size <= largest).map(([word]) => word)
  // Contractions as plain as "I'll" and "we've" only come at size 40.
  const contractions = [10, 35, 40].flatMap((size) => scowlList(`english-contractions.${size}`))
  return [[...upTo(10), ...contractions.map((word) => word.toLowerCase())], upTo(20), upTo(35)]
}

/** The words in tiers, the most familiar first. The pack's own are all in the first. */
export function vocabulary({ language, categories }: Pack): string[][] {
  const own = categories.flatMap(({ entries }) => entries.flatMap(({ text }) => wordsOf(text, language)))
  const [commonest = [], ...rarer] = language === 'en' ? englishTiers() : [[], emojiWords(language)]
  const seen = new Set<string>()
  const isNew = (word: string) => seen.size < seen.add(word).size
  // Code-unit order, because a collator's order changes with the version of Node.
  return [[...own, ...commonest], ...rarer].map((tier) => tier.filter(isNew).sort())
}
