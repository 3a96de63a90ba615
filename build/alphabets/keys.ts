import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { alphabetOf, MAX_KEYS } from '../../shared/language/alphabet'
import { BUILT_IN, isBuiltIn } from '../../shared/language/languages'
import { isLetter } from '../../shared/language/text'
import { ROOT } from '../packs/inputs'
import { ACCENTS, ALSO_WRITTEN, NOT_LETTERS, OWN_LETTERS, WHOLE_KEYS } from './languages'

export const cldrText = (path: string): string =>
  readFileSync(join(ROOT, 'node_modules/cldr-misc-full', path), 'utf8')

interface Characters {
  main: Record<string, { characters: { index?: string; exemplarCharacters: string } }>
}

/** The letters of an exemplar set in lower case. Those only seen in a digraph, such as {ch}, count too. */
function lettersOf(set: string, tag: string): string[] {
  const text = set
    .replace(/\\u\w{4}/g, '')
    .toLocaleLowerCase(tag)
    .normalize('NFC')
  const singles = text.replace(/\{.*?\}/g, '')
  const withDigraphs = text.replace(/\{.*?\}/g, (digraph) =>
    Array.from(digraph)
      .filter((letter) => !singles.includes(letter))
      .join(''),
  )
  return [...new Set(withDigraphs)].filter((letter) => isLetter(letter) && !NOT_LETTERS.includes(letter))
}

/** A language's keys, and the other letters of its words, which those keys reveal. */
export function writingOf(tag: string): [keys: string, folded: string] {
  const { main } = JSON.parse(cldrText(`main/${tag}/characters.json`)) as Characters
  const { index = '', exemplarCharacters = '' } = main[tag]?.characters ?? {}
  const written = [...lettersOf(exemplarCharacters, tag), ...(ALSO_WRITTEN[tag] ?? '')]
  const whole = isBuiltIn(tag) ? BUILT_IN[tag].letters : WHOLE_KEYS[tag]
  const keys = whole ? [...whole] : lettersOf(index, tag).filter((key) => !ACCENTS[tag]?.includes(key))
  const isRevealed = (letter: string, letters: string[]): boolean =>
    alphabetOf({ language: tag, letters: [...letters] }, 2).keysFor(letter).length > 0

  for (const [place, letter] of whole ? [] : written.entries()) {
    const isPlain = letter.normalize('NFD') === letter
    // Arabic ة and ى have look-alikes among the keys, but where a language writes both they differ.
    const isOwn = (isPlain && /\p{sc=Arab}/u.test(letter)) || OWN_LETTERS[tag]?.includes(letter)
    const others = isPlain ? keys : written.filter((one) => one !== letter)
    if (keys.includes(letter) || (!isOwn && isRevealed(letter, others))) continue
    // The main set is in the alphabet's order, so a letter goes after the last key that it follows there.
    const before = written.slice(0, place).findLast((one) => keys.includes(one)) ?? ''
    keys.splice(keys.indexOf(before) + 1, 0, letter)
  }
  if (keys.length > MAX_KEYS) throw new Error(`${tag} needs ${keys.length} keys`)
  // Thousands of syllables and ideographs would say no more than their script does.
  const folded = written.filter(
    (letter) => !keys.includes(letter) && !/[\p{sc=Hang}\p{sc=Hani}]/u.test(letter),
  )
  const lost = folded.find((letter) => !isRevealed(letter, keys))
  if (lost) throw new Error(`No key of ${tag} reveals ${lost}`)
  return [keys.join(''), folded.join('')]
}
