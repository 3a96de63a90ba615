import { A_TO_Z, isBuiltIn, LETTERS } from './languages'
import { graphemes, isLetter } from './text'

export interface Alphabet {
  readonly language: string
  /** The keys, in lower case and in order. */
  readonly letters: readonly string[]
  /** The keys that reveal a grapheme: none for a non-letter or a foreign letter, two for a ligature. */
  keysFor(grapheme: string): readonly string[]
}

export const MAX_KEYS = 64

// Letters that Unicode does not take apart into a base and a mark.
const BASES: Record<string, string> = { ß: 's', ø: 'o', ł: 'l', đ: 'd', ħ: 'h', ı: 'i', œ: 'oe', æ: 'ae' }

const lower = (grapheme: string, language: string): string =>
  grapheme.toLocaleLowerCase(language).replaceAll('ς', 'σ').normalize('NFC')

/** The letter as keys and messages show it. One whose capital is two letters (ß, SS) stays as it is. */
export function upper(letter: string, language: string): string {
  const capital = letter.toLocaleUpperCase(language).normalize('NFC')
  return graphemes(capital).length === 1 ? capital : letter
}

function findKeys(grapheme: string, language: string, letters: readonly string[]): string[] {
  if (!isLetter(grapheme)) return []
  // Marks come off one at a time, so that a stressed й is still й and not и.
  const parts = Array.from(lower(grapheme.normalize('NFC'), language).normalize('NFD'))
  for (let length = parts.length; length > 0; length--) {
    const candidate = parts.slice(0, length).join('').normalize('NFC')
    if (letters.includes(candidate)) return [candidate]
  }
  const base = parts[0] ?? ''
  return Array.from(BASES[base] ?? lower(base.normalize('NFKD'), language)).filter((key) =>
    letters.includes(key),
  )
}

const alphabets = new Map<string, Alphabet>()

/** The alphabet of a language, or of a puzzle that brings its own `letters`. */
export function alphabetOf(source: { language: string; letters?: readonly string[] }): Alphabet {
  const { language } = source
  const id = source.letters ? `${language} ${source.letters.join(' ')}` : language
  let alphabet = alphabets.get(id)
  if (!alphabet) {
    const letters = source.letters ?? (isBuiltIn(language) ? LETTERS[language].split('') : [])
    const known = new Map<string, string[]>()
    alphabet = {
      language,
      letters,
      keysFor(grapheme) {
        let keys = known.get(grapheme)
        if (!keys) known.set(grapheme, (keys = findKeys(grapheme, language, letters)))
        return keys
      },
    }
    alphabets.set(id, alphabet)
  }
  return alphabet
}

/** The first letter of a text that no key reveals. */
export function foreignLetter(text: string, alphabet: Alphabet): string | undefined {
  return graphemes(text).find((grapheme) => isLetter(grapheme) && alphabet.keysFor(grapheme).length === 0)
}

/**
 * The keys for playing `texts`, where the language's usual keys are not enough. A language that is not
 * built in takes the texts' own letters. Polish and Turkish gain all their missing Latin letters at once
 * for a loan word such as "quiz", so that the keyboard does not give the letter away.
 */
export function lettersFor(language: string, texts: readonly string[]): string[] | undefined {
  const written = new Set<string>()
  for (const text of texts) for (const grapheme of graphemes(text)) written.add(grapheme)
  const used = [...written].filter(isLetter)

  if (isBuiltIn(language)) {
    const own = alphabetOf({ language })
    const latin = alphabetOf({ language: 'en' })
    const borrows = used.some((letter) => !own.keysFor(letter).length && latin.keysFor(letter).length)
    return borrows && own.letters.includes('a') ? [...new Set([...own.letters, ...A_TO_Z])] : undefined
  }
  let keys = new Set(used.map((letter) => lower(letter, language)))
  // Scripts that combine letters and signs would need hundreds of keys: there the base letter reveals them.
  if (keys.size > MAX_KEYS) keys = new Set([...keys].map((key) => Array.from(key.normalize('NFD'))[0] ?? key))
  return [...keys].sort(new Intl.Collator(language).compare)
}
