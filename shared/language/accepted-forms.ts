// What an entry with brackets or slashes stands for. Rules 4 and 5 replay by this, so its answers never change.
import { editsBetween } from './edits'
import { withoutReadingMarks } from './reading-marks'

/** Bounds the work on an entry that is all brackets. */
const MOST_FORMS = 64

const BRACKET_OR_SLASH = /[([（/]/
/** It captures the space before the brackets, and what is in them. */
const BRACKETS = /( ?)[([（]([^()[\]（）]*)[)\]）]/
const SLASH_OUTSIDE_BRACKETS = /(?<= )\/(?![^([（]*[)\]）])|\/(?= )(?![^([（]*[)\]）])/
const WORDS_AT_SLASHES = /[\p{L}\p{M}'’-]+(?: ?\/ ?[\p{L}\p{M}'’-]+)+/u
const LEADING_DASH = /^[-–]/

const setOf = (words: string): Set<string> => new Set(words.split(' '))
const ARTICLES = setOf(
  'a an el la los las un una unos unas le les une il lo i gli uno o os as um uma der die das ein eine de het ο η το',
)
const UNITS = setOf('km m cm mm mi kg g mg l ml kcal h hr min s sec км м см кг г л ч мин с')
/** Endings that are added to the word, but for the -o that -a replaces. */
const ADDED_ENDINGS = setOf('a as e es s in innen ne le')
/** Endings that replace a part of the word, which only its grammar can tell. */
const OTHER_ENDINGS = setOf('trice rice euse se ve ive ère enne onne ette esse essa triz ora ая яя ое ые')

const lettersOf = (text: string): string[] =>
  withoutReadingMarks(text.toLowerCase()).match(/\p{L}\p{M}*/gu) ?? []
const wordCount = (text: string): number => text.split(' ').length
const partsOf = (text: string, mark: string | RegExp): string[] => text.split(mark).map((part) => part.trim())
const isCapitals = (text: string): boolean => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text)
const isEnding = (part: string): boolean =>
  LEADING_DASH.test(part) || ADDED_ENDINGS.has(part) || OTHER_ENDINGS.has(part)
const isMeasure = (parts: string[]): boolean => parts.some((part) => UNITS.has(part) && !isEnding(part))

const withEnding = (word: string, ending: string): string =>
  (/^as?$/.test(ending) ? word.replace(/os?$/, '') : word) + ending

/** Whether two words begin alike or differ by a letter or two, as `grey` and `gray` do. */
function areAlike(one: string, other: string): boolean {
  const [a, b] = [lettersOf(one), lettersOf(other)]
  const shorter = Math.min(a.length, b.length)
  if (shorter < 3) return false
  return (a[0] === b[0] && a[1] === b[1]) || editsBetween(a, b) <= (shorter > 3 ? 2 : 1)
}

/** The sides of a slash with a space beside it, unless one is only a piece, as in `el / la pianista`. */
function alternativesOf(entry: string): string[] {
  const parts = partsOf(entry, SLASH_OUTSIDE_BRACKETS)
  const [first = '', ...others] = parts
  const mostWords = Math.max(...parts.map(wordCount))
  const isWhole = (part: string): boolean =>
    lettersOf(part).length > (wordCount(part) < mostWords ? 3 : 0) &&
    (!isCapitals(part) || part === first || areAlike(first, part))
  const isLoneLetter = (part: string): boolean => /^[\p{Ll}\p{Lu}]$/u.test(part)
  const isChoice = parts.every(isWhole) && !others.some((part) => isEnding(part) || isLoneLetter(part))
  return isChoice && !isMeasure(parts) ? parts : [entry]
}

function withBracketsChosen(text: string): string[] {
  const found = BRACKETS.exec(text)
  if (!found) return [text]
  const [whole, space = '', inside = ''] = found
  const before = text.slice(0, found.index)
  const after = text.slice(found.index + whole.length)
  const parts = partsOf(inside, /[/,]/)
  const endsWord = !space && !/^\p{L}/u.test(after)
  const chosen = (isMeasure(parts) ? [inside] : parts).map((part) =>
    endsWord || LEADING_DASH.test(part)
      ? withEnding(before, part.replace(LEADING_DASH, ''))
      : before + space + part,
  )
  return [before + space, ...chosen].map((start) => start + after)
}

/** The words that `el/la`, `amigo/a` or `grey/gray` offers. Nothing for `km/h`, `AC/DC` or `input/output`. */
function wordsOffered(parts: string[], isBeforeWord: boolean): string[] | undefined {
  const [first = '', ...others] = parts
  if (isBeforeWord && parts.every((part) => ARTICLES.has(part.toLowerCase()))) return parts
  if (isMeasure(parts) || lettersOf(first).length < 3) return undefined
  if (!others.every(isEnding)) return others.every((part) => areAlike(first, part)) ? parts : undefined
  // In "metres/s" and "MIB/s" the letter is a second.
  if (isCapitals(first) || (first.endsWith('s') && others.includes('s'))) return undefined
  const added = others.map((part) => part.replace(LEADING_DASH, '')).filter((end) => ADDED_ENDINGS.has(end))
  return [first, ...added.map((ending) => withEnding(first, ending))]
}

function withWordsChosen(text: string): string[] {
  const found = WORDS_AT_SLASHES.exec(text)
  if (!found) return [text]
  const before = text.slice(0, found.index)
  const after = text.slice(found.index + found[0].length)
  const words = wordsOffered(partsOf(found[0], '/'), /^ \p{L}/u.test(after)) ?? [found[0]]
  const ends = withWordsChosen(after)
  return words.flatMap((word) => ends.map((end) => before + word + end)).slice(0, MOST_FORMS)
}

function withAllBracketsChosen(text: string): string[] {
  let forms = [text]
  while (forms.some((form) => BRACKETS.test(form)))
    forms = forms.flatMap(withBracketsChosen).slice(0, MOST_FORMS)
  return forms
}

/** The spellings of which a player needs one, the barest first. Most entries have only themselves. */
export function acceptedForms(entry: string): string[] {
  if (!BRACKET_OR_SLASH.test(entry)) return [entry]
  const forms = alternativesOf(entry)
    .flatMap(withAllBracketsChosen)
    .slice(0, MOST_FORMS)
    .flatMap(withWordsChosen)
    .map((form) => form.replace(/ +/g, ' ').trim())
    .filter((form) => /[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u.test(form))
  return forms.length > 0 ? [...new Set(forms)].slice(0, MOST_FORMS) : [entry]
}
