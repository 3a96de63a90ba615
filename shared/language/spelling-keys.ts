// The keys with which words are spelled out. They follow from the language and the list, never from one word.
import { acceptedForms } from './accepted-forms'
import signsOfLanguages from './data/signs.json' with { type: 'json' }
import { markedLetters, writingsOf } from './named-languages'
import { withoutReadingMarks } from './reading-marks'
import { scriptOf, SCRIPTS, type Script } from './scripts'
import { sameSpelling } from './spelling'

/** Offered for every word, so that they give none away. */
export const JOINERS = ["'", '-', ' ']

/** Other shapes of a script's letters, which a guessing game's keys reveal but a speller must tell apart. */
const SHAPES: Partial<Record<Script, string>> = {
  Grek: 'ς',
  Hang: 'ㄲㄸㅃㅆㅉ',
  Mlym: 'ൺൻർൽൾ',
  Hira: 'っゃゅょ\u3099\u309aー',
}
/** These have a few such shapes in their `folded` letters. Japanese and Amharic have too many to show. */
const FEW_FOLDED: Script[] = ['Hebr', 'Arab', 'Thai', 'Laoo', 'Mymr']
/** Built-in words have these, and CLDR does not count them as the language's. */
const ALSO_WRITTEN: Partial<Record<string, string>> = { tr: 'âîû' }
const SIGNS: Partial<Record<string, string>> = signsOfLanguages
const KOREAN_SYLLABLE = /[가-힣]/

function keysOfScript(script: Script, language: string): string[] {
  const own = writingsOf(language).find(({ keys }) => scriptOf(keys[0] ?? '') === script)
  const { tag = '', folded = [] } = own ?? writingsOf(SCRIPTS[script])[0] ?? {}
  const signs = SIGNS[tag] ?? ''
  return [...(FEW_FOLDED.includes(script) ? folded : []), ...Array.from(signs + (SHAPES[script] ?? ''))]
}

/** The alphabet's `letters`, and apart from them its marked letters, other shapes and vowel signs. */
export function usualKeys(language: string, letters: readonly string[]) {
  const scripts = [...new Set(letters.flatMap((letter) => scriptOf(letter) ?? []))]
  const ofLanguage = [...markedLetters(language), ...Array.from(ALSO_WRITTEN[language] ?? '')]
  // A list's own letters may be whole syllables, and the jamo write any of those.
  const jamo = scripts.includes('Hang') ? (writingsOf('ko')[0]?.keys ?? []) : []
  const others = letters.filter((letter) => !ofLanguage.includes(letter) && scriptOf(letter) !== 'Hang')
  const plain = [...jamo, ...others]
  const marked = new Set([...ofLanguage, ...scripts.flatMap((script) => keysOfScript(script, language))])
  return { plain, marked: [...marked].filter((key) => !plain.includes(key)) }
}

/** What the usual keys lack for spelling these texts, in an order that tells nothing of them. */
export function signsFor(language: string, letters: readonly string[], texts: readonly string[]): string[] {
  const { plain, marked } = usualKeys(language, letters)
  const offered = new Set([...plain, ...marked, ...JOINERS])
  const written = withoutReadingMarks(texts.flatMap(acceptedForms).join(' ').toLocaleLowerCase(language))
  const standIns = ['', ...JOINERS, ...marked]
  const isTypable = (sign: string): boolean =>
    offered.has(sign) ||
    KOREAN_SYLLABLE.test(sign) ||
    Array.from(sign.normalize('NFD')).every((part) => offered.has(part)) ||
    standIns.some((key) => sameSpelling(`x${key}x`, `x${sign}x`, language))
  return [...new Set(written)].filter((sign) => !isTypable(sign)).sort()
}
