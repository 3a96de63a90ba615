// History's index must never show anything but what reading every round would.
import fc from 'fast-check'
import fs from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { sampleHistory } from '../../build/bench/sample-history'
import { History } from '../../electron/history/history'
import { perGame, totalsOf } from '../../shared/history/stats'
import { openApp } from './harness'
import { damage, filesIn, play, SMALL } from './store-helpers'

afterEach(() => vi.restoreAllMocks())

const NEWEST_FIRST = { key: 'endedAt', descending: true } as const
const { players, rounds } = sampleHistory(60)

async function appWith(addRounds) {
  const app = openApp(undefined, SMALL)
  await app.context.store.update(() => ({ addRounds, newPlayers: players, changes: () => ({ players }) }))
  return app
}

async function expectTrueFigures({ handlers, context }) {
  const [page, rows] = [await handlers.getHistory({}, NEWEST_FIRST, 2, 20), await handlers.getLeaderboard()]
  const all = await new History(context.store).all()
  const count = (result) => all.filter((round) => round.result === result).length
  expect(page).toEqual({
    total: all.length,
    results: { won: count('won'), lost: count('lost'), 'given-up': count('given-up') },
    rounds: all.toReversed().slice(2, 22),
  })
  expect(rows).toEqual(
    context.store.state.players.map(({ id }) => {
      const own = all.filter((round) => round.playerId === id)
      return { playerId: id, overall: totalsOf(own), games: perGame(own, (some) => totalsOf(some)) }
    }),
  )
}

test('after a launch, the first page and the leaderboard read only the last segment', async () => {
  const first = await appWith(rounds)
  await first.context.history.leaderboard()
  fs.rmSync(join(first.folder, 'digests'), { recursive: true })
  const app = first.reopen()
  const read = vi.spyOn(app.context.store, 'batchesIn')
  await app.handlers.getHistory({}, NEWEST_FIRST, 0, 200)
  await app.context.history.leaderboard()
  expect(read.mock.calls).toEqual([[app.context.store.state.segments.at(-1)]])

  read.mockClear()
  await new History(app.context.store, 'another version').overview()
  expect(read).toHaveBeenCalledTimes(10)
})

test('the figures are true after any play, import, deletion, restart and old index', async () => {
  const steps = fc.array(fc.tuple(fc.nat(5), fc.nat(5)), { minLength: 4, maxLength: 12 })
  const property = fc.asyncProperty(steps, async (actions) => {
    let app = await appWith(rounds.slice(30, 45))
    const waiting = [0, 10, 20, 45].map((start) => rounds.slice(start, start + 10))
    const index = join(app.folder, 'index.json')
    await expectTrueFigures(app)
    const old = fs.readFileSync(index)
    for (const [action, choice] of actions) {
      const { store } = app.context
      const { id } = store.state.players.at(choice % store.state.players.length)
      const isHere = (round) => store.state.players.some((player) => player.id === round.playerId)
      if (action === 0) app.clock.set(`202${choice}-06-01T00:00:00.000Z`)
      if (action <= 1) for (const keys of ['ox', 'abcdefg']) await play(app, id, 'ox', keys)
      if (action === 2)
        await store.update(() => ({
          addRounds: waiting
            .splice(choice % 2, 1)
            .flat()
            .filter(isHere),
        }))
      if (action === 3 && id !== 'guest') await app.handlers.deletePlayer(id)
      if (action === 4) fs.writeFileSync(index, old)
      if (action >= 4) app = app.reopen()
      await expectTrueFigures(app)
    }
  })
  await fc.assert(property, { numRuns: 15, endOnFailure: true })
})

test('a damaged index is made again without a word', async () => {
  const app = await appWith(rounds)
  await app.context.history.leaderboard()
  damage(app.folder, 'index.json', (text) => text.replace('"won":', '"won":1'))
  const again = app.reopen()
  await expectTrueFigures(again)
  expect(again.notices).toEqual([])
})

test('a deleted player leaves the index too', async () => {
  const app = await appWith(rounds)
  await app.context.history.leaderboard()
  expect(filesIn(app.folder)['index.json']).toContain(players[1].id)
  await app.handlers.deletePlayer(players[1].id)
  expect(filesIn(app.folder)['index.json']).toBeUndefined()
})
