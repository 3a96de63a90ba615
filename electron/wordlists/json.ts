import * as z from 'zod/mini'
import { languageTag } from '../../shared/language/language-tag'
import { earlierSpellings, LIST_LIMITS, type ReadOptions } from '../../shared/lists/reading'
import { idSchema } from '../../shared/records'
import { EXPORT_FORMAT as HISTORY_FORMAT } from '../exchange/files/format'
import type { Draft } from './draft'
import { type Doubts, excerpt, tooManyEntries, Unreadable } from './remarks'
import { MAX_ROWS, type Row, Rows, SAMPLE } from './rows'
import { readTable } from './table'
import { EXPORT_FORMAT, EXPORT_VERSION } from './write'

const listSchema = z.object({
  version: z.literal(EXPORT_VERSION),
  id: z.catch(z.optional(idSchema), undefined),
  name: z.nullish(z.string()),
  language: z.nullish(z.string()),
  entries: z.array(z.unknown()),
})
const entrySchema = z.object({ text: z.string(), clue: z.nullish(z.string()), was: z.optional(z.unknown()) })
const MAX_VALUES = 2_000_000
const LIST_KEY = /^(words?|word_?list|entries|items|cards|terms|vocab|vocabulary|data|lists?|weeks)$/i

/** Parsing takes some fifty bytes of memory for each bracket, so they are counted first. */
function refuseSprawl(json: string): void {
  let [depth, values] = [0, 0]
  for (const [token] of json.matchAll(/"[^"\\]*(?:\\[^][^"\\]*)*"?|[[\]{},]/g)) {
    depth += Number('[{'.includes(token)) - Number(']}'.includes(token))
    if (depth > LIST_LIMITS.nesting) throw new Unreadable('tooDeep', { limit: LIST_LIMITS.nesting })
    if ('[{,'.includes(token) && ++values > MAX_VALUES) throw tooManyEntries()
  }
}

type Fields = Record<string, unknown>
const isRecord = (value: unknown): value is Fields => value instanceof Object && !Array.isArray(value)
const listKey = (value: unknown): string | undefined =>
  Object.entries(value ?? {}).find(([key, part]) => LIST_KEY.test(key) && part instanceof Object)?.[0]

/** Arrays hold entries, and the keys above them are headings. An entry's line is its place in the file. */
function rowsOf(data: unknown): Row[] {
  const rows = new Rows()
  let line = 1
  function add(role: Row['role'], values: unknown[]): void {
    const cells = values.map((value) => ([value].flat().some(isRecord) ? '' : [value].flat().join(', ')))
    rows.add({ line: role === 'heading' || role === 'names' ? line : line++, cells, role })
  }
  function walk(value: unknown, key?: string): void {
    if (typeof value === 'string') return add('entry', key ? [key, value] : [value])
    // {"newt": {"definition": "wet"}}
    if (key && isRecord(value) && typeof value.definition === 'string') return walk(value.definition, key)
    const title = isRecord(value) && listKey(value) && (value.title ?? value.name ?? value.week)
    if (value instanceof Object && (title || key)) add('heading', [title || key])
    if (isRecord(value)) {
      const inner = listKey(value)
      if (inner) walk(value[inner])
      else for (const [name, part] of Object.entries(value)) walk(part, name)
    } else if (!Array.isArray(value)) return
    else if (value.every((item) => isRecord(item) && !listKey(item))) {
      const keys = [...new Set(value.slice(0, SAMPLE).flatMap(Object.keys))].slice(0, 30)
      if (value.length > MAX_ROWS) throw tooManyEntries()
      add('names', keys)
      for (const cells of value.map((item) => keys.map((name) => item[name]))) add('entry', cells)
    } else for (const item of value) void (Array.isArray(item) ? add(undefined, item) : walk(item))
  }
  walk(data)
  return rows.list
}

function readExport(data: Fields, doubts: Doubts): Draft {
  if (typeof data.version === 'number' && data.version > EXPORT_VERSION) throw new Unreadable('newerVersion')
  const list = listSchema.safeParse(data).data
  if (!list) throw new Unreadable('damagedFile', { format: 'JSON' })
  if (list.entries.length > MAX_ROWS) throw tooManyEntries()
  const language = languageTag(list.language ?? '')
  if (list.language && !language) doubts.add('wrongLanguage', { language: excerpt(list.language) })
  const candidates = list.entries.map((item, index) => {
    const { text = '', clue, was } = entrySchema.safeParse(isRecord(item) ? item : { text: item }).data ?? {}
    return { line: index + 1, text, clue: clue ?? '', ...earlierSpellings(was) }
  })
  return { format: 'guesswork', id: list.id, name: list.name ?? undefined, language, candidates }
}

/** Undefined for text that only begins like JSON, such as "[to] run". */
export function readJson(source: string, given: ReadOptions, doubts: Doubts): Draft | undefined {
  const text = source.trim().replace(/^(?:(?:```|\/\/).*\n\s*){1,9}|```$/g, '')
  if (!/^(\{\s*["}]|\[\s*(["'{\]]|\[(?!\p{L})))/u.test(text)) return undefined
  refuseSprawl(text)
  let data: Fields
  try {
    data = JSON.parse(text)
  } catch {
    throw new Unreadable('damagedFile', { format: 'JSON' })
  }
  if (data.format === HISTORY_FORMAT) throw new Unreadable('historyExport')
  if (data.format === EXPORT_FORMAT) return readExport(data, doubts)
  const rows = rowsOf(data)
  if (isRecord(data) && rows.every(({ role }) => role === 'heading')) throw new Unreadable('notWordList')
  return { ...readTable(rows, given, doubts), format: 'json' }
}
