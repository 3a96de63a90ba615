import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { CategoryInfo } from '../../shared/api'
import { LARGE_LIST } from '../../shared/packs/categories'
import type { WordGameId } from '../../shared/choices'
import type { Language } from '../../shared/language/languages'
import { packSchema, type Pack, type PackEntry } from '../../shared/packs/pack'

export type CategorizedEntry = PackEntry & { category: string }

const KINDS = { hangman: 'words', phrase: 'phrases' } as const

/** The built-in words and phrases. A pack is read when it is first needed. */
export class Packs {
  private readonly loaded = new Map<string, Pack>()

  constructor(readonly folder: string) {}

  /** The entries of one category, or with `all` of every category but the large list. */
  entries(language: Language, game: WordGameId, category: string): CategorizedEntry[] {
    return this.categoriesOf(language, game, category === LARGE_LIST)
      .filter(({ id }) => category === 'all' || id === category)
      .flatMap(({ id, entries }) => entries.map((entry) => ({ ...entry, category: id })))
  }

  categories(language: Language, game: WordGameId): CategoryInfo[] {
    return this.categoriesOf(language, game, true).map(({ id, entries }) => {
      const counts = { easy: 0, medium: 0, hard: 0 }
      for (const { difficulty } of entries) counts[difficulty]++
      return { id, counts }
    })
  }

  private categoriesOf(language: Language, game: WordGameId, withLarge: boolean): Pack['categories'] {
    const names = withLarge && language === 'en' && game === 'hangman' ? ['en', 'en-large'] : [language]
    return names.flatMap((name) => this.pack(name).categories).filter(({ kind }) => kind === KINDS[game])
  }

  private pack(name: string): Pack {
    const pack =
      this.loaded.get(name) ??
      packSchema.parse(JSON.parse(readFileSync(join(this.folder, `${name}.json`), 'utf8')))
    this.loaded.set(name, pack)
    return pack
  }
}
