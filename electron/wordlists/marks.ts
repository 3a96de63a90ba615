// What stands around a word and is no part of it.
import { isShort, share, wordCount } from './cells'
import type { Candidate } from './draft'
import { type Doubts, excerpt } from './remarks'
import { SAMPLE } from './rows'

const BULLET = /^(?:[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐☑★\uf0a7\uf0b7]\s*|[-*+–—]\s+(?:\[[ xX]\]\s+)?)/
const NUMBER =
  /^(?:\(?\d{1,6}(?:\.?\)|[.、](?!\d))\s*|\d{1,6}\s?[-–:]\s+|#\d{1,6}\s+|\(?\p{Ll}\)\s+|[A-Z]\)\s+)/u
// These also begin real entries ("101 Dalmatians", "E. coli", "-ing"), so the whole list must agree.
const BARE_NUMBER = /^(\d{1,6})[\s-]+(?=\D)/
const LETTER = /^([a-z])\.\s+/i
const TIGHT_BULLET = /^[-*](?=\p{L}[^*]*$)/u

export const withoutMarker = (text: string) => text.trimStart().replace(BULLET, '').replace(NUMBER, '')

/** A function that takes this list's numbers or bullets off an entry. */
export function markerRemover(all: string[]): (text: string) => string {
  const texts = all.map((text) => text.trim()).filter(Boolean)
  const countsUp = (pattern: RegExp, radix: number): boolean => {
    const values = texts.slice(0, SAMPLE).map((text) => parseInt(pattern.exec(text)?.[1] ?? '', radix))
    return share([...values.keys()].slice(1), (at) => values[at] === Number(values[at - 1]) + 1) > 0.6
  }
  const numbered = texts.filter((text) => NUMBER.test(text)).length
  const patterns = [BULLET]
  // One among many is part of its entry: "1. FC Köln".
  if (numbered > 1 || numbered * 2 >= texts.length) patterns.push(NUMBER)
  else if (countsUp(BARE_NUMBER, 10)) patterns.push(BARE_NUMBER)
  else if (countsUp(LETTER, 36)) patterns.push(LETTER)
  else if (texts.every((text) => TIGHT_BULLET.test(text))) patterns.push(TIGHT_BULLET)
  // A bare "12." keeps its marker, so that the skipped line can be recognised.
  return (text) => patterns.reduce((rest, pattern) => rest.replace(pattern, ''), text.trim()) || text
}

const SHORT_CLASS = '(?:n|v|vt|vi|adj|adv|prep|pron|conj)'
const CLASS = `(?:${SHORT_CLASS}|vb|interj|det|phr|pl|sg|n?[mf]|masc|fem|(?:pro)?noun|(?:ad)?verb|adjective)\\.?`
const CLASSES = `${CLASS}(?:[ ,/&]{1,3}${CLASS}){0,3}`
export const WORD_CLASS = new RegExp(`[([{]${CLASSES}[)\\]}]|(?<=\\S )${SHORT_CLASS}\\.,?(?!\\S)`, 'gu')
export const ONLY_CLASS = new RegExp(`^\\s*\\(?${CLASSES}\\)?\\s*$`, 'i')
const EMPHASIS = /(\*{2,3}|(?<![\p{L}*])[*`])(?=[^\s*])([^*`\n]{1,400})(?<=\S)\1/gu
// A teacher's sign for a hard word, and a dictionary's pronunciation.
const SIGN =
  /(?<=[\p{L}\p{M}).!?]) ?(?:[•*†‡★☆⭐✓✔^]+|\(\*+\)|[,;]|\s[+#]|\s\/[^/]+\/|\s\[.*\])$|^\*+(?=\p{L})/gu
const OPTIONAL = /^(.*\p{L}|)(?:\((\p{Ll}{1,5})-?\)(?!(?<=^\S+) )| ?\(([-–]\p{L}[-–, \p{L}]*|e?s|ly)\))(.*)/u
const REMARK = /^(?:\((\p{L}+)\) )?([^()]+?)(?: ?\(([^()]+)\))?$/u

/** "sudden(ly)", "equip (-ped, -ment)", "child/children" and "amigo/a" each stand for several words. */
function formsOf(text: string): string[] {
  const [, stem, part, endings = part, rest] = OPTIONAL.exec(text) ?? []
  if (endings) return ['', ...endings.split(',')].map((one) => stem + one.replace(/^[ –-]+/, '') + rest)
  const [first = '', ...others] = text.split('/').map((one) => one.trim())
  const inflect = (ending: string): string => (ending[0] === 'a' ? first.replace(/os?$/, '') : first) + ending
  const formOf = (one: string) => one.replace(/^-?(as?|e|s)$|^-(.+)/, (_, a, b) => inflect(a ?? b))
  const forms = [first, ...others.map(formOf)]
  const isWord = (form: string): boolean => /^[\p{L}\p{M}' -]{2,}$/u.test(form) && !/^\p{Lu}+$/u.test(form)
  const isAlike = (form: string): boolean => text.includes(' / ') || wordCount(form) === wordCount(first)
  return isShort(first) && forms.every(isWord) && forms.every(isAlike) ? forms : [text]
}

/** Takes the marks off each word, gives a word for each form, and says so. A remark in brackets is a clue. */
export function withoutMarks(candidates: Candidate[], doubts: Doubts): Candidate[] {
  const off = (mark: string): string => doubts.takeOff(mark)
  const unstress = (text = ''): string => text.replace(EMPHASIS, (_, mark, inner) => off(mark) + inner)
  // In "Blume(n)" the letter is an ending, unless the list gives word classes.
  const hasClasses = candidates.some(({ text }) => /\((v|adj|adv)\)/.test(text))
  const offClass = (mark: string, at: number, text: string): string =>
    mark === '(n)' && text[at - 1] !== ' ' && !hasClasses ? mark : off(mark)
  return candidates.flatMap((candidate) => {
    const written = candidate.text.trim()
    if (!/[^\p{L}\p{M} ]/u.test(written) && !/[*`]/.test(candidate.clue ?? '')) return candidate
    let [text, clue] = [unstress(written), unstress(candidate.clue)]
    if (candidate.aside || text.length > 400) return { ...candidate, text, clue }
    text = text.replace(SIGN, off).replace(WORD_CLASS, offClass).trim().replace(SIGN, off) || text
    const [, before, word = '', after] = (!OPTIONAL.test(text) && REMARK.exec(text)) || []
    const isWord = word && wordCount(word) < 4
    if (isWord && (before || (after && clue.trim()))) off(`(${before ?? after})`)
    if (isWord) [text, clue] = [word, clue.trim() || (after ?? '')]
    const forms = formsOf(text)
    if (forms[1]) doubts.add('severalForms', { written: excerpt(text), forms: excerpt(forms.join(', ')) })
    return forms.map((form) => ({ ...candidate, text: form, clue, ...(form !== written && { written }) }))
  })
}
