// The schemas that the calls in ../api.ts are made of.
import * as z from 'zod/mini'
import { MATCH_LENGTHS } from '../choices'
import { GAMES } from '../games'
import { LANGUAGES } from '../language/languages'
import { LIST_LIMITS } from '../lists/reading'
import { TASK_KINDS } from '../marks/pages'
import { preferencesSchema } from '../preferences'
import { gameSchema, idSchema, languageTagSchema, matchSchema, typedTextSchema } from '../records'
import { daySchema, taskSchema } from '../tasks/task'

export const text = typedTextSchema
export const language = z.enum(LANGUAGES)

export const timeZone = text.check(
  z.refine((name) => {
    try {
      return Boolean(new Intl.DateTimeFormat('en', { timeZone: name }))
    } catch {
      return false
    }
  }),
)

export const names = z.object({
  userName: text,
  firstName: z._default(text, ''),
  lastName: z._default(text, ''),
})

/** Spreading `{ theme: undefined }` over the stored values would erase one. */
export const changesTo = <Shape extends z.core.$ZodShape>(schema: z.ZodMiniObject<Shape>) =>
  z.partial(schema).check(z.refine((changes) => Object.values(changes).every((value) => value !== undefined)))

export const namedFile = z.object({
  name: text,
  bytes: z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array),
})

/** What is left out is the player's own choice. */
export const secret = z.object({
  secret: text,
  clue: z.optional(text),
  language: z.optional(language),
  missesAllowed: z.optional(z.number()),
})
export type SecretRequest = z.infer<typeof secret>

/** Without `day` it is today's. */
const daily = z.object({
  kind: z.literal('daily'),
  timeZone,
  level: z.optional(z.literal('hard')),
  day: z.optional(z.iso.date()),
})
export type DailyRequest = z.infer<typeof daily>

/** One for each entry of `SOURCES`, in electron/puzzles/sources.ts. */
export const request = z.discriminatedUnion('kind', [
  /** `choice` changes the player's preferences, unless they choose to keep their open round. */
  z.object({ kind: z.literal('deal'), choice: z.optional(changesTo(preferencesSchema)) }),
  z.extend(secret, { kind: z.literal('secret') }),
  daily,
  /** The word of a gap in the album. */
  z.object({ kind: z.literal('picture'), picture: idSchema, language }),
  z.object({ kind: z.literal('challenge'), code: text }),
  /** These two bring their own game. */
  z.object({ kind: z.literal('task'), id: idSchema }),
  z.object({ kind: z.literal('revision') }),
])
export type RoundRequest = z.infer<typeof request>

export const matchSetup = z.extend(z.pick(matchSchema, { sides: true, mode: true, words: true }), {
  length: z.enum(MATCH_LENGTHS),
})
export type MatchSetup = z.infer<typeof matchSetup>

export const listSource = z.union([z.string(), z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array)])
const entry = z.object({
  text,
  clue: z.optional(text),
  was: z.optional(z.array(text)),
  /** The word of the saved list that this one is a correction of, and whose results it takes over. */
  corrects: z.optional(text),
})

const listContents = z.object({
  name: text,
  language: languageTagSchema,
  entries: z.array(entry).check(z.maxLength(LIST_LIMITS.entries)),
})

export const draft = z.extend(listContents, {
  id: z.optional(idSchema),
  /** The id comes from a file, and need not be known here. */
  isImported: z.optional(z.boolean()),
  /** The list as it was when the editing began. What has arrived since is then kept. */
  base: z.optional(listContents),
})
export type ListDraft = z.infer<typeof draft>

export const gameWithDecks = gameSchema.check(z.refine((name) => GAMES[name].hasDecks))

export const group = z.object({ id: z.optional(idSchema), name: text, playerIds: z.array(idSchema) })
export type GroupDraft = z.infer<typeof group>

/** Without `from` it begins today. */
export const task = z.extend(z.partial(taskSchema, { id: true, from: true }), { game: gameWithDecks })
export type TaskDraft = z.infer<typeof task>

export const period = z.object({ from: z.optional(daySchema) })

/** Without a group it is of everyone, and without a kind of the tests, if there are any. */
export const term = z.extend(period, { groupId: z.optional(idSchema), kind: z.optional(z.enum(TASK_KINDS)) })
export type TermQuery = z.infer<typeof term>

export const table = z.object({
  columns: z.array(text),
  rows: z.array(z.array(z.union([z.string(), z.number()]))),
})
export type Table = z.infer<typeof table>
