import * as z from 'zod/mini'
import { FORMATS } from '../../../shared/exchange/file-kind'
import type { Round } from '../../../shared/records'

export const EXPORT_FORMAT = FORMATS.history
/** The newest that is read. A file is written as the oldest version that can describe its rounds. */
export const EXPORT_VERSION = 4
/** Class and move files began at this one. */
const FIRST_SETUP_VERSION = 2

/** Earlier releases would open a file with tasks, and say nothing of the work that they left out. */
export const setupVersionFor = (tasks: readonly unknown[]): number =>
  tasks.length > 0 ? 4 : FIRST_SETUP_VERSION

const VERSION_1_ROUND = z.object({
  game: z.enum(['letter', 'phrase', 'hangman']),
  rulesVersion: z.literal(1),
  puzzle: z.object({ source: z.enum(['pack', 'list', 'friend', 'daily', 'challenge']) }),
  match: z.optional(z.never()),
})

/** A reader of version 2 would take these for other rounds: a usual daily on its day, or another play of a match. */
const needsVersion3 = ({ rulesVersion, puzzle, takenBack }: Round): boolean =>
  rulesVersion >= 3 || Boolean(takenBack ?? puzzle.late ?? (puzzle.day && puzzle.level))

/** Version 1 knows only one kind of round without a guess: a daily puzzle that was given up. */
export function versionFor(round: Round): number {
  // A reader of version 3 would call a round of later rules damaged, and would pass a task's on without its task.
  if (round.rulesVersion >= 4 || round.puzzle.task) return 4
  if (needsVersion3(round)) return 3
  const hasRecord = round.guesses.length > 0 || round.puzzle.source === 'daily'
  return hasRecord && VERSION_1_ROUND.safeParse(round).success ? 1 : 2
}
