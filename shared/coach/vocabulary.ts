import type { Alphabet } from '../language/alphabet'
import { groupBy } from '../collections'
import { graphemes, isLetter } from '../language/text'
import { createSpellingModel, type SpellingModel } from './spelling'

/** A word whose character codes are the places of its keys in the alphabet: compact and quick to scan. */
export type CodedWord = string

export interface Vocabulary {
  readonly letters: readonly string[]
  ofLength(length: number): readonly CodedWord[]
  spelling(): SpellingModel
}

const NOT_A_LETTER = -2
const FOREIGN = -1

function indexByLength(words: readonly string[], alphabet: Alphabet): Map<number, CodedWord[]> {
  const codes = new Map<string, number>()
  function codeOf(grapheme: string): number {
    let code = codes.get(grapheme)
    if (code === undefined) {
      const key = alphabet.keysFor(grapheme)[0] ?? ''
      codes.set(grapheme, (code = isLetter(grapheme) ? alphabet.letters.indexOf(key) : NOT_A_LETTER))
    }
    return code
  }

  const distinct = new Set<CodedWord>()
  for (const word of words) {
    const spelled = graphemes(word)
      .map(codeOf)
      .filter((code) => code !== NOT_A_LETTER)
    if (spelled.length && !spelled.includes(FOREIGN)) distinct.add(String.fromCharCode(...spelled))
  }

  return groupBy(distinct, (word) => word.length)
}

/** Words with a foreign letter and duplicates are left out. Nothing is indexed before its first use. */
export function createVocabulary(words: Iterable<string>, alphabet: Alphabet): Vocabulary {
  const written = [...words]
  let byLength: Map<number, CodedWord[]> | undefined
  let spelling: SpellingModel | undefined
  const index = () => (byLength ??= indexByLength(written, alphabet))
  return {
    letters: alphabet.letters,
    ofLength: (length) => index().get(length) ?? [],
    spelling: () => (spelling ??= createSpellingModel([...index().values()].flat(), alphabet.letters.length)),
  }
}

/** Whether a word, given as its keys, is in the vocabulary. */
export function knows(vocabulary: Vocabulary, word: readonly string[]): boolean {
  const coded = String.fromCharCode(...word.map((key) => vocabulary.letters.indexOf(key)))
  return vocabulary.ofLength(word.length).includes(coded)
}
