import { expect, test } from 'vitest'
import { openApp } from './harness'
import { deal, playSecret, win } from './playing'

test('the best is the longest streak, and only beating it is new', async () => {
  const app = openApp()
  const seen = []
  for (const typed of ['o x', 'o x', 'a b c d e f g', 'o x', 'o x', 'o x']) {
    await playSecret(app, 'hangman', 'ox', typed)
    const { streak, best, isNew } = await app.handlers.getPersonalBest('guest', 'hangman')
    seen.push(`${streak}/${best}${isNew ? '!' : ''}`)
  }
  expect(seen).toEqual(['1/1', '2/2!', '0/2', '1/2', '2/2', '3/3!'])
})

test('where nothing loses, the best is the fewest guesses without help', async () => {
  const app = openApp()
  const best = () => app.handlers.getPersonalBest('guest', 'letter')
  await playSecret(app, 'letter', 's', 'm t s')
  const hinted = await playSecret(app, 'letter', 'm')
  await app.handlers.getHint(hinted.id, 0)
  await win(app, hinted)
  expect(await best()).toEqual({ streak: 2, best: 3, isNew: false })
  await playSecret(app, 'letter', 's', 'm s')
  expect(await best()).toEqual({ streak: 3, best: 2, isNew: true })
})

test("a daily's clue and hint outlast another round and a restart, and not the day", async () => {
  let app = openApp()
  const daily = () => app.handlers.startRound('guest', 'hangman', { kind: 'daily', timeZone: 'UTC' }, true)
  const first = await daily()
  await app.handlers.showClue(first.id)
  await app.handlers.getHint(first.id, 0)
  await deal(app)
  app = app.reopen()
  await win(app, await daily())
  const { rounds } = await app.handlers.getHistory({}, { key: 'endedAt', descending: true }, 0, 9)
  expect(rounds).toMatchObject([{ hints: 1, clueUsed: true }])
  app.clock.set('2026-03-03T09:00:00.000Z')
  expect(await daily()).toMatchObject({ clue: undefined, hinted: false })
})

test("today's daily is known to be played, however many rounds have come since", async () => {
  const app = openApp()
  const played = (game = 'hangman') => app.handlers.hasPlayedDaily('guest', game, 'UTC')
  expect(await played()).toBe(false)
  await win(app, await app.handlers.startRound('guest', 'hangman', { kind: 'daily', timeZone: 'UTC' }, true))
  expect([await played(), await played('phrase')]).toEqual([true, false])
  for (let count = 0; count < 200; count++) await playSecret(app, 'letter', 'a', 'a')
  expect(await played()).toBe(true)
  app.clock.set('2026-03-03T09:00:00.000Z')
  expect(await played()).toBe(false)
})
