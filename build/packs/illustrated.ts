import type { Language } from '../../shared/language/languages'
import type { Pack } from '../../shared/packs/pack'
import { graded, type Draft } from './difficulty'
import { annotations, sourceLines, sourceRows } from './inputs'
import type { Picture } from './pictures'
import { emojiWords, wordsOf } from './vocabulary'

const LEFT_OUT = '-'

function words(language: Language, pictures: Picture[]): Draft[] {
  const cldr = annotations(language)
  const overrides = new Map(sourceRows(language, 'words.tsv').map(([name, word]) => [name, word]))
  for (const name of overrides.keys()) {
    if (!pictures.some((picture) => picture.name === name)) {
      throw new Error(`sources/${language}/words.tsv: "${name}" is not in sources/pictures.tsv.`)
    }
  }
  return pictures.flatMap(({ name, code, emoji, category, tier }) => {
    const text = overrides.get(name) ?? cldr[emoji]?.tts?.[0]?.normalize('NFC') ?? ''
    if (text === LEFT_OUT) return []
    if (!/^\p{L}{3,}$/u.test(text)) {
      throw new Error(
        `sources/${language}/words.tsv: "${name}" needs one word of 3 or more letters, not "${text}".`,
      )
    }
    return [{ category, text, picture: code, rarity: (tier - 1) / 2 }]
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
  ...graded(words(language, pictures), 'words', language),
  ...graded(sayings(language), 'phrases', language),
]
