import { expect, test } from 'vitest'
import { openApp } from './harness'
import { attempt, deal, names, secretOf, type, win } from './playing'
import { exported, importFile, readJson } from './transfer-helpers'

const start = ({ handlers }, more = {}, game = 'hangman', playerId = 'guest') =>
  handlers.startRound(playerId, game, { kind: 'daily', timeZone: 'UTC', ...more }, true)

async function standing({ handlers }, level?, game = 'hangman') {
  const { series } = await handlers.getToday('guest', 'UTC')
  return series.find((one) => one.game === game && one.level === level)
}

test('Today has four regular puzzles and three hard ones', async () => {
  const { day, series } = await openApp().handlers.getToday('guest', 'Pacific/Honolulu')
  expect(day).toBe('2026-03-01')
  expect(series.map(({ game, level = '' }) => `${game} ${level}`.trim()).join()).toBe(
    'letter,word,phrase,hangman,word hard,phrase hard,hangman hard',
  )
})

test.each(['word', 'phrase', 'hangman'])(
  'the hard %s is the same everywhere, and names no category',
  async (game) => {
    const [here, there] = [openApp(), openApp(undefined, { random: () => 0.99 })]
    await there.handlers.setPreferences('guest', { difficulty: 'first', missesAllowed: 20 })
    const ours = await start(here, { level: 'hard' }, game)
    const theirs = await start(there, { level: 'hard', timeZone: 'Asia/Tokyo' }, game)
    expect([ours.day, ours.level, ours.category]).toEqual(['2026-03-02', 'hard', undefined])
    expect([{ ...theirs, id: ours.id }, secretOf(there, theirs)]).toEqual([ours, secretOf(here, ours)])
    const secret = secretOf(here, ours)
    expect(secretOf(here, await start(here, {}, game))).not.toBe(secret)
  },
)

test('the hard daily has its own try and streak, which the released calls do not see', async () => {
  const app = openApp()
  const open = await type(app, await start(app, { level: 'hard' }), 'e')
  expect(await start(app, { level: 'hard' })).toEqual(open)
  expect([(await standing(app, 'hard')).openDay, (await standing(app)).openDay]).toEqual([
    '2026-03-02',
    undefined,
  ])
  await win(app, open)
  await expect(start(app, { level: 'hard' })).rejects.toThrow('dailyPlayed')
  expect([(await standing(app, 'hard')).streak, (await standing(app)).streak]).toEqual([1, 0])
  expect(await app.handlers.getDaily('guest', 'hangman', 'UTC')).toEqual({ day: '2026-03-02', streak: 0 })
  expect(await app.handlers.hasPlayedDaily('guest', 'hangman', 'UTC')).toBe(false)
  expect(await app.handlers.hasPlayedToday('guest', 'UTC')).toBe(true)
  expect((await start(app)).status).toBe('open')
})

test.each([undefined, 'hard'])(
  'a missed day of %s is that day’s puzzle, shows as played and mends no streak',
  async (level) => {
    let app = openApp()
    await win(app, await start(app, { level }))
    app.clock.set('2026-03-03T09:00:00Z')
    const missed = secretOf(app, await start(app, { level }))
    await deal(app)
    app.clock.set('2026-03-04T09:00:00Z')
    const late = await win(app, await start(app, { level, day: '2026-03-03' }))
    expect(late).toMatchObject({ secret: missed, day: '2026-03-03', late: true })
    expect(await app.handlers.hasPlayedToday('guest', 'UTC')).toBe(false)
    expect((await standing(app, level)).streak).toBe(0)

    app = app.reopen()
    expect((await win(app, await start(app, { level, day: '2026-03-04' }))).late).toBeUndefined()
    const { streak, played } = await standing(app, level)
    expect([streak, played.map(({ day, late }) => [day, late])]).toEqual([
      1,
      [
        ['2026-03-02', undefined],
        ['2026-03-03', true],
        ['2026-03-04', undefined],
      ],
    ])
    await expect(start(app, { level, day: '2026-03-03' })).rejects.toThrow('dayPlayed')
  },
)

test.each([
  [{ day: '2026-03-03' }, 'hangman', 'dayToCome'],
  [{ day: '2026-03-02', timeZone: 'Pacific/Honolulu' }, 'hangman', 'dayToCome'],
  [{ day: '2026-02-30' }, 'hangman', 'badArguments'],
  [{ level: 'easy' }, 'hangman', 'badArguments'],
  [{ level: 'hard' }, 'letter', 'notInGame'],
])('%j in %s is refused as %s, and the open round stays', async (request, game, code) => {
  const app = openApp()
  const open = await type(app, await deal(app), 'q')
  await expect(attempt(() => start(app, request, game))).rejects.toThrow(code)
  expect(await app.handlers.currentRound('guest', 'hangman')).toEqual(open)
})

test('help that was taken comes back with its own day and level alone', async () => {
  const app = openApp()
  for (const day of ['2026-03-02', '2026-03-01'])
    await app.handlers.showClue((await start(app, { day }, 'phrase')).id)
  const clues = []
  for (const request of [{ level: 'hard' }, {}, { day: '2026-02-28' }, { day: '2026-03-01' }])
    clues.push(Boolean((await start(app, request, 'phrase')).clue))
  expect(clues).toEqual([false, true, false, true])
})

test('each player keeps their own level of the Letter tab', async () => {
  const first = openApp()
  const ann = await first.handlers.addPlayer(names('Ann'))
  await first.handlers.chooseGame(ann.id, 'word')
  const { handlers } = first.reopen()
  expect(handlers.getSession()).toMatchObject({ game: 'word', preferences: { tabGames: { letter: 'word' } } })
  expect(handlers.selectPlayer('guest').preferences.tabGames).toBeUndefined()
})

test.each([
  [{}, 1],
  [{ level: 'hard' }, 3],
  [{ day: '2026-03-01' }, 3],
])('the export of the daily %j has version %i, and imports as it was', async (request, version) => {
  const [app, other] = [openApp(), openApp()]
  await win(app, await start(app, request))
  const file = await exported(app)
  await importFile(other, file)
  expect([readJson(file).version, await other.handlers.getToday('guest', 'UTC')]).toEqual([
    version,
    await app.handlers.getToday('guest', 'UTC'),
  ])
})
