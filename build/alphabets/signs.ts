// Makes the table of each language's vowel signs and other marks that are spelled, from Unicode CLDR.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { WRITINGS } from '../../shared/language/named-languages'
import { scriptOf } from '../../shared/language/scripts'
import { ROOT } from '../packs/inputs'
import { cldrText } from './keys'

interface Characters {
  main: Record<string, { characters: { exemplarCharacters: string } }>
}

/** Their marks come joined to a letter, or are aids to reading. */
const WITHOUT_SIGNS = ['Latn', 'Cyrl', 'Grek', 'Hebr', 'Arab', 'Hira', 'Hang']

const samples = JSON.parse(
  readFileSync(join(ROOT, 'electron/packs/data/vocabulary/others.json'), 'utf8'),
) as Partial<Record<string, string[]>>

/** Everyday words fill the gaps in CLDR's set, which has no vowel signs for Malayalam. */
function signsOf(tag: string): string {
  const { main } = JSON.parse(cldrText(`main/${tag}/characters.json`)) as Characters
  const exemplars = (main[tag]?.characters.exemplarCharacters ?? '').replace(
    /\\u(\w{4})/g,
    (_escape, code: string) => String.fromCharCode(parseInt(code, 16)),
  )
  const written = exemplars + (samples[tag] ?? []).join('')
  return [...new Set(written.match(/\p{M}/gu))].sort().join('')
}

const rows = WRITINGS.filter(({ keys }) => !WITHOUT_SIGNS.includes(scriptOf(keys[0] ?? '') ?? ''))
  .map(({ tag }) => [tag, signsOf(tag)])
  .filter(([, signs]) => signs)
writeFileSync(
  join(ROOT, 'shared/language/data/signs.json'),
  `${JSON.stringify(Object.fromEntries(rows), null, 2)}\n`,
)
