import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { CategoryInfo } from '../../shared/api'
import type { GameId } from '../../shared/games'
import type { Game, Secret } from '../../shared/games/game'
import { BUILT_IN, type Language } from '../../shared/language/languages'
import { LARGE_LIST } from '../../shared/packs/categories'
import { isAtLevel, LEVELS } from '../../shared/packs/choice'
import { meaningOf } from '../../shared/packs/meaning'
import type { Pack, PackEntry } from '../../shared/packs/pack'

type Pool = Game['pool']

export type Entry = Secret & Partial<PackEntry> & { category?: string }

type Pictured = Entry & { category: string; picture: string }

/** The built-in secrets. A file is read when it is first needed; the tests have checked its schema. */
export class Packs {
  private readonly loaded = new Map<string, unknown>()

  constructor(readonly folder: string) {}

  /** The entries of one category, or with `all` of every category but the large list. */
  entries(language: Language, pool: Pool, category = 'all'): Entry[] {
    if (pool === 'letters') return Array.from(BUILT_IN[language].letters, (text) => ({ text }))
    return this.categoriesOf(language, pool, category === LARGE_LIST)
      .filter(({ id }) => category === 'all' || id === category)
      .flatMap(({ id, entries }) => entries.map((entry) => ({ ...entry, category: id })))
  }

  /** The pool as it was released, so that editing a pack moves no day's puzzle. The pack adds the clues. */
  dailyPool(language: Language, pool: Pool): Entry[] {
    const entries = this.entries(language, pool)
    if (pool === 'letters') return entries
    const byText = new Map(entries.map((entry) => [entry.text, entry]))
    return this.file<Record<typeof pool, string[]>>(`daily/${language}`)[pool].map(
      (text) => byText.get(text) ?? { text },
    )
  }

  /** The secrets of a game's hard daily, in the order of their days. */
  hardPool(language: Language, game: GameId): string[] {
    return this.file<Partial<Record<GameId, string[]>>>(`daily/hard/${language}`)[game] ?? []
  }

  /** The words of the album. */
  pictured(language: Language): Pictured[] {
    return this.entries(language, 'words').filter((entry): entry is Pictured => entry.picture !== undefined)
  }

  /** Every word of a language, each between line feeds. Empty where there is no dictionary. */
  dictionary(language: string): string {
    const path = join(this.folder, 'dictionary', `${language}.txt`)
    if (!this.loaded.has(path))
      this.loaded.set(path, existsSync(path) ? `\n${readFileSync(path, 'utf8')}` : '')
    return this.loaded.get(path) as string
  }

  /** Nothing, where the language has no dictionary. `spelling` is in small letters, without accents. */
  isWord(spelling: string, language: string): boolean | undefined {
    const words = this.dictionary(language)
    return words ? words.includes(`\n${spelling}\n`) : undefined
  }

  categories(language: Language, pool: Pool): CategoryInfo[] {
    return this.categoriesOf(language, pool, true).map(({ id, entries }) => {
      const counts = LEVELS.map((level) => [level, entries.filter((entry) => isAtLevel(entry, level)).length])
      return { id, counts: Object.fromEntries(counts) }
    })
  }

  /** What a built-in word of one language means in another. */
  meaning(word: string, from: Language, into: Language): string | undefined {
    const entry = this.entries(from, 'words').find(({ text }) => text === word)
    return entry && meaningOf(entry, into, this.entries(into, 'words'))
  }

  private categoriesOf(language: Language, pool: Pool, withLarge: boolean): Pack['categories'] {
    const names = withLarge && language === 'en' && pool === 'words' ? ['en', 'en-large'] : [language]
    return names.flatMap((name) => this.file<Pack>(name).categories).filter(({ kind }) => kind === pool)
  }

  private file<Content>(name: string): Content {
    if (!this.loaded.has(name))
      this.loaded.set(name, JSON.parse(readFileSync(join(this.folder, `${name}.json`), 'utf8')))
    return this.loaded.get(name) as Content
  }
}
