import { alphabetOf } from '../../shared/language/alphabet'
import { DIFFICULTIES, type Category } from '../../shared/packs/categories'
import type { Language } from '../../shared/language/languages'
import type { Pack, PackEntry } from '../../shared/packs/pack'
import { graphemes } from '../../shared/language/text'

export interface Draft extends Omit<PackEntry, 'difficulty'> {
  category: Category
  /** From 0 for what every child knows to 1 for the least familiar. */
  rarity: number
}

/** The misses, on each text, of a player who tries first the letters that occur in most of the texts. */
function missCounts(texts: string[], language: Language): number[] {
  const alphabet = alphabetOf({ language })
  const needed = texts.map((text) => new Set(graphemes(text).flatMap((letter) => alphabet.keysFor(letter))))
  const order = alphabet.letters
    .map((key) => ({ key, count: needed.filter((keys) => keys.has(key)).length }))
    .sort((a, b) => b.count - a.count)
    .map(({ key }) => key)
  return needed.map((keys) => order.findLastIndex((key) => keys.has(key)) + 1 - keys.size)
}

/** Where each value stands among all of them, from 0 to 1; equal values stand together. */
function ranks(values: number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b)
  const rank = (value: number) => (sorted.indexOf(value) + sorted.lastIndexOf(value) + 1) / 2 / sorted.length
  const known = new Map([...new Set(values)].map((value) => [value, rank(value)]))
  return values.map((value) => known.get(value) ?? 0)
}

const LETTER_WEIGHT = 0.65

/** Groups the drafts by category, and calls a third of them easy, a third medium and a third hard. */
export function graded(drafts: Draft[], kind: 'words' | 'phrases', language: Language): Pack['categories'] {
  const texts = drafts.map(({ text }) => text)
  const letters = ranks(missCounts(texts, language))
  const rarity = ranks(drafts.map((draft) => draft.rarity))
  const scores = ranks(
    letters.map((rank, i) => LETTER_WEIGHT * rank + (1 - LETTER_WEIGHT) * (rarity[i] ?? 0)),
  )

  const categories = new Map<Category, PackEntry[]>()
  drafts.forEach(({ category, text, clue, picture }, i) => {
    const difficulty = DIFFICULTIES[Math.floor((scores[i] ?? 0) * DIFFICULTIES.length)] ?? 'hard'
    if (!categories.has(category)) categories.set(category, [])
    categories.get(category)?.push({ text, difficulty, clue, picture })
  })
  return Array.from(categories, ([id, entries]) => ({ id, kind, entries }))
}
