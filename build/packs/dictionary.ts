import type { Pack } from '../../shared/packs/pack'
import { scowlSizes } from './inputs'

const SPELLINGS = ['american', 'british', 'british_z', 'variant_1', 'british_variant_1']

/** The guesses that Word accepts in English: SCOWL's words and the pack's own, such as `monday`, as typed with a to z. */
export function dictionary({ categories }: Pack): string[] {
  const own = categories.flatMap(({ entries }) =>
    entries.flatMap(({ text }) => text.toLowerCase().split(' ')),
  )
  const plain = [...scowlSizes(60, SPELLINGS).keys(), ...own]
    .map((word) => word.normalize('NFD').replace(/\p{M}/gu, ''))
    .filter((word) => /^[a-z]+$/.test(word))
  return [...new Set(plain)].sort()
}
