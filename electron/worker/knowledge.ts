// What the coach knows of a round: its language's vocabulary, and the category or list that the view names.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { alphabetInView } from '../../shared/coach/board'
import { createPool, type Pool, type PoolEntry } from '../../shared/coach/pool'
import type { Knowledge } from '../../shared/coach/types'
import { createVocabulary, tiersOf, type Vocabulary } from '../../shared/coach/vocabulary'
import { GAMES } from '../../shared/games'
import { createDictionary, type Dictionary } from '../../shared/language/dictionary-order'
import { isBuiltIn } from '../../shared/language/languages'
import type { RoundView } from '../../shared/round/view'
import { Packs } from '../puzzles/packs'

/** Keeps the last value made, since one round asks for the same again and again. */
function lastOf<Value>(): (id: string, make: () => Value) => Value {
  let last: { id: string; value: Value } | undefined
  return (id, make) => (last?.id === id ? last : (last = { id, value: make() })).value
}

/** A language that is not built in has only a sample of words, and some have none. */
export function readTiers(packsFolder: string, language: string): string[][] {
  const read = (file: string): string => readFileSync(join(packsFolder, 'vocabulary', file), 'utf8')
  if (isBuiltIn(language)) return tiersOf(read(`${language}.txt`))
  const samples = JSON.parse(read('others.json')) as Record<string, string[]>
  return [Object.entries(samples).flatMap(([tag, words]) => (tag.split('-')[0] === language ? words : []))]
}

export function createKnowledge(packsFolder: string) {
  const packs = new Packs(packsFolder)
  const lastVocabulary = lastOf<Vocabulary>()
  const lastDictionary = lastOf<Dictionary>()
  const lastCategory = lastOf<Pool>()

  return (view: RoundView, list?: readonly PoolEntry[]): Knowledge => {
    const { language, game, category } = view
    const alphabet = alphabetInView(view)
    const listPool = list && createPool(list, alphabet)
    const inCategory = () =>
      category && isBuiltIn(language) ? packs.entries(language, GAMES[game].pool, category) : []
    return {
      vocabulary: () =>
        lastVocabulary([language, view.rulesVersion, ...alphabet.letters].join(' '), () =>
          createVocabulary(readTiers(packsFolder, language), alphabet),
        ),
      dictionary: () =>
        lastDictionary([language, ...alphabet.letters].join(' '), () => {
          const [familiar = [], ...rarer] = readTiers(packsFolder, language)
          const dealt = isBuiltIn(language) ? packs.entries(language, 'words').map(({ text }) => text) : []
          const allowed = new Set(packs.dictionary(language).match(/.+/g))
          // A hint must never be a word that the game refuses.
          const taken = (words: string[]) => words.filter((word) => allowed.size === 0 || allowed.has(word))
          return createDictionary([...[[...familiar, ...dealt], ...rarer].map(taken), [...allowed]], alphabet)
        }),
      pool: () =>
        listPool ??
        lastCategory([language, game, category, ...alphabet.letters].join(' '), () =>
          createPool(inCategory(), alphabet),
        ),
    }
  }
}
