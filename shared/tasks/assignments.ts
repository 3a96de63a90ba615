// Who is to play which list.
import * as z from 'zod/mini'
import { gameSchema, idSchema, timeSchema } from '../records'

const taskSchema = z.object({ listId: idSchema, game: gameSchema })

export const assignmentSchema = z.object({
  /** Without one, it is for every player who has none of their own, those added later too. */
  playerId: z.optional(idSchema),
  /** Without one, nothing is set any more. */
  task: z.optional(taskSchema),
  /** For readers of version 2, and to tell setting a list again from leaving it set. It decides no merge. */
  setAt: timeSchema,
})

export type Task = z.infer<typeof taskSchema>
export type Assignment = z.infer<typeof assignmentSchema>

export const assigneeOf = ({ playerId }: Pick<Assignment, 'playerId'>): string => playerId ?? '*'

export function assignmentFinder(assignments: readonly Assignment[]) {
  const byAssignee = new Map(assignments.map((one) => [assigneeOf(one), one]))
  return (playerId?: string) => byAssignee.get(assigneeOf({ playerId })) ?? byAssignee.get(assigneeOf({}))
}
