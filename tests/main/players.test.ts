import { expect, test } from 'vitest'
import { openApp } from './harness'
import { attempt, deal, finished, names, playSecret } from './playing'

test('a new player becomes the current one, and the choice survives a restart', async () => {
  const app = openApp()
  const ann = await app.handlers.addPlayer({ userName: ' Ann ', firstName: 'Ann', lastName: '' })
  const { handlers } = app.reopen()
  expect(await handlers.getSession()).toMatchObject({
    playerId: ann.id,
    players: [{ userName: 'Guest' }, { userName: 'Ann' }],
  })
  expect((await handlers.selectPlayer('guest')).playerId).toBe('guest')
})

test("a user name may change its case, but not become another's", async () => {
  const { handlers } = openApp()
  const ann = await handlers.addPlayer(names('Ann'))
  const duplicate = { name: 'DuplicateUserNameError' }
  await expect(attempt(() => handlers.addPlayer(names('ANN')))).rejects.toMatchObject(duplicate)
  await expect(attempt(() => handlers.renamePlayer(ann.id, names('guest')))).rejects.toMatchObject(duplicate)
  expect(await handlers.renamePlayer(ann.id, names('ANN'))).toEqual({ id: ann.id, ...names('ANN') })
})

test('Guest is neither renamed nor deleted', async () => {
  const { handlers } = openApp()
  await expect(attempt(() => handlers.renamePlayer('guest', names('Ann')))).rejects.toThrow('guestIsFixed')
  await expect(attempt(() => handlers.deletePlayer('guest'))).rejects.toThrow('guestIsFixed')
})

test('a player who does not exist gives NoUserFoundError', async () => {
  const app = openApp()
  const { handlers } = app
  for (const call of [
    () => deal(app, 'hangman', 'nobody'),
    () => playSecret(app, 'hangman', 'safe', '', 'nobody'),
    () => handlers.startRound('nobody', 'hangman', { kind: 'challenge', code: '75ME-756C-H29Y-EJQQ' }, true),
    () => handlers.currentRound('nobody', 'letter'),
    () => handlers.getDaily('nobody', 'letter', 'UTC'),
    () => handlers.selectPlayer('nobody'),
    () => handlers.deletePlayer('nobody'),
    () => handlers.getPlayerStats('nobody'),
    () => handlers.setPreferences('nobody', {}),
  ]) {
    await expect(attempt(call)).rejects.toMatchObject({ name: 'NoUserFoundError' })
  }
})

async function withRounds() {
  const app = openApp()
  const ann = await app.handlers.addPlayer(names('Ann'))
  await playSecret(app, 'letter', 's', 'm t s', ann.id)
  await playSecret(app, 'hangman', 'safe', 'e t a s y f', ann.id)
  await playSecret(app, 'hangman', 'ox', 'o x')
  await playSecret(app, 'hangman', 'safe', 'b c d g h i j', ann.id)
  await playSecret(app, 'phrase', 'Still open', 'e', ann.id)
  return { app, ann }
}

test('totals count finished rounds, per player and game', async () => {
  const { app, ann } = await withRounds()
  const expected = {
    overall: { rounds: 3, correct: 2, guesses: 16, currentStreak: 0, bestStreak: 2 },
    games: {
      letter: { correct: 1, guesses: 3 },
      hangman: { correct: 1, guesses: 13 },
      phrase: { guesses: 0 },
    },
  }
  expect(await app.handlers.getPlayerStats(ann.id)).toMatchObject(expected)
  expect(await app.handlers.getLeaderboard()).toMatchObject([
    { playerId: 'guest', overall: { correct: 1, guesses: 2, currentStreak: 1 } },
    { playerId: ann.id, ...expected },
  ])
})

test('a page of history is filtered and sorted, with totals for the whole filter', async () => {
  const { app } = await withRounds()
  expect(
    await app.handlers.getHistory({ game: 'hangman' }, { key: 'guessCount', descending: true }, 1, 1),
  ).toMatchObject({
    total: 3,
    results: { won: 2, lost: 1, 'given-up': 0 },
    rounds: [{ secret: 'safe', guessCount: 6 }],
  })
})

test("deleting a player takes their rounds and nobody else's", async () => {
  const { app, ann } = await withRounds()
  expect(await app.handlers.deletePlayer(ann.id)).toMatchObject({
    playerId: 'guest',
    players: [{ id: 'guest' }],
  })
  expect(await finished(app)).toMatchObject([{ secret: 'ox' }])
})

test("preferences are each player's own, and start in the system's language", async () => {
  const app = openApp(undefined, { systemLanguage: 'fr' })
  await app.handlers.setPreferences('guest', { language: 'de' })
  await app.handlers.setPreferences('guest', { difficulty: 'hard' })
  await app.handlers.addPlayer(names('Ann'))
  const { handlers } = app.reopen()
  expect((await handlers.getSession()).preferences).toMatchObject({ language: 'fr', difficulty: 'any' })
  expect((await handlers.selectPlayer('guest')).preferences).toMatchObject({
    language: 'de',
    difficulty: 'hard',
  })
})
