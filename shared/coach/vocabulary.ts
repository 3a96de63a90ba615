import type { Alphabet } from '../language/alphabet'
import { groupBy } from '../collections'
import { graphemes, isLetter } from '../language/text'
import { createSpellingModel, type SpellingModel } from './spelling'

export interface Word {
  /** Its character codes are the places of the word's keys in the alphabet: compact and quick to scan. */
  readonly codes: string
  /** How likely it is to be the secret, beside other words. */
  readonly weight: number
  /** What it costs to lose a round with it. */
  readonly stake: number
}

export interface Vocabulary {
  readonly letters: readonly string[]
  ofLength(length: number): readonly Word[]
  /** For each letter, how often it is written. */
  usage(): readonly number[]
  spelling(): SpellingModel
}

// Stakes are flatter than weights, or the coach would give up many rare words to save a familiar one.
const FAMILIAR = [
  { weight: 9, stake: 4 },
  { weight: 3, stake: 3 },
]
const RARE = { weight: 1, stake: 2 }
const NOT_A_LETTER = -2
const FOREIGN = -1

type Tiers = readonly (readonly string[])[]

function indexByLength(tiers: Tiers, alphabet: Alphabet): Map<number, Word[]> {
  const known = new Map<string, number>()
  function codeOf(grapheme: string): number {
    let code = known.get(grapheme)
    if (code === undefined) {
      const key = alphabet.keysFor(grapheme)[0] ?? ''
      known.set(grapheme, (code = isLetter(grapheme) ? alphabet.letters.indexOf(key) : NOT_A_LETTER))
    }
    return code
  }

  const distinct = new Map<string, Word>()
  for (const [tier, words] of tiers.entries()) {
    const { weight, stake } = FAMILIAR[tier] ?? RARE
    for (const word of words) {
      const spelled = graphemes(word)
        .map(codeOf)
        .filter((code) => code !== NOT_A_LETTER)
      if (!spelled.length || spelled.includes(FOREIGN)) continue
      const codes = String.fromCharCode(...spelled)
      if (!distinct.has(codes)) distinct.set(codes, { codes, weight, stake })
    }
  }
  return groupBy(distinct.values(), (word) => word.codes.length)
}

function countUsage(spellings: readonly string[], keys: number): number[] {
  const counts = new Array<number>(keys).fill(0)
  for (const codes of spellings)
    for (let place = 0; place < codes.length; place++) {
      const code = codes.charCodeAt(place)
      counts[code] = (counts[code] ?? 0) + 1
    }
  return counts
}

/** A vocabulary file has a word a line, and an empty line between tiers. */
export const tiersOf = (text: string): string[][] => text.split('\n\n').map((tier) => tier.split('\n'))

/**
 * `tiers` holds the most familiar words first. Words with a foreign letter and duplicates are left out.
 * Nothing is indexed before its first use.
 */
export function createVocabulary(tiers: Tiers, alphabet: Alphabet): Vocabulary {
  let byLength: Map<number, Word[]> | undefined
  let usage: number[] | undefined
  let spelling: SpellingModel | undefined
  const index = () => (byLength ??= indexByLength(tiers, alphabet))
  const spellings = () => [...index().values()].flat().map((word) => word.codes)
  return {
    letters: alphabet.letters,
    ofLength: (length) => index().get(length) ?? [],
    usage: () => (usage ??= countUsage(spellings(), alphabet.letters.length)),
    spelling: () => (spelling ??= createSpellingModel(spellings(), alphabet.letters.length)),
  }
}

export const codesOf = ({ letters }: Vocabulary, keys: readonly string[]): string =>
  String.fromCharCode(...keys.map((key) => letters.indexOf(key)))

/** Whether a word, given as its keys, is in the vocabulary. */
export function knows(vocabulary: Vocabulary, keys: readonly string[]): boolean {
  const codes = codesOf(vocabulary, keys)
  return vocabulary.ofLength(keys.length).some((word) => word.codes === codes)
}
