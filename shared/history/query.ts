// What a page of History, or an export, is asked for.
import * as z from 'zod/mini'
import { RESULTS, SORT_KEYS } from '../choices'
import { gameSchema, idSchema, typedTextSchema } from '../records'

const instant = z.pipe(
  z.iso.datetime({ offset: true }),
  z.transform((time) => new Date(time).toISOString()),
)

export const filterSchema = z.partial(
  z.object({
    playerId: idSchema,
    game: gameSchema,
    result: z.enum(RESULTS),
    /** Rounds that ended at or after `from`, and before `until`. */
    from: instant,
    until: instant,
    search: typedTextSchema,
  }),
)

export const sortSchema = z.object({
  key: z.enum(SORT_KEYS),
  descending: z.boolean(),
  /** The games in the order of their shown names, which only the page knows. */
  gameOrder: z.optional(z.array(gameSchema)),
})

export type HistoryFilter = z.infer<typeof filterSchema>
export type HistorySort = z.infer<typeof sortSchema>
