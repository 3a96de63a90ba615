// A word list as it is stored: its name, its language and each entry have a stamp of their own.
import * as z from 'zod/mini'
import { uniqueBy } from '../../shared/collections'
import { isSingleWord, type KnownEntry, type KnownList } from '../../shared/lists/list'
import { earlierSpellings, entryKey } from '../../shared/lists/reading'
import { countSchema, idSchema, languageTagSchema, textSchema, timeSchema } from '../../shared/records'
import { derivedStamp, earlierRevision, revisionSchema, stampSchema } from './clock'
import type { Contents } from './file-format'
import { fileSchema, parseFields } from './schema'

const namesSchema = z.array(textSchema)
const wordSchema = z.object({ text: textSchema, clue: z.optional(textSchema), was: z.optional(namesSchema) })

const versionSchema = z.extend(stampSchema, {
  id: idSchema,
  /** Entries are in this order, which leaves room between any two. */
  place: z.number(),
  /** The revision at which it got its place, if that is not `revision`. Moving a word is no edit of it. */
  placed: z.optional(revisionSchema),
})
export const removedEntrySchema = z.extend(stampSchema, { id: idSchema })
/** As in any version: 1 and 2 had only the word. */
export const listEntrySchema = z.extend(z.partial(versionSchema), wordSchema.shape)

const summarySchema = z.object({
  id: idSchema,
  name: textSchema,
  formerNames: z.optional(namesSchema),
  language: languageTagSchema,
  /** For readers of version 2. It decides nothing here. */
  updatedAt: timeSchema,
  /** The latest state of the list that version 1 or 2 saved, and the names that it had by then. */
  earlier: z.optional(z.object({ revision: revisionSchema, names: namesSchema })),
})

const stampsSchema = z.object({ name: stampSchema, language: stampSchema })
export const listHeadSchema = z.extend(summarySchema, { stamps: z.optional(stampsSchema) })
export const listRefSchema = z.extend(summarySchema, {
  file: fileSchema,
  entries: countSchema,
  words: countSchema,
})

export type ListRef = z.infer<typeof listRefSchema>
export type StoredEntry = z.infer<typeof versionSchema> & z.infer<typeof wordSchema>
export type RemovedEntry = z.infer<typeof removedEntrySchema>
export type StoredList = z.infer<typeof summarySchema> & {
  stamps: z.infer<typeof stampsSchema>
  entries: StoredEntry[]
  removed: RemovedEntry[]
}

/** A list in any version. */
export type ListAsRead = z.infer<typeof listHeadSchema> & {
  entries: z.infer<typeof listEntrySchema>[]
  removed?: RemovedEntry[]
}

/** An id that follows from the list and the word, so that computers which add or upgrade a word apart agree. */
export function newEntryId(
  list: Pick<StoredList, 'id' | 'language'>,
  text: string,
  taken: Set<string>,
): string {
  // Loading node:crypto takes milliseconds, which an import would add to every launch.
  const { hash } = process.getBuiltinModule('node:crypto')
  for (let attempt = 0; ; attempt++) {
    const id = hash('sha256', `${list.id} ${attempt} ${entryKey(text, list.language)}`).slice(0, 16)
    if (taken.has(id)) continue
    taken.add(id)
    return id
  }
}

function earlierStateOf({ name, formerNames = [], updatedAt }: z.infer<typeof summarySchema>) {
  return { revision: earlierRevision(updatedAt), names: [...formerNames, name] }
}

const hasVersion = (entry: ListAsRead['entries'][number]): entry is StoredEntry =>
  [entry.id, entry.place, entry.revision, entry.writer].every((field) => field !== undefined)

/** Gives what lacks them an id and a stamp. A corrected word's id follows from its first spelling. */
export function upgradedList(list: ListAsRead): StoredList {
  const { entries, removed = [], stamps, ...head } = list
  const earlier = stamps || entries.some(hasVersion) ? head.earlier : earlierStateOf(head)
  const stamp = derivedStamp(earlier?.revision ?? earlierRevision(head.updatedAt))
  const taken = new Set(entries.filter(hasVersion).map(({ id }) => id))
  return {
    ...head,
    ...(earlier && { earlier }),
    stamps: stamps ?? { name: stamp, language: stamp },
    entries: entries.map((entry, place) =>
      hasVersion(entry)
        ? storedEntry(entry, entry)
        : storedEntry(entry, { id: newEntryId(head, entry.was?.[0] ?? entry.text, taken), place, ...stamp }),
    ),
    removed,
  }
}

/** Always in this order of fields, so that equal entries are equal as text. */
export function storedEntry(
  { text, clue, was }: z.infer<typeof wordSchema>,
  { id, place, placed, revision, writer }: z.infer<typeof versionSchema>,
): StoredEntry {
  const ownPlace = placed !== undefined && placed !== revision && { placed }
  return { revision, writer, id, place, ...ownPlace, text, ...(clue && { clue }), ...(was && { was }) }
}

/** `known` stands in for whatever the file's own head has lost. */
export function listIn(file: string, { head, lines }: Contents, known?: ListRef): StoredList {
  const nameless = { id: file.slice(0, 36), name: '?', language: 'und', updatedAt: new Date(0).toISOString() }
  const [words, others] = [lines.filter((line) => 'text' in line), lines.filter((line) => !('text' in line))]
  return upgradedList({
    ...(parseFields(listHeadSchema, head, known ?? nameless) ?? nameless),
    entries: uniqueBy(
      words.flatMap((line) => parseFields(listEntrySchema, line) ?? []),
      ({ id, text }) => id ?? text,
    ),
    removed: others.flatMap((line) => removedEntrySchema.safeParse(line).data ?? []),
  })
}

/** The list as it is played. Edits on two computers can arrive at one word, which is then there once. */
export function knownList({ id, name, formerNames, language, entries }: StoredList): KnownList {
  const byKey = new Map<string, KnownEntry>()
  for (const { id, text, clue, was } of entries) {
    const key = entryKey(text, language)
    const twin = byKey.get(key)
    if (twin) Object.assign(twin, earlierSpellings([...(twin.was ?? []), ...(was ?? [])]))
    else byKey.set(key, { id, text, ...(clue && { clue }), ...(was && { was }) })
  }
  return { id, name, ...(formerNames && { formerNames }), language, entries: [...byKey.values()] }
}

export function listRef(file: string, list: StoredList): ListRef {
  const { entries } = knownList(list)
  const words = entries.filter(({ text }) => isSingleWord(text)).length
  return { ...summarySchema.parse(list), file, entries: entries.length, words }
}
