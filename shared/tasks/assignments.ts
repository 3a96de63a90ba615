// The one list that `assignList` sets for a player. Programs and earlier class files use it; the page sets tasks.
import * as z from 'zod/mini'
import { gameSchema, idSchema, timeSchema } from '../records'

const setListSchema = z.object({ listId: idSchema, game: gameSchema })

export const assignmentSchema = z.object({
  /** Without one, it is for every player who has none of their own, those added later too. */
  playerId: z.optional(idSchema),
  /** Without one, nothing is set any more. */
  task: z.optional(setListSchema),
  /** For readers of version 2, and to tell setting a list again from leaving it set. It decides no merge. */
  setAt: timeSchema,
})

export type SetList = z.infer<typeof setListSchema>
export type Assignment = z.infer<typeof assignmentSchema>

export const assigneeOf = ({ playerId }: Pick<Assignment, 'playerId'>): string => playerId ?? '*'

export function assignmentFinder(assignments: readonly Assignment[]) {
  const byAssignee = new Map(assignments.map((one) => [assigneeOf(one), one]))
  return (playerId?: string) => byAssignee.get(assigneeOf({ playerId })) ?? byAssignee.get(assigneeOf({}))
}
