// What the pages about tasks are given.
import type { GameId } from '../games'
import type { Standing } from '../practice/standing'
import type { Task, TaskSummary } from '../tasks/task'
import type { Attempt, Mark } from './attempts'
import type { MissedWord } from './findings'

export const TASK_KINDS = ['test', 'practice'] as const
export type TaskKind = (typeof TASK_KINDS)[number]

export const kindOf = ({ isTest }: Pick<Task, 'isTest'>): TaskKind => (isTest ? 'test' : 'practice')

export interface TaskResult extends Pick<Mark, 'answered' | 'right' | 'of' | 'isLate'> {
  playerId: string
}

export interface TaskMarks {
  task: TaskSummary
  language: string
  words: { id: string; text: string }[]
  pupils: { playerId: string; attempts: Attempt[] }[]
  /** Corrections of the list that an answer which was marked wrong agrees with. */
  corrections: { entryId: string; was: string; text: string }[]
}

/** A task that was for a pupil, and their first attempt if they have made one. */
export interface MarkedTask {
  taskId: string
  name: string
  kind: TaskKind
  week: string
  isPast: boolean
  mark?: Mark
}

/** Weeks are known by their Monday. */
export interface Period {
  weeks: string[]
  /** Every week that has a task, in this period or another. */
  allWeeks: string[]
}

export interface Term extends Period {
  kind: TaskKind
  /** The kinds that have been set. */
  kinds: TaskKind[]
  pupils: { playerId: string; tasks: MarkedTask[]; isSlipping: boolean }[]
  missed: MissedWord[]
}

export interface ReportWord extends Pick<Standing, 'state' | 'typed'> {
  text: string
  language: string
}

export interface Report extends Period {
  tasks: MarkedTask[]
  /** The latest first. */
  words: ReportWord[]
}

export interface OwnTask extends Pick<Task, 'id' | 'listId' | 'isTest' | 'due'> {
  name: string
  game: GameId
  words: number
  /** How many words of an unfinished attempt are answered. */
  answered?: number
  /** That of the first finished attempt. */
  mark?: Mark
}

/** What Today has for a player. */
export interface Work {
  tasks: OwnTask[]
  revision: { words: number; left: number }
  /** The lists on which the player is in the middle of a test. */
  listsUnderTest: string[]
  /** Something is due, and the player is not in the middle of taking turns at a game. */
  isPressing: boolean
}
