import * as z from 'zod/mini'
import { FORMATS } from '../../../shared/exchange/file-kind'
import type { Round } from '../../../shared/records'

export const EXPORT_FORMAT = FORMATS.history
/** The newest that is read. A file is written as the oldest version that can describe its rounds. */
export const EXPORT_VERSION = 3
/** Class and move files began at this one. */
export const FIRST_SETUP_VERSION = 2

const VERSION_1_ROUND = z.object({
  game: z.enum(['letter', 'phrase', 'hangman']),
  rulesVersion: z.literal(1),
  puzzle: z.object({ source: z.enum(['pack', 'list', 'friend', 'daily', 'challenge']) }),
  match: z.optional(z.never()),
})

/** Version 1 knows only one kind of round without a guess: a daily puzzle that was given up. */
export const versionFor = (round: Round): number =>
  VERSION_1_ROUND.safeParse(round).success && (round.guesses.length > 0 || round.puzzle.source === 'daily')
    ? 1
    : Math.max(2, round.rulesVersion)
