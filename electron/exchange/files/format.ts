import * as z from 'zod/mini'
import { FORMATS } from '../../../shared/exchange/file-kind'
import type { Round } from '../../../shared/records'

export const EXPORT_FORMAT = FORMATS.history
/** The newest that is read. A file is written as the oldest version that can describe its rounds. */
export const EXPORT_VERSION = 4
/** Class and move files began at this one. */
export const FIRST_SETUP_VERSION = 2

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
  // A reader of version 3 knows no later rules, and would call the round damaged.
  if (round.rulesVersion >= 4) return 4
  if (needsVersion3(round)) return 3
  const hasRecord = round.guesses.length > 0 || round.puzzle.source === 'daily'
  return hasRecord && VERSION_1_ROUND.safeParse(round).success ? 1 : 2
}
