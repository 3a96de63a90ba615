// Players' attempts at tasks, and what an adult can do to one.
import { byId, groupBy, isRecord } from '../../shared/collections'
import { AppError } from '../../shared/errors'
import { attemptsAt, type Attempt } from '../../shared/marks/attempts'
import type { Round } from '../../shared/records'
import type { Task } from '../../shared/tasks/task'
import type { Context } from '../context'
import { changeablePlayer } from '../session/player'
import type { Raw } from '../store/migrations'
import { addressOf, latestRecords, type StateRecord } from '../store/records'
import { revisionOf } from '../store/schema'
import { withItems } from '../store/values'

export type AttemptsOf = (playerId: string, task: Task) => Attempt[]

/** Reads these players' rounds once, for any number of tasks. */
export async function attemptFinder(context: Context, playerIds: readonly string[]): Promise<AttemptsOf> {
  const played = await context.history.withRunningTests(playerIds)
  const setAside = new Set(context.store.state.setAside.map(byId))
  const byTask = new Map(Array.from(played, ([id, rounds]) => [id, groupBy(rounds, ({ task }) => task?.id)]))
  return (playerId, task) => attemptsAt(task, byTask.get(playerId)?.get(task.id) ?? [], setAside)
}

/** Whoever was in the middle of the attempt begins a new one. */
const withoutRoundsOf = (attemptId: string, current: readonly Round[]): Round[] =>
  current.filter(({ puzzle }) => puzzle.run?.id !== attemptId)

export function setAttemptAside({ store }: Context, attemptId: string, isAside: boolean): void {
  const { setAside, current } = store.state
  store.commit(
    isAside
      ? { setAside: withItems(setAside, [{ id: attemptId }]), current: withoutRoundsOf(attemptId, current) }
      : { setAside: setAside.filter(({ id }) => id !== attemptId) },
  )
}

/**
 * Gives rounds to those who really made their attempts. The revision is the gift's, so every computer rewrites a round
 * alike, and that copy outranks the others.
 */
export function giverBy(records: readonly StateRecord[]) {
  const gifts = latestRecords(records.filter(({ kind }) => kind === 'givenAttempts'))
  return <Line extends Raw>(round: Line): Line => {
    const key = (round as Partial<Round>).puzzle?.run?.id ?? ''
    const { value, revision = 0 } = gifts.get(addressOf({ kind: 'givenAttempts', key })) ?? {}
    return isRecord(value) && revisionOf(round) < revision
      ? { ...round, playerId: value.to, revision }
      : round
  }
}

/** The rounds become the other player's own, in History too. Giving them back undoes it. */
export async function giveAttempt(context: Context, attemptId: string, from: string, to: string) {
  const { store, history, desktop } = context
  await store.update(async () => {
    const value = { id: attemptId, to: changeablePlayer(context, to).id }
    const own = (await history.withRunningTests([from])).get(from) ?? []
    if (!own.some(({ task, run }) => task && run?.id === attemptId)) throw new AppError('noRound')
    const records = [{ kind: 'givenAttempts', key: attemptId, ...store.clock.tick(), value }]
    return {
      records: () => records,
      rewriteRounds: giverBy(records),
      changes: ({ current }) => ({ current: withoutRoundsOf(attemptId, current) }),
    }
  }, desktop.progress('giveAttempt'))
}
