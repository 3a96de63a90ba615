import { expect, test } from 'vitest'
import { GAMES, GAME_IDS, type GameId } from '../../shared/games'
import { openApp, type App } from './harness'
import { choose, deal, names, secretOf, type, win } from './playing'

const NEW_YORK = 'America/New_York'

const start = async ({ handlers }: App, timeZone = NEW_YORK, game: GameId = 'hangman', playerId = 'guest') =>
  handlers.startRound(playerId, game, { kind: 'daily', timeZone }, false)
const status = async ({ handlers }: App, timeZone = NEW_YORK) =>
  handlers.getDaily('guest', 'hangman', timeZone)

test.each(GAME_IDS.filter((game) => GAMES[game].sources.includes('daily')))(
  '%s is the same on two computers, whatever their choices and zones',
  async (game) => {
    const [here, there] = [openApp(), openApp(undefined, { random: () => 0.99 })]
    await choose(there, 'birds')
    await there.handlers.setPreferences('guest', { difficulty: 'hard', missesAllowed: 20 })
    await deal(there, game)
    const [ours, theirs] = [await start(here, NEW_YORK, game), await start(there, 'Asia/Tokyo', game)]
    expect(ours).toMatchObject({ day: '2026-03-02', source: 'daily' })
    expect({ ...theirs, id: ours.id }).toEqual(ours)
    expect(secretOf(there, theirs)).toBe(secretOf(here, ours))
  },
)

test('00:30 on 12 and 13 March 2023 in New York are consecutive, and a day missed ends the streak', async () => {
  const app = openApp()
  app.clock.set('2023-03-12T00:30:00-05:00')
  const first = await win(app, await start(app))
  app.clock.set('2023-03-13T00:30:00-04:00')
  expect(await status(app)).toEqual({ day: '2023-03-13', streak: 1 })
  const second = await win(app, await start(app))
  expect([first.day, second.day]).toEqual(['2023-03-12', '2023-03-13'])
  expect(second.secret).not.toBe(first.secret)
  expect(await status(app)).toEqual({ day: '2023-03-13', streak: 2, played: second })
  app.clock.set('2023-03-15T00:30:00-04:00')
  expect((await status(app)).streak).toBe(0)
})

test('a round open over midnight counts for its own day', async () => {
  const app = openApp()
  app.clock.set('2024-05-01T23:59:00-04:00')
  const view = await type(app, await start(app), 'q')
  app.clock.set('2024-05-02T00:00:00-04:00')
  await expect(start(app)).rejects.toThrow('roundOpen')
  expect((await win(app, view)).day).toBe('2024-05-01')
  expect(await status(app)).toEqual({ day: '2024-05-02', streak: 1 })
  expect((await start(app)).day).toBe('2024-05-02')
})

test("a change of time zone gives that zone's day, and no day twice", async () => {
  const app = openApp()
  app.clock.set('2024-05-01T20:00:00Z')
  await win(app, await start(app))
  await expect(start(app, 'Europe/Paris')).rejects.toThrow('dailyPlayed')
  await win(app, await start(app, 'Asia/Tokyo'))
  expect(await status(app, 'Asia/Tokyo')).toMatchObject({ day: '2024-05-02', streak: 2 })
  app.clock.set('2024-05-02T20:00:00Z')
  await expect(start(app)).rejects.toThrow('dailyPlayed')
})

test('it is once for each player, game and language, also after a restart', async () => {
  const first = openApp()
  await win(first, await start(first))
  await deal(first)
  const app = first.reopen()
  await expect(start(app)).rejects.toThrow('dailyPlayed')
  const ann = await app.handlers.addPlayer(names('Ann'))
  expect((await start(app, NEW_YORK, 'hangman', ann.id)).status).toBe('open')
  expect((await start(app, NEW_YORK, 'phrase')).status).toBe('open')
  await app.handlers.setPreferences('guest', { language: 'es' })
  expect(await start(app)).toMatchObject({ status: 'open', language: 'es' })
})

test('asking again goes on with the open round, and replacing it uses up the day', async () => {
  const app = openApp()
  const view = await type(app, await start(app), 'q')
  expect(await start(app)).toEqual(view)
  expect((await status(app)).played).toBeUndefined()
  await deal(app)
  await expect(start(app)).rejects.toThrow('dailyPlayed')
})

test('without a guess it may be left for later, but giving up shows the secret and so counts', async () => {
  const app = openApp()
  await start(app)
  await deal(app)
  await app.handlers.giveUp((await start(app)).id)
  expect(await status(app)).toMatchObject({ streak: 0, played: { status: 'given-up' } })
  await expect(start(app)).rejects.toThrow('dailyPlayed')
})
