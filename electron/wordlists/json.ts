import * as z from 'zod/mini'
import { LIST_LIMITS } from '../../shared/lists/reading'
import { EXPORT_FORMAT as HISTORY_FORMAT } from '../transfer/format'
import { type Draft, languageTag, MAX_CANDIDATES } from './draft'
import { type Doubts, excerpt, Unreadable, tooManyEntries } from './remarks'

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

const MAX_VALUES = 2_000_000

/** Parsing takes some fifty bytes of memory for each bracket, so they are counted first. */
function refuseSprawl(json: string): void {
  let depth = 0
  let values = 0
  let isInString = false
  for (let at = 0; at < json.length; at++) {
    const character = json[at]
    if (character === '"') isInString = !isInString
    else if (isInString) at += Number(character === '\\')
    else if (character === ']' || character === '}') depth--
    else if (character === '[' || character === '{' || character === ',') {
      if (character !== ',' && ++depth > LIST_LIMITS.nesting)
        throw new Unreadable('tooDeep', { limit: LIST_LIMITS.nesting })
      if (++values > MAX_VALUES) throw tooManyEntries()
    }
  }
}

/** Our own export, or undefined for text that only begins like JSON, such as "[to] run". */
export function readJson(text: string, doubts: Doubts): Draft | undefined {
  const start = text.trimStart()
  if (!/^(\{\s*["}]|\[\s*["{[\]])/.test(start)) return undefined
  refuseSprawl(start)
  let data: unknown
  try {
    data = JSON.parse(start)
  } catch {
    if (start.startsWith('[')) return undefined
    throw new Unreadable('damagedFile', { format: 'JSON' })
  }

  const envelope = envelopeSchema.safeParse(data).data
  if (envelope?.format === HISTORY_FORMAT) throw new Unreadable('historyExport')
  if (envelope?.format !== EXPORT_FORMAT) throw new Unreadable('notWordList')
  if (typeof envelope.version === 'number' && envelope.version > EXPORT_VERSION)
    throw new Unreadable('newerVersion')
  const list = listSchema.safeParse(data).data
  if (!list) throw new Unreadable('damagedFile', { format: 'JSON' })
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
