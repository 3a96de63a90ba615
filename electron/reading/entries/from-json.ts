import * as z from 'zod/mini'
import { isRecord } from '../../../shared/collections'
import { FORMATS } from '../../../shared/exchange/file-kind'
import { languageTag } from '../../../shared/language/language-tag'
import { earlierSpellings, LIST_EXPORT, type ReadOptions } from '../../../shared/lists/reading'
import { idSchema } from '../../../shared/records'
import { jsonRows, type Fields } from '../rows/json'
import { damaged, tooManyEntries, unreadable } from '../rows/refusals'
import { excerpt, type Doubts } from '../rows/remarks'
import { MAX_ROWS } from '../rows/rows'
import type { Candidate, Draft } from './draft'
import { readTable } from './table'

const exportSchema = z.object({
  version: z.literal(LIST_EXPORT.version),
  // A list whose id is broken is read as a new one.
  id: z.catch(z.optional(idSchema), undefined),
  name: z.nullish(z.string()),
  language: z.nullish(z.string()),
  entries: z.array(z.unknown()),
})
const entrySchema = z.object({ text: z.string(), clue: z.nullish(z.string()), was: z.optional(z.unknown()) })

/** A broken entry gets no text, and so is listed as skipped. */
function candidateOf(item: unknown, index: number): Candidate {
  const line = index + 1
  const entry = entrySchema.safeParse(isRecord(item) ? item : { text: item }).data
  if (!entry) return { line, text: '' }
  return { line, text: entry.text, clue: entry.clue ?? '', ...earlierSpellings(entry.was) }
}

/** The app's own export needs no guessing. */
function draftFromExport(data: Fields, doubts: Doubts): Draft {
  if (typeof data.version === 'number' && data.version > LIST_EXPORT.version) throw unreadable('newerVersion')
  const list = exportSchema.safeParse(data).data
  if (!list) throw damaged('JSON')
  if (list.entries.length > MAX_ROWS) throw tooManyEntries()
  const language = languageTag(list.language ?? '')
  if (list.language && !language) doubts.add('wrongLanguage', { language: excerpt(list.language) })
  return {
    format: 'guesswork',
    id: list.id,
    name: list.name ?? undefined,
    language,
    candidates: list.entries.map(candidateOf),
  }
}

export function draftFromJson(data: Fields | unknown[], given: ReadOptions, doubts: Doubts): Draft {
  if (isRecord(data) && data.format === FORMATS.history) throw unreadable('historyExport')
  if (isRecord(data) && data.format === LIST_EXPORT.format) return draftFromExport(data, doubts)
  const rows = jsonRows(data)
  if (isRecord(data) && rows.every(({ role }) => role === 'heading')) throw unreadable('notWordList')
  return { ...readTable(rows, given, doubts), format: 'json' }
}
