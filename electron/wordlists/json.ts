import * as z from 'zod/mini'
import { EXPORT_FORMAT as HISTORY_FORMAT } from '../transfer/format'
import { type Draft, languageTag, MAX_CANDIDATES } from './draft'
import { type Doubts, excerpt, Refusal, tooManyEntries } from './remarks'

export const EXPORT_FORMAT = 'guesswork-wordlist'
export const EXPORT_VERSION = 1

const envelopeSchema = z.object({ format: z.string(), version: z.optional(z.unknown()) })
const listSchema = z.object({
  version: z.literal(EXPORT_VERSION),
  name: z.nullish(z.string()),
  language: z.nullish(z.string()),
  entries: z.array(z.unknown()),
})
const entrySchema = z.union([z.string(), z.object({ text: z.string(), clue: z.nullish(z.string()) })])

/** Our own export, or undefined for text that only begins like JSON, such as "[to] run". */
export function readJson(text: string, doubts: Doubts): Draft | undefined {
  const start = text.trimStart()
  if (!/^(\{\s*["}]|\[\s*["{[\]])/.test(start)) return undefined
  let data: unknown
  try {
    data = JSON.parse(start)
  } catch {
    if (start.startsWith('[')) return undefined
    throw new Refusal('damagedFile', { format: 'JSON' })
  }

  const envelope = envelopeSchema.safeParse(data).data
  if (envelope?.format === HISTORY_FORMAT) throw new Refusal('historyExport')
  if (envelope?.format !== EXPORT_FORMAT) throw new Refusal('notWordList')
  if (typeof envelope.version === 'number' && envelope.version > EXPORT_VERSION)
    throw new Refusal('newerVersion')
  const list = listSchema.safeParse(data).data
  if (!list) throw new Refusal('damagedFile', { format: 'JSON' })
  if (list.entries.length > MAX_CANDIDATES) throw tooManyEntries()

  const language = languageTag(list.language ?? '')
  if (list.language && !language) doubts.add('wrongLanguage', { language: excerpt(list.language) })
  return {
    format: 'guesswork',
    name: list.name ?? undefined,
    language,
    // JSON has no lines to speak of, so an entry goes by its place in the list.
    candidates: list.entries.map((item, index) => {
      const entry = entrySchema.safeParse(item).data ?? ''
      const line = index + 1
      return typeof entry === 'string'
        ? { line, text: entry }
        : { line, text: entry.text, clue: entry.clue ?? '' }
    }),
    options: {},
    columns: [],
    sheets: [],
  }
}
