import type { Pack } from '../../shared/packs/pack'
import { scowlSizes, sourceWords } from './inputs'

const SPELLINGS = [
  'american',
  'british',
  'british_z',
  'australian',
  'canadian',
  'variant_1',
  'variant_2',
  'british_variant_1',
]

/** `upper` has the names of days, places and feasts. SCOWL counts app and maths among its abbreviations. */
const KINDS = ['words', 'upper', 'proper-names', 'abbreviations']

/** The guesses that Word accepts in English, as typed with a to z: SCOWL's, the pack's and those of a list. */
export function dictionary({ categories }: Pack): string[] {
  const own = categories.flatMap(({ entries }) => entries.flatMap(({ text }) => text.split(' ')))
  const ofScowl = KINDS.flatMap((kind) => [...scowlSizes(60, SPELLINGS, kind).keys()])
  const plain = [...ofScowl, ...own, ...sourceWords('en', 'guesses.txt')]
    .map((word) => word.toLowerCase().normalize('NFD').replace(/\p{M}/gu, ''))
    .filter((word) => /^[a-z]+$/.test(word))
  return [...new Set(plain)].sort()
}
