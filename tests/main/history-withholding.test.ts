// Tests that are under way, and players who were archived with their group, show nowhere and are never lost.
import { describe, expect, test } from 'vitest'
import { sampleHistory } from '../../build/bench/sample-history'
import { inRunningTests } from '../../shared/history/running-tests'
import { perGame, totalsOf } from '../../shared/history/stats'
import { summarize } from '../../shared/history/summary'
import { LIMITS } from '../../shared/limits'
import { openApp, type App } from './harness'
import { OLDEST_FIRST, roundsOf } from './store-helpers'

const NEWEST_FIRST = { key: 'endedAt', descending: true } as const
const { players, rounds: earlier } = sampleHistory(LIMITS.page + 10)
const [, ada, ben] = players.map(({ id }) => id)
const idsOf = (rounds) => rounds.map(({ id }) => id)

let minutes = 0
/** Answers to these words of a test of three, each later than any before. */
const answers = (playerId: string, runId: string, numbers: number[], task = { id: 'task', isTest: true }) =>
  numbers.map((number) => {
    const at = new Date(Date.parse('2026-02-02') + minutes++ * 60_000).toISOString()
    const run = { id: runId, deck: 'task:task', number, of: 3 }
    const puzzle = { secret: 'friend', language: 'en', source: 'list', task: { ...task, begunAt: at }, run }
    const guesses = [{ text: 'friend', at }]
    return {
      id: `round-${minutes}`,
      playerId,
      game: 'spell',
      rulesVersion: 1,
      startedAt: at,
      puzzle,
      guesses,
    }
  })

async function appWith(rounds) {
  const app = openApp(undefined, { sizes: { recent: 100, records: 50, segment: 53, lists: 20 } })
  const addRounds = [...earlier, ...rounds]
  const tasks = [
    { id: 'task', listId: 'list', game: 'spell', for: 'everyone', from: '2026-02-02', isTest: true },
  ]
  await app.context.store.update(() => ({
    addRounds,
    newPlayers: players,
    changes: () => ({ players, tasks }),
  }))
  return app
}

async function expectShown({ context: { history, store } }: App, rounds) {
  const shown = rounds.map(summarize)
  const count = (result) => shown.filter((round) => round.result === result).length
  const results = { won: count('won'), lost: count('lost'), 'given-up': count('given-up') }
  for (const limit of [20, LIMITS.page]) {
    const page = await history.page({}, NEWEST_FIRST, { offset: 0, limit })
    expect(page).toEqual({ total: shown.length, results, rounds: shown.toReversed().slice(0, limit) })
  }
  expect([await history.all(), await history.query({}, OLDEST_FIRST)]).toEqual([shown, shown])
  const rows = await history.leaderboard()
  for (const [index, { id: playerId }] of store.state.players.entries()) {
    const own = shown.filter((round) => round.playerId === playerId)
    const games = perGame(own, (some) => totalsOf(some))
    expect(await history.ofPlayer(playerId)).toEqual(own)
    expect(rows[index]).toEqual({ playerId, overall: totalsOf(own), games })
    expect((await history.personalBest(playerId, 'spell')).streak).toBe(games.spell.currentStreak)
  }
}

describe('a test that is under way', () => {
  test('is judged by its run and its player', () => {
    const running = [...answers(ada, 'given', [1, 2]), ...answers(ada, 'second', [1])]
    const others = [
      ...answers(ben, 'given', [3]),
      ...answers(ada, 'ended', [1, 2, 3]),
      ...answers(ada, 'aside', [1]),
      ...answers(ada, 'practice', [1], { id: 'task' }),
    ]
    expect(
      idsOf(inRunningTests([...running, ...others].map(summarize), ({ run }) => run.id !== 'aside')),
    ).toEqual(idsOf(running))
  })

  test('shows nowhere until its last word, also from the index', async () => {
    const [begun, ofBen] = [answers(ada, 'run', [1, 2]), answers(ben, 'other', [1, 2, 3])]
    const first = await appWith([...begun, ...ofBen])
    await expectShown(first, [...earlier, ...ofBen])
    const app = first.reopen()
    const { history, store } = app.context
    await expectShown(app, [...earlier, ...ofBen])
    expect([await history.isWithheld(begun[0]), await history.isWithheld(ofBen[0])]).toEqual([true, false])

    const last = answers(ada, 'run', [3])
    store.commit({}, last)
    await expectShown(app, [...earlier, ...begun, ...ofBen, ...last])
    expect(await history.isWithheld(begun[0])).toBe(false)
  })

  test('is exported, and given to whoever asks for it', async () => {
    const begun = answers(ada, 'run', [1, 2])
    const app = await appWith(begun)
    const own = (await app.context.history.withRunningTests([ada])).get(ada)
    expect([idsOf(own.slice(-2)), (await roundsOf(app)).slice(-2)]).toEqual([idsOf(begun), begun])
  })

  test('shows while it is set aside', async () => {
    const begun = answers(ada, 'run', [1, 2])
    const app = await appWith(begun)
    await expectShown(app, earlier)
    app.context.store.commit({ setAside: [{ id: 'run' }] })
    await expectShown(app, [...earlier, ...begun])
    app.context.store.commit({ setAside: [] })
    await expectShown(app, earlier)
  })

  test('stays ended when a copy of the folder has gone on with it', async () => {
    const [ended, later] = [answers(ada, 'run', [1, 3]), answers(ben, 'other', [1, 2, 3])]
    const again = answers(ada, 'run', [2])
    await expectShown(await appWith([...ended, ...later, ...again]), [
      ...earlier,
      ...ended,
      ...later,
      ...again,
    ])
  })
})

test('the rounds of a shelved player are out of sight, but for a move, until their group is back', async () => {
  const app = await appWith([])
  const { history, store } = app.context
  const group = { id: 'class', name: 'Class', playerIds: [ada] }
  const others = earlier.filter(({ playerId }) => playerId !== ada)
  await expectShown(app, earlier)

  store.commit({ groups: [{ ...group, shelf: { playerIds: [ada], listIds: [] } }] })
  await expectShown(app, others)
  const ignore = () => undefined
  expect(await roundsOf(app)).toEqual(others)
  expect(await history.collect({}, (round) => round, ignore, { withShelved: true })).toEqual(earlier)
  expect(await history.asPlayed()).toHaveLength(earlier.length)

  store.commit({ groups: [group] })
  await expectShown(app, earlier)
})
