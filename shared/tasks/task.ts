// Groups and tasks, as they are stored.
import * as z from 'zod/mini'
import { gameSchema, idSchema, languageTagSchema, textSchema } from '../records'

export const daySchema = z.iso.date()
const idsSchema = z.array(idSchema)

/** The players and lists that go out of sight with a group. */
export const shelfSchema = z.object({ playerIds: idsSchema, listIds: idsSchema })

export const groupSchema = z.object({
  id: idSchema,
  name: textSchema,
  playerIds: idsSchema,
  /** An archived group has one. */
  shelf: z.optional(shelfSchema),
  /** It is gone, unless another computer has set it a task meanwhile. */
  isDeleted: z.optional(z.literal(true)),
})

/** What the setter chose. */
export const taskSchema = z.object({
  id: idSchema,
  listId: idSchema,
  game: gameSchema,
  /** Ids of groups and of players. */
  for: z.union([z.literal('everyone'), idsSchema]),
  isTest: z.optional(z.boolean()),
  /** Without it a test is spoken, and in practice each player chooses. */
  dictation: z.optional(z.boolean()),
  from: daySchema,
  due: z.optional(daySchema),
  /** Spellings that an adult counts as right, since the list had a typo when they were typed. */
  alsoRight: z.optional(z.array(z.object({ entryId: idSchema, text: textSchema }))),
})

// A task's pupils and words are those of its groups and its list, until these are about to change while it is past.
// From then on it has its own, by its id.
export const keptPupilsSchema = z.object({ id: idSchema, playerIds: idsSchema })
export const keptWordsSchema = z.object({
  id: idSchema,
  list: z.object({
    id: idSchema,
    name: textSchema,
    language: languageTagSchema,
    entries: z.array(
      z.object({
        id: idSchema,
        text: textSchema,
        clue: z.optional(textSchema),
        was: z.optional(z.array(textSchema)),
      }),
    ),
  }),
})

export type Shelf = z.infer<typeof shelfSchema>
export type Group = z.infer<typeof groupSchema>
export type Task = z.infer<typeof taskSchema>

/** With its pupils as they are known today, its list's name and the number of its words. */
export interface TaskSummary extends Task {
  playerIds: string[]
  name: string
  words: number
}
