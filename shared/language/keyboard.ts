// Chooses the keys for a list or a typed secret. A round stores them, so its replay never needs the table.
import { alphabetOf, foreignLetter, MAX_KEYS, type Alphabet, type RulesVersion } from './alphabet'
import { lower } from './folding'
import { A_TO_Z, isBuiltIn } from './languages'
import { writingsOf } from './named-languages'
import { scriptOf, SCRIPTS, type Script } from './scripts'
import { graphemes, isLetter } from './text'

const union = (...lists: (readonly string[])[]): string[] => [...new Set(lists.flat())]

function lettersIn(texts: readonly string[], split: (text: string) => Iterable<string>): string[] {
  const written = new Set<string>()
  for (const text of texts) for (const part of split(text)) written.add(part)
  return [...written].filter(isLetter)
}

/** A loan word such as "quiz" brings all the missing Latin letters, so that the keys do not give it away. */
function builtInLetters(language: string, texts: readonly string[]): string[] | undefined {
  const own = alphabetOf({ language })
  const latin = alphabetOf({ language: 'en' })
  if (!own.letters.includes('a') || latin.letters.every((key) => own.letters.includes(key))) return undefined
  const isBorrowed = (letter: string) => !own.keysFor(letter).length && latin.keysFor(letter).length > 0
  return lettersIn(texts, graphemes).some(isBorrowed) ? union(own.letters, [...A_TO_Z]) : undefined
}

/** Where no alphabet fits on the keyboard, as in Chinese, the texts' own letters are the keys. */
function ownLetters(language: string, texts: readonly string[]): string[] {
  let keys = union(lettersIn(texts, graphemes).map((letter) => lower(letter, language)))
  // Scripts that combine letters and signs would need hundreds of keys: there the base letter reveals them.
  if (keys.length > MAX_KEYS) keys = union(keys.map((key) => Array.from(key.normalize('NFD'))[0] ?? key))
  return keys.sort(new Intl.Collator(language).compare)
}

/** The alphabet of a letter's script, for a list in no named language or a word borrowed from another. */
function keysOfScript(letter: string): string[] {
  const script = scriptOf(letter)
  return (script && writingsOf(SCRIPTS[script])[0]?.keys) ?? []
}

function wholeAlphabet(language: string, used: readonly string[]): string[] | undefined {
  const strays = (letters: readonly string[], among = used): string[] => {
    const alphabet = alphabetOf({ language, letters }, 2)
    return among.filter((letter) => alphabet.keysFor(letter).length === 0)
  }
  const withStrays = (letters: readonly string[]): string[] => {
    const bases = strays(letters).flatMap((letter) => Array.from(lower(letter, language).normalize('NFD')))
    return union(letters, bases.filter(isLetter).sort(new Intl.Collator(language).compare))
  }
  const [own = []] = writingsOf(language)
    .map(({ keys }) => keys)
    .sort((a, b) => strays(a).length - strays(b).length)

  // As with loan words, a stray letter brings the rest of its script. Sorted, so that order plays no part.
  let wide = own
  for (const letter of strays(own).sort()) {
    const script = keysOfScript(letter)
    const helps = script.length > 0 && strays(script, [letter]).length === 0
    if (helps && strays(wide, [letter]).length > 0) wide = union(wide, strays(wide, script))
  }
  return [wide, own]
    .filter((letters) => letters.length > 0)
    .map(withStrays)
    .find((letters) => letters.length <= MAX_KEYS)
}

/**
 * The keys for playing `texts`: the language's whole alphabet, and after it what any stray letters need.
 * Undefined for the usual keys of a built-in language, which takes no letters of another script.
 * There may be more than MAX_KEYS.
 */
export function lettersFor(language: string, texts: readonly string[]): string[] | undefined {
  if (isBuiltIn(language)) return builtInLetters(language, texts)
  return (
    wholeAlphabet(
      language,
      lettersIn(texts, (text) => text),
    ) ?? ownLetters(language, texts)
  )
}

const PLAIN_SCRIPTS: (Script | undefined)[] = ['Latn', 'Cyrl', 'Grek', 'Armn', 'Geor', undefined]

/**
 * The rules for a new round: version 1, which every release reads, unless it would play differently. It is
 * right for plain alphabets, but for a few letters such as Vietnamese ậ and Romanian ş.
 */
export function rulesVersionFor(puzzle: {
  language: string
  letters?: string[]
  secret: string
}): RulesVersion {
  const { language, letters, secret } = puzzle
  if (!letters || isBuiltIn(language)) return 1
  const [first, second] = [alphabetOf(puzzle, 1), alphabetOf(puzzle, 2)]
  // The keys of `ownLetters` may be whole syllables, which only version 1 takes as keys.
  const isKey = (key: string): boolean => second.keysFor(key)[0] === key && !second.isCluster(key)
  if (!letters.every(isKey) || foreignLetter(secret, second)) return 1
  if (letters.some((key) => !PLAIN_SCRIPTS.includes(scriptOf(key)))) return 2
  const mayBeTyped = union(second.tiles(secret), ...writingsOf(language).map(({ folded }) => folded), [
    'ş',
    'ţ',
  ])
  const agree = (tile: string): boolean => union(first.keysFor(tile)).join() === second.keysFor(tile).join()
  return mayBeTyped.every(agree) ? 1 : 2
}

/** The alphabet with which a new round would play this puzzle. */
export const alphabetForNew = (puzzle: Parameters<typeof rulesVersionFor>[0]): Alphabet =>
  alphabetOf(puzzle, rulesVersionFor(puzzle))
