import type { Language } from '../../shared/languages'
import type { Pack } from '../../shared/pack'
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
    .flatMap((text) => wordsOf(text, language))
    .filter((word) => /^[\p{L}'’-]+$/u.test(word))

function englishWords(): string[] {
  const words = [...scowlSizes(35).keys()].filter((word) => /^\p{Ll}+$/u.test(word))
  // Possessives, which also have an apostrophe, are in the word lists and not in these.
  const contractions = [10, 35].flatMap((size) => scowlList(`english-contractions.${size}`))
  return [...words, ...contractions.map((word) => word.toLowerCase())]
}

export function vocabulary({ language, categories }: Pack): string[] {
  const own = categories.flatMap(({ entries }) => entries.flatMap(({ text }) => wordsOf(text, language)))
  // Code-unit order, because a collator's order changes with the version of Node.
  return [...new Set([...own, ...(language === 'en' ? englishWords() : emojiWords(language))])].sort()
}
