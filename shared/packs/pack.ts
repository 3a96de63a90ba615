import * as z from 'zod/mini'
import { CATEGORIES, DIFFICULTIES } from './categories'
import { LANGUAGES } from '../language/languages'

const entrySchema = z.object({
  text: z.string(),
  difficulty: z.enum(DIFFICULTIES),
  /** One of the easy words that First words deals. */
  first: z.optional(z.literal(true)),
  clue: z.optional(z.string()),
  /** The name of a file in renderer/public/pictures, without `.svg`. */
  picture: z.optional(z.string()),
  /** What the word means in English, unless that is the English word with the same picture. */
  sense: z.optional(z.string()),
})

export const packSchema = z.object({
  format: z.literal('guesswork-pack'),
  version: z.literal(1),
  language: z.enum(LANGUAGES),
  categories: z.array(
    z.object({ id: z.enum(CATEGORIES), kind: z.enum(['words', 'phrases']), entries: z.array(entrySchema) }),
  ),
})

export type Pack = z.infer<typeof packSchema>
export type PackEntry = z.infer<typeof entrySchema>
