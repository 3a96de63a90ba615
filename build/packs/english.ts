import { readdirSync } from 'node:fs'
import { parse } from 'node:path'
import * as z from 'zod/mini'
import { CATEGORIES } from '../../shared/packs/categories'
import type { Pack } from '../../shared/packs/pack'
import { graded, type Draft } from './difficulty'
import { daleChall, scowlSizes, sourcePath, sourceRows } from './inputs'
import { withMarks } from './marks'
import { pictureNamed, type Picture } from './pictures'
import { wordsOf } from './vocabulary'

const UNLISTED_SIZE = 80

/** 0 for a common word on the Dale-Chall list of what nine-year-olds know, 1 for a word on neither list. */
export function englishRarity(): (word: string) => number {
  const familiar = daleChall()
  const sizes = scowlSizes(70)
  return (word) => {
    const known = familiar.has(word) || familiar.has(word.replace(/s$/, ''))
    return (known ? 0 : 0.5) + (0.5 * ((sizes.get(word) ?? UNLISTED_SIZE) - 10)) / (UNLISTED_SIZE - 10)
  }
}

export function englishCategories(pictures: Picture[]): Pack['categories'] {
  const rarityOf = englishRarity()
  const drafts = (folder: string): Draft[] =>
    readdirSync(sourcePath('en', folder))
      .sort()
      .flatMap((file) => {
        const category = z.enum(CATEGORIES).parse(parse(file).name)
        return sourceRows('en', folder, file).map(([text, clue, name]) => {
          const rarities = wordsOf(text, 'en').map(rarityOf)
          const picture = name && pictureNamed(pictures, name, `en/${folder}/${file}`).code
          return { category, text, clue, picture, rarity: rarities.reduce((a, b) => a + b) / rarities.length }
        })
      })
  return [
    ...graded(withMarks(drafts('words'), 'en'), 'words', 'en'),
    ...graded(drafts('phrases'), 'phrases', 'en'),
  ]
}
