import { REVISION_DECK } from '../choices'
import type { Puzzle } from '../records'

/** Whether a round is of a task or of the day's revision, and so was begun from Today. */
export const isWork = ({ task, run }: Pick<Puzzle, 'task' | 'run'>): boolean =>
  task !== undefined || run?.deck === REVISION_DECK
