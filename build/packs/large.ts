import { LARGE_LIST } from '../../shared/packs/categories'
import type { Pack } from '../../shared/packs/pack'
import { graded } from './difficulty'
import { englishRarity } from './english'
import { packageJson, packageText, scowlSizes, sourceWords } from './inputs'

const ENDINGS: [ending: RegExp, base: string][] = [
  [/(?<!s)s$/, ''],
  [/(?<=[sxzho])es$/, ''],
  [/i(es|ed|er|est)$/, 'y'],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
  [/men$/, 'man'],
  [/ying$/, 'ie'],
  [/(ed|ing|est)$/, ''],
  [/(ed|ing|est)$/, 'e'],
  [/(.)\1(ed|ing|est)$/, '$1'],
]

/** What a word may be an inflection of. */
const bases = (word: string): string[] =>
  ENDINGS.filter(([ending]) => ending.test(word))
    .map(([ending, base]) => word.replace(ending, base))
    .filter((base) => base.length >= 3 || ['be', 'do', 'go'].includes(base))

const listed = (file: string): string[] => sourceWords('large', file)

function blocker(): (word: string) => boolean {
  // cuss rates each word from 0 to 2; those rated 0, such as "banana" and "adult", are seldom profane.
  const cuss = packageText('cuss/index.js').match(/(?<=^ {2})[a-z]+(?=: [12],?$)/gm) ?? []
  const published = new Set([...packageJson<string[]>('naughty-words/en.json'), ...cuss])
  const own = new RegExp(`^(${listed('blocked.txt').join('|').replaceAll('*', '.*')})$`)
  return (word) => published.has(word) || own.test(word)
}

/** Its easy words are those of the English pack, so that the level means the same in both. */
export function largeCategories(easy: Set<string>): Pack['categories'] {
  const sizes = scowlSizes(35)
  const isBlocked = blocker()
  const rarityOf = englishRarity()
  const isInflection = (word: string): boolean =>
    bases(word).some((base) => sizes.has(base)) ||
    // Only its superlative tells a comparative (taller) from a noun (teacher).
    (word.endsWith('er') && sizes.has(word.replace(/er$/, 'est')))
  const uninflected = new Set(listed('uninflected.txt'))
  const odd = new Set(listed('odd.txt'))
  const drafts = [...sizes.keys()]
    .filter((word) => /^[a-z]{4,}$/.test(word))
    .filter((word) => (uninflected.has(word) || !isInflection(word)) && !odd.has(word) && !isBlocked(word))
    .sort()
    .map((text) => ({ category: LARGE_LIST, text, rarity: rarityOf(text), easy: easy.has(text) }) as const)
  return graded(drafts, 'words', 'en')
}
