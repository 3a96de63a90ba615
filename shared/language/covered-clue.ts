// A clue may be a sentence with its word in it. In doubt this blanks too much, which costs less than too little.
import { acceptedForms } from './accepted-forms'
import { hiragana } from './letter-forms'
import { withoutReadingMarks } from './reading-marks'
import { graphemes } from './text'
import { conjugatedStarts, formFinder, SMALL_WORDS } from './word-shapes'

const BLANK = '____'
const WORDS = /[\p{L}\p{M}]+/gu
const IN_WORD = /^[\p{L}\p{M}]/u
const UNSPACED = /[\p{sc=Hani}\p{sc=Hira}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{sc=Tibt}]/u
const IDEOGRAPHS = /\p{sc=Hani}/gu
/** Accents, hamza, the voicing of kana, and what only shapes a line. */
const IGNORED = /[\u0300-\u036f]|[\u0653-\u0655]|\u3099|\u309a|\u0640|\p{Cf}/gu
const SAME_LETTERS: Record<string, string> = {
  ...{ ß: 'ss', œ: 'oe', æ: 'ae', ø: 'o', ł: 'l', ı: 'i', ς: 'σ', '’': "'", ʼ: "'" },
  ...{ ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ', ی: 'ي', ى: 'ي', ک: 'ك', ٱ: 'ا' },
}

/** From and to, in the folded clue. */
type Span = [number, number]

/** One form for all the ways of writing a word that a reader would recognise. */
const fold = (text: string): string =>
  Array.from(
    withoutReadingMarks(text).normalize('NFKD').toLowerCase().replace(IGNORED, ''),
    (sign) => SAME_LETTERS[sign] ?? hiragana(sign),
  ).join('')

function spansOf(part: string, clue: string): Span[] {
  const spans: Span[] = []
  for (let at = part ? clue.indexOf(part) : -1; at >= 0; at = clue.indexOf(part, at + 1))
    spans.push([at, at + part.length])
  return spans
}

/** Where the text stands as it is written. The longer it is, the more of another word may be joined to it. */
function writtenOut(text: string, clue: string): Span[] {
  const spans = spansOf(text, clue)
  if (UNSPACED.test(text)) return spans
  const isKorean = /\p{sc=Hang}/u.test(text)
  const length = graphemes(text).length
  const isSmall = SMALL_WORDS.has(text)
  const mayFollow = length >= (isKorean ? 2 : 4)
  const mayLead = isKorean || (length >= 3 && !isSmall)
  return spans.filter(([from, to]) => {
    // A final consonant makes another Korean syllable.
    if (/[\u11a8-\u11ff]/.test(clue.charAt(to))) return false
    const isOpenBefore = mayFollow || !IN_WORD.test(clue.charAt(from - 1))
    return isOpenBefore && (mayLead || !IN_WORD.test(clue.charAt(to)))
  })
}

/** The words that carry a form's meaning: `jardin` in `le jardin`. */
function mainWords(form: string): string[] {
  const words: string[] = form.replace(/n't\b/g, 'nt').match(WORDS) ?? []
  const meaningful = words.filter((word) => !SMALL_WORDS.has(word))
  const long = meaningful.filter((word) => word.length > 2 || UNSPACED.test(word))
  return [long, meaningful].find((some) => some.length > 0) ?? words.slice(-1)
}

/** Japanese and Chinese verbs are conjugated or split, and their ideographs still show. */
function unspacedForms(word: string, clue: string): Span[] {
  const rest = clue.replaceAll(word, ' '.repeat(word.length))
  const ideographs = (word.match(IDEOGRAPHS) ?? []).map((one) => spansOf(one, rest))
  const apart = ideographs.every((spans) => spans.length > 0) ? ideographs.flat() : []
  return [...apart, ...conjugatedStarts(word).flatMap((start) => spansOf(start, clue))]
}

function otherForms(word: string, clue: string, written: Span[]): Span[] {
  if (UNSPACED.test(word)) return unspacedForms(word, clue)
  const isForm = formFinder(word)
  return Array.from(clue.matchAll(WORDS)).flatMap(({ 0: other, index }): Span[] => {
    // Where the word stands whole, its ending stays for the sentence's sake.
    const isBlanked = written.some(([from]) => from === index)
    return !isBlanked && isForm(other) ? [[index, index + other.length]] : []
  })
}

function spansToBlank(entry: string, clue: string): Span[] {
  const forms = [entry, ...acceptedForms(entry)].map(fold)
  // The brackets of 猫（ねこ） hold the same word in kana.
  const readings =
    fold(entry)
      .match(WORDS)
      ?.filter((word) => UNSPACED.test(word)) ?? []
  const words = new Set([...forms.slice(1).flatMap(mainWords), ...readings])
  return [
    ...forms.flatMap((form) => writtenOut(form, clue)),
    ...[...words].flatMap((word) => {
      const written = writtenOut(word, clue)
      return [...written, ...otherForms(word, clue, written)]
    }),
  ]
}

/** The clue with a blank for the word, in each form that can be told without a dictionary. */
export function withoutWord(clue: string, word: string): string {
  const pieces = graphemes(clue).map((text) => ({ text, folded: fold(text) }))
  const foldedClue = pieces.map(({ folded }) => folded).join('')
  const isHidden = new Uint8Array(foldedClue.length)
  for (const [from, to] of spansToBlank(word, foldedClue)) isHidden.fill(1, from, to)

  let covered = ''
  let at = 0
  let isInBlank = false
  for (const { text, folded } of pieces) {
    const hides: boolean = folded ? isHidden.subarray(at, at + folded.length).includes(1) : isInBlank
    if (!hides) covered += text
    else if (!isInBlank) covered += BLANK
    isInBlank = hides
    at += folded.length
  }
  return covered
}

/** Whether a clue still has anything to read once its word is blanked. */
export const saysSomething = (coveredClue: string): boolean => /[\p{L}\p{N}]/u.test(coveredClue)
