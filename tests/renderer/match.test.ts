import { expect, test, vi } from 'vitest'
import { finished, playSecret } from '../main/playing'
import { TWO_TEAMS } from '../main/two-teams'
import { openPage } from './page'

/** A match whose every word is banana, beside Guest's own round. */
async function openMatch(changes = {}) {
  const page = await openPage()
  const own = await playSecret(page.app, 'hangman', 'safe', 'e')
  const list = await page.app.handlers.saveList({
    name: 'Fruit',
    language: 'en',
    entries: [{ text: 'banana' }],
  })
  const words = { ...TWO_TEAMS.words, deck: `list:${list.id}` }
  await page.round.open('hangman')
  await page.round.startMatch('hangman', { ...TWO_TEAMS, words, ...changes })
  return { ...page, own }
}

/** Answers the question that `action` brings up, and gives its text. */
async function answering({ screen }, yes, action) {
  const done = action()
  const { text, answer } = await vi.waitUntil(() => screen.question, { interval: 1 })
  answer(yes)
  await done
  return text
}

test('keys typed faster than they are saved go to the right sides, across rounds', async () => {
  const { round } = await openMatch()
  await Promise.all([...[...'aa3xnb'].map(round.guess), round.deal(), round.guess('n')])
  expect(round.view.match).toMatchObject({ number: 2, scores: [3, 5], turn: 1 })
})

test('New game asks before it gives up a round of the match, and goes on to the next', async () => {
  const page = await openMatch()
  const { round } = page
  await round.guess('a')
  await answering(page, false, round.deal)
  expect(round.view).toMatchObject({ status: 'open', match: { number: 1 } })
  await answering(page, true, round.deal)
  expect(round.view.match).toMatchObject({ number: 2, scores: [3, 0], turn: 1 })
})

test('the match stays in view for another player, and Done brings back their own round', async () => {
  const page = await openMatch()
  const { round, app, own } = page
  await round.guess('a')
  const ann = await app.handlers.addPlayer({ userName: 'Ann' })
  await round.switchPlayer(ann.id)
  expect(round.view.match.scores).toEqual([3, 0])
  await round.switchPlayer('guest')
  await answering(page, true, round.endMatch)
  expect(round.view.match.over).toBe(true)
  await round.leaveMatch()
  expect(round.view).toEqual(own)
})

test('a match in which nobody has guessed ends without a question or a record', async () => {
  const { round, app, own } = await openMatch()
  await round.endMatch()
  expect(round.view).toEqual(own)
  expect(await finished(app)).toEqual([])
})

test('a round of one’s own from another tab asks before it ends the match; a bad code does not end it', async () => {
  const page = await openMatch()
  const { round, screen, app, own } = page
  await app.handlers.giveUp(own.id)
  await expect(round.start({ kind: 'challenge', code: 'nonsense' })).rejects.toThrow()
  screen.place = 'lists'
  const start = () => round.start({ kind: 'deal' }, 'hangman')
  expect(await answering(page, false, start)).toMatch(/A match is being played/)
  expect(await app.handlers.getMatch('hangman')).not.toBeNull()
  await answering(page, true, start)
  expect([round.view.match, await app.handlers.getMatch('hangman')]).toEqual([undefined, null])
})

test('each side is asked for its secret in turn, in a rematch from the first again', async () => {
  const page = await openMatch({ mode: 'secrets' })
  const { round } = page
  const setters = []
  for (let count = 0; count < 5; count++) {
    setters.push(round.secretWanted.setter)
    await round.secretWanted.send({ secret: 'ox' })
    await round.solve('ox')
    await round.deal()
  }
  expect(setters).toEqual(['Owls', 'Foxes', 'Owls', 'Foxes', 'Owls'])
  expect(round.view.match).toMatchObject({ number: 1, scores: [0, 4] })
})

test("New game asks before it throws away a friend's secret that has no guess yet", async () => {
  const page = await openPage()
  const { round } = page
  await round.start({ kind: 'secret', secret: 'kiwi' })
  expect(await answering(page, false, round.deal)).toMatch(/thrown away/)
  expect(round.view.source).toBe('friend')
  await answering(page, true, round.deal)
  expect(round.view.source).toBe('pack')
})
