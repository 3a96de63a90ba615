import type { Language } from '../../shared/language/languages'
import type { Pack } from '../../shared/packs/pack'
import { graded, type Draft } from './difficulty'
import { annotations, sourceLines, sourceRows } from './inputs'
import { withMarks } from './marks'
import { pictureNamed, type Picture } from './pictures'
import { emojiWords, wordsOf } from './vocabulary'

const LEFT_OUT = '-'

/** The most letters that an easy word may have, by its picture's tier. */
const EASY_LENGTHS: Record<number, number> = { 1: 6, 2: 5 }

function sensesIn(language: Language, pictures: Picture[]): Map<string, string | undefined> {
  const senses = new Map<string, string | undefined>()
  for (const [name, sense, languages] of sourceRows('senses.tsv')) {
    const { code } = pictureNamed(pictures, name, 'senses.tsv')
    if (languages ? languages.split(' ').includes(language) : !senses.has(code)) senses.set(code, sense)
  }
  return senses
}

function words(language: Language, pictures: Picture[]): Draft[] {
  const cldr = annotations(language)
  const overrides = new Map(sourceRows(language, 'words.tsv').map(([name, word]) => [name, word]))
  for (const name of overrides.keys()) pictureNamed(pictures, name, `${language}/words.tsv`)
  const senses = sensesIn(language, pictures)
  return pictures.flatMap(({ name, code, emoji, category, tier }) => {
    const text = overrides.get(name) ?? cldr[emoji]?.tts?.[0]?.normalize('NFC') ?? ''
    if (text === LEFT_OUT) return []
    if (!/^\p{L}{3,}$/u.test(text)) {
      throw new Error(
        `sources/${language}/words.tsv: "${name}" needs one word of 3 or more letters, not "${text}".`,
      )
    }
    const easy = text.length <= (EASY_LENGTHS[tier] ?? 0)
    return [{ category, text, picture: code, sense: senses.get(code), rarity: (tier - 1) / 2, easy }]
  })
}

function sayings(language: Language): Draft[] {
  const everyday = new Set(emojiWords(language))
  return sourceLines(language, 'sayings.txt').map((text) => {
    const all = wordsOf(text, language)
    return {
      category: 'sayings',
      text,
      rarity: all.filter((word) => !everyday.has(word)).length / all.length,
    }
  })
}

/** The pack of a language other than English: words with a picture as the clue, and sayings. */
export const illustratedCategories = (language: Language, pictures: Picture[]): Pack['categories'] => [
  ...graded(withMarks(words(language, pictures), language), 'words', language),
  ...graded(sayings(language), 'phrases', language),
]
