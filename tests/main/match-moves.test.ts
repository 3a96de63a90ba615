// Taking back a move, and a small child's own round.
import { describe, expect, test } from 'vitest'
import { matchViewOf } from '../../shared/round/match'
import { openApp } from './harness'
import { attempt, finished, playSecret, secretOf, type, win } from './playing'
import { filesIn, putBack } from './store-helpers'
import { TWO_TEAMS } from './two-teams'

const banana = async (app, typed) =>
  type(app, await app.handlers.startMatch('hangman', TWO_TEAMS, { secret: 'banana' }), typed)
const takeBack = (app, { id, turn }) => attempt(() => app.handlers.takeBackMove(id, turn))

describe('taking back', () => {
  test('gives back the points, the miss and the turn, a move at a time', async () => {
    const app = openApp()
    const views = [await banana(app, '')]
    for (const letter of 'axn') views.push(await type(app, views.at(-1), letter))
    views.push(await app.handlers.solve(views[0].id, 3, 'bandana'))
    while (views.length > 1) expect(await takeBack(app, views.pop())).toEqual(views.at(-1))
    await expect(takeBack(app, views[0])).rejects.toThrow('noMove')
    expect((await type(app.reopen(), views[0], 'x a')).match.scores).toEqual([0, 3])
  })

  test('is refused when repeated, after the end, and outside a match', async () => {
    const app = openApp()
    const view = await banana(app, 'a x')
    const back = await takeBack(app, view)
    await expect(takeBack(app, view)).rejects.toThrow('staleTurn')
    await expect(takeBack(app, await win(app, back))).rejects.toThrow('roundOver')
    await expect(takeBack(app, await playSecret(app, 'hangman', 'safe', 'x'))).rejects.toThrow('noRound')
  })

  test('keeps the help that was seen after the move', async () => {
    const app = openApp()
    const start = await app.handlers.startMatch('hangman', TWO_TEAMS, { secret: 'banana', clue: 'Yellow' })
    const view = await type(app, start, 'x')
    await app.handlers.showClue(view.id)
    await app.handlers.getHint(view.id, 1)
    await takeBack(app, view)
    expect(await app.reopen().handlers.getMatch('hangman')).toMatchObject({
      turn: 0,
      clue: { text: 'Yellow' },
    })
  })

  test.each([
    ['', 'a', 0],
    ['n', 'a, n', 0],
    ['n b', 'a, b, n', 1],
  ])('holds against an older copy of the state, with "%s" played since', async (since, guessed, rounds) => {
    const app = openApp()
    const view = await banana(app, 'a x')
    app.quit()
    const older = filesIn(app.folder)['state.json']
    await type(app, await takeBack(app, view), since)
    app.quit()
    putBack(app.folder, { 'state.json': older })
    const after = openApp(app.folder)
    expect((await after.handlers.getMatch('hangman')).guessedText).toBe(guessed)
    expect(await finished(after)).toHaveLength(rounds)
  })
})

describe.each(['hangman', 'phrase'])('in %s at mixed levels', (game) => {
  const start = (app, ...levels) => {
    const sides = levels.map((level, at) => ({ name: `Side ${at}`, level }))
    return app.handlers.startMatch(game, { ...TWO_TEAMS, mode: 'levels', sides }, null)
  }
  const miss = (app, view) =>
    type(
      app,
      view,
      view.keys.find(({ letter }) => !secretOf(app, view).toLowerCase().includes(letter)).letter,
    )

  test('a round in First words is its starter’s alone, and the adult’s passes as ever', async () => {
    const app = openApp()
    const missed = await miss(app, await start(app, 'first', 'hard'))
    expect(missed).toMatchObject({ firstWords: true, misses: 1, match: { turn: 0, alone: true } })
    const won = await type(app, missed, [...new Set(secretOf(app, missed))].join(' '))
    expect(won.match.scores).toEqual([won.secret.length, 0])
    const next = await miss(app, await app.handlers.nextMatchRound(won.id, null))
    expect([next.match.turn, next.match.alone, next.rulesVersion]).toEqual([0, undefined, 1])
  })

  test('a stored round keeps its turns, and two small children still take theirs', async () => {
    const app = openApp()
    const { id } = await miss(app, await start(app, 'first', 'hard'))
    expect(matchViewOf({ ...(await app.context.history.round(id)), rulesVersion: 1 }).turn).toBe(1)
    await app.handlers.leaveMatch(game)
    expect((await miss(app, await start(app, 'first', 'first'))).match.turn).toBe(1)
  })
})
