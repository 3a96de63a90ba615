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
  archived: z.optional(shelfSchema),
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
})

/**
 * A task's pupils and words. They follow its groups and its list until it is past. As a record of their own,
 * following an edit never undoes what was done to the task itself on another computer.
 */
export const contentsSchema = z.object({
  id: idSchema,
  playerIds: idsSchema,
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
export type TaskContents = z.infer<typeof contentsSchema>
export type WholeTask = Task & TaskContents
