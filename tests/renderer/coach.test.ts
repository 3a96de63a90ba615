import { expect, test, vi } from 'vitest'
import { choose, finished } from '../main/playing'
import { openPage } from './page'

async function playingList(entries) {
  const page = await openPage()
  const list = await page.app.handlers.saveList({ name: 'Pets', language: 'en', entries })
  await choose(page.app, `list:${list.id}`)
  await page.round.start({ kind: 'deal' })
  return page
}

/** What the review says of each guess. */
async function sentences({ app, round }) {
  const { wordingOf } = await import('../../renderer/review/wording')
  const replay = await app.handlers.getReplay(round.view.id)
  const { assessments } = await app.handlers.getReview(round.view.id)
  return assessments.map((assessment, turn) =>
    wordingOf(round.view).assessment(assessment, round.view.guesses[turn], replay[turn]).join(' '),
  )
}

async function reviewed(secret, typed, game = 'hangman') {
  const page = await openPage()
  await page.round.start({ kind: 'secret', secret }, game)
  for (const letter of typed) await page.round.guess(letter)
  await page.round.giveUp()
  return sentences(page)
}

test('a hint survives a change of tab, counts once, and goes with the next guess', async () => {
  const { app, round } = await playingList([{ text: 'cat' }])
  await round.hint()
  const [message, key] = [round.message, round.hintedGuess]
  expect(message.text).toBe(`Try ${key.toUpperCase()}: going by the list, the answer probably has it.`)

  await round.open('phrase')
  expect(round.hintedGuess).toBeUndefined()
  await round.open('hangman')
  await vi.waitUntil(() => round.hintedGuess)
  expect([round.message, round.hintedGuess]).toEqual([message, key])

  await round.guess('z')
  expect([round.view.hinted, round.hintedGuess]).toEqual([false, undefined])
  await round.giveUp()
  expect(await finished(app)).toMatchObject([{ hints: 1 }])
})

test('a hint that is showing takes in the clue', async () => {
  const { round } = await playingList([{ text: 'cat', clue: 'It purrs' }])
  await round.hint()
  await round.showClue()
  await vi.waitFor(() => expect(round.message.text).toMatch(/^Try [CAT]: it goes with the clue\.$/))
})

test('a review names no other letter on a tie, and no luck after the clue', async () => {
  const page = await playingList([{ text: 'jazz', clue: 'Music' }])
  await page.round.guess('z')
  await page.round.showClue()
  for (const letter of 'ja') await page.round.guess(letter)
  expect(await sentences(page)).toEqual([
    'The chance of finding Z was 100%. That was just as good as the coach’s choice.',
    'You had seen the clue, so this was not luck.',
    'You had seen the clue, so this was not luck.',
  ])
  expect(await reviewed('s', 'n', 'letter')).toEqual([
    '26 letters were still possible. That was just as good as the coach’s choice.',
  ])
})

test('a review gives no hit 0% and no miss 100%', async () => {
  expect((await reviewed('jazz', 'j'))[0]).toMatch(/^The chance of finding J was [1-9]%/)
  const [miss, hit] = (await reviewed('elephont', 'elphntao')).slice(-2)
  expect(miss).toBe('A looked very likely. The coach would have played it too.')
  expect(hit).toMatch(/about [1-9]\d?%/)
})
