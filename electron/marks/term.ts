import type { TermQuery } from '../../shared/api'
import { byId } from '../../shared/collections'
import { firstOf } from '../../shared/marks/attempts'
import { isSlipping, mostMissed } from '../../shared/marks/findings'
import { kindOf, TASK_KINDS, type Term } from '../../shared/marks/pages'
import { dayOf } from '../../shared/tasks/days'
import { isFor } from '../../shared/tasks/shelf'
import type { TaskSummary } from '../../shared/tasks/task'
import type { Context } from '../context'
import type { Store } from '../store/store'
import { attemptFinder } from '../tasks/attempts'
import { groupWithId } from '../tasks/groups'
import { playersWithIds, tasksIn } from '../tasks/tasks'
import { marked, periodOf, workOf } from './weeks'

const MOST_MISSED_WORDS = 10

/** A member has a row with all their tasks. One who has left the group keeps a row with those that they had in it. */
function tasksByPupil(store: Store, groupId?: string): Map<string, readonly TaskSummary[]> {
  const { state } = store
  const tasks = tasksIn(store)
  const members = groupId
    ? playersWithIds(state, groupWithId(state, groupId).playerIds)
    : state.players.map(byId)
  const ofGroup = groupId ? tasks.filter((task) => isFor(task, groupId)) : []
  return new Map([
    ...ofGroup.flatMap(({ playerIds }) => playerIds).map((id) => [id, ofGroup] as const),
    ...members.map((id) => [id, tasks] as const),
  ])
}

/** Tests and practice are never mixed, since a word that was just shown says little. */
export async function getTerm(context: Context, { groupId, from, kind: wanted }: TermQuery): Promise<Term> {
  const today = dayOf(context.now())
  const byPupil = tasksByPupil(context.store, groupId)
  const attemptsOf = await attemptFinder(context, [...byPupil.keys()])
  const rows = Array.from(byPupil, ([playerId, tasks]) => ({
    playerId,
    work: workOf(playerId, tasks, attemptsOf, today),
  }))

  const all = rows.flatMap(({ work }) => work)
  const kinds = TASK_KINDS.filter((one) => all.some(({ task }) => kindOf(task) === one))
  const kind = kinds.find((one) => one === wanted) ?? kinds[0] ?? 'test'
  const period = periodOf(
    all.filter(({ task }) => kindOf(task) === kind),
    from,
  )
  const shown = rows
    .map(({ playerId, work }) => ({
      playerId,
      work: work
        .filter(({ task, week }) => kindOf(task) === kind && period.weeks.includes(week))
        .map((dated) => ({ ...dated, first: firstOf(attemptsOf(playerId, dated.task)) })),
    }))
    .filter(({ work }) => work.length > 0)

  const answers = shown.flatMap(({ work }) => work.flatMap(({ first }) => first?.answers ?? []))
  return {
    ...period,
    kind,
    kinds,
    missed: mostMissed(answers, MOST_MISSED_WORDS),
    pupils: shown.map(({ playerId, work }) => ({
      playerId,
      tasks: work.map((done) => marked(done, done.first, today)),
      isSlipping: isSlipping(work.flatMap(({ first }) => first ?? [])),
    })),
  }
}
