import { alphabetOf } from '../../shared/language/alphabet'
import { DIFFICULTIES, type Category, type Difficulty } from '../../shared/packs/categories'
import type { Language } from '../../shared/language/languages'
import type { Pack, PackEntry } from '../../shared/packs/pack'
import { graphemes } from '../../shared/language/text'

export interface Draft extends Omit<PackEntry, 'difficulty'> {
  category: Category
  /** From 0 for what every child knows to 1 for the least familiar. */
  rarity: number
  /** Whether a seven-year-old reads and spells the word. */
  easy?: boolean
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

const WEIGHTS = { length: 0.5, rarity: 0.35, misses: 0.15 }

/** Shares the drafts out evenly among the levels: the short, familiar and easily guessed go to the first. */
function spread(drafts: Draft[], levels: readonly Difficulty[], language: Language) {
  const texts = drafts.map(({ text }) => text)
  const length = ranks(texts.map((text) => graphemes(text).length))
  const rarity = ranks(drafts.map((draft) => draft.rarity))
  const misses = ranks(missCounts(texts, language))
  const scores = ranks(
    length.map(
      (rank, i) =>
        WEIGHTS.length * rank + WEIGHTS.rarity * (rarity[i] ?? 0) + WEIGHTS.misses * (misses[i] ?? 0),
    ),
  )
  return new Map(drafts.map((draft, i) => [draft, levels[Math.floor((scores[i] ?? 0) * levels.length)]]))
}

/** Groups the drafts by category and gives each its level. A word is easy only if its draft says so. */
export function graded(drafts: Draft[], kind: 'words' | 'phrases', language: Language): Pack['categories'] {
  const levels = spread(
    drafts.filter(({ easy }) => !easy),
    kind === 'words' ? ['medium', 'hard'] : DIFFICULTIES,
    language,
  )
  const categories = new Map<Category, PackEntry[]>()
  for (const draft of drafts) {
    const { category, text, first, clue, picture, sense } = draft
    if (!categories.has(category)) categories.set(category, [])
    categories
      .get(category)
      ?.push({ text, difficulty: levels.get(draft) ?? 'easy', first, clue, picture, sense })
  }
  return Array.from(categories, ([id, entries]) => ({ id, kind, entries }))
}
