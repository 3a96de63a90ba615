// Which player a name from another computer most likely means.
import { isWithinOneEdit } from '../language/edits'
import { searchable } from '../language/text'
import { unnumbered, type Names } from './names'

const wordsOf = (text: string): string[] => searchable(text).match(/\p{L}+|\p{N}+/gu) ?? []
const plain = (text: string): string => wordsOf(text).join('') || searchable(text)

/** Made once for each name, since every stranger is compared with every player. */
export function traitsOf({ userName, firstName, lastName }: Names) {
  const stem = unnumbered(userName)
  return {
    userName: plain(userName),
    stem: plain(stem),
    words: wordsOf(stem),
    digits: stem.replace(/\P{N}/gu, ''),
    first: plain(firstName),
    last: plain(lastName),
  }
}

type Traits = ReturnType<typeof traitsOf>

/** Names that begin differently, such as Jill and Bill, are no slip. */
const isOneSlipApart = (a: string, b: string): boolean => a[0] === b[0] && isWithinOneEdit(a, b)

const isShortFor = (short: string, long: string): boolean => short.length >= 3 && long.startsWith(short)

/** "Sam" and "Sam O." for "Sam Okafor". */
const abbreviates = ({ words: [first, ...rest] }: Traits, full: Traits): boolean =>
  first !== undefined &&
  [full.words, [full.first, full.last]].some(
    ([given, ...others]) => given === first && rest.every((word, at) => others[at]?.startsWith(word)),
  )

const differ = (a: string, b: string): boolean => Boolean(a && b) && !a.startsWith(b) && !b.startsWith(a)

/** From here up, two players have the same name, and not only a similar one. */
export const SAME_NAME = 4

function likeness(a: Traits, b: Traits): number {
  if (differ(a.last, b.last) || differ(a.first, b.first)) return 0
  if (a.first && a.last && a.first === b.first && a.last === b.last) return a.stem === b.stem ? 7 : 6
  if (a.userName === b.userName) return 5
  if (a.stem === b.stem || a.stem === b.first + b.last || b.stem === a.first + a.last) return SAME_NAME
  if (a.digits !== b.digits) return 0
  if (abbreviates(a, b) || abbreviates(b, a)) return 3
  if (isShortFor(a.stem, b.stem) || isShortFor(b.stem, a.stem)) return 2
  return Number(Math.min(a.stem.length, b.stem.length) >= 4 && isOneSlipApart(a.stem, b.stem))
}

/** The one candidate who fits best. Where two fit equally, nobody is likely. */
export function likeliest<T extends { traits: Traits }>(wanted: Traits, candidates: readonly T[], least = 1) {
  let best: T[] = []
  for (const candidate of candidates) {
    const score = likeness(wanted, candidate.traits)
    if (score > least) [best, least] = [[candidate], score]
    else if (score === least) best.push(candidate)
  }
  return best.length === 1 ? best[0] : undefined
}
