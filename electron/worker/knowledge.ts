// What the coach knows of a round: its language's vocabulary, and the category or list that the view names.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createPool, hasClueIn, type Pool, type PoolEntry } from '../../shared/coach/pool'
import type { Knowledge } from '../../shared/coach/types'
import { createVocabulary, tiersOf, type Vocabulary } from '../../shared/coach/vocabulary'
import { createDictionary, type Dictionary } from '../../shared/language/dictionary-order'
import { isBuiltIn } from '../../shared/language/languages'
import { LARGE_LIST } from '../../shared/packs/categories'
import { poolAt } from '../../shared/round/first-words'
import { alphabetInView, type RoundView } from '../../shared/round/view'
import { Packs } from '../packs/packs'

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

/**
 * The tiers of Word's hints, which children read. So they come from the words that may be dealt, and the
 * unfiltered ones serve only when a friend's secret lies between two of those.
 */
function wordsToSuggest(packs: Packs, language: string): string[][] {
  if (!isBuiltIn(language)) return []
  const [dealt = [], large = []] = ['all', LARGE_LIST].map((category) =>
    packs.entries(language, 'words', category).map(({ text }) => text),
  )
  const vocabulary = readTiers(packs.folder, language)
  const familiar = new Set(vocabulary[0])
  const tiers = [[...dealt, ...large.filter((word) => familiar.has(word))], large]
  const allowed = new Set(packs.dictionary(language).match(/.+/g))
  // A hint must never be a word that the game refuses.
  return allowed.size > 0
    ? [...tiers.map((words) => words.filter((word) => allowed.has(word))), [...allowed]]
    : [...tiers, vocabulary.flat()]
}

export function createKnowledge(packsFolder: string) {
  const packs = new Packs(packsFolder)
  const lastVocabulary = lastOf<Vocabulary>()
  const lastDictionary = lastOf<Dictionary>()
  const lastCategory = lastOf<Pool>()

  return (view: RoundView, list?: readonly PoolEntry[]): Knowledge => {
    const { language, game, category, level } = view
    const alphabet = alphabetInView(view)
    const listPool = list && createPool(list, alphabet)
    const inCategory = () =>
      category && isBuiltIn(language) ? packs.entries(language, poolAt(game, level), category) : []
    return {
      vocabulary: () =>
        lastVocabulary([language, view.rulesVersion, ...alphabet.letters].join(' '), () =>
          createVocabulary(readTiers(packsFolder, language), alphabet),
        ),
      dictionary: () =>
        lastDictionary([language, view.rulesVersion, ...alphabet.letters].join(' '), () =>
          createDictionary(wordsToSuggest(packs, language), alphabet),
        ),
      withClue: (shown) =>
        shown.clue && shown.source !== 'friend' && isBuiltIn(language)
          ? packs.entries(language, 'words').flatMap((entry) => (hasClueIn(shown, entry) ? entry.text : []))
          : [],
      pool: () =>
        listPool ??
        lastCategory([language, poolAt(game, level), category, ...alphabet.letters].join(' '), () =>
          createPool(inCategory(), alphabet),
        ),
    }
  }
}
