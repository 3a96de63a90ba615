import { expect, test } from 'vitest'
import { openApp } from './harness'
import { attempt, choose, deal, finished, playSecret, type, win } from './playing'

// One app for the coach's answers, since it reads its vocabulary once.
const coached = openApp()

async function hintAfter(...args: [game: 'hangman' | 'phrase', secret: string, typed: string]) {
  const { id, turn } = await playSecret(coached, ...args)
  return coached.handlers.getHint(id, turn)
}

test('a hint depends on what shows, not on the secret', async () => {
  const hint = await hintAfter('hangman', 'safe', 'a e t')
  expect(hint.basis).toBe('words')
  expect(await hintAfter('hangman', 'cave', 'a e t')).toEqual(hint)
  expect(await hintAfter('hangman', 'qaxe', 'a e t')).toEqual(hint)
})

test('a hint finds the only word that fits, and says when none does', async () => {
  expect(await hintAfter('phrase', 'An elephant!', 'a n e l p t')).toMatchObject({
    letter: 'h',
    possible: 1,
    word: 1,
  })
  expect(await hintAfter('hangman', 'qqxqa', 'q x')).toMatchObject({ basis: 'frequency' })
})

test('a review judges each letter, skips an answer, and says whether it knows the secret', async () => {
  const { handlers } = coached
  const known = await win(coached, await playSecret(coached, 'hangman', 'jazz', 'e z'))
  expect(await handlers.getReview(known.id)).toMatchObject({
    known: true,
    assessments: [{ verdict: 'unlucky' }, { verdict: 'lucky' }, null],
  })
  const unknown = await handlers.giveUp((await playSecret(coached, 'phrase', 'The qqxq', 'x')).id)
  expect(await handlers.getReview(unknown.id)).toMatchObject({ known: false, assessments: [{}] })
})

test('hints find a letter in five guesses, and each is recorded once', async () => {
  const app = openApp()
  let view = await playSecret(app, 'letter', 'z')
  while (view.status === 'open') {
    await app.handlers.getHint(view.id, view.turn)
    view = await type(app, view, (await app.handlers.getHint(view.id, view.turn)).letter)
  }
  expect(view.turn).toBeLessThanOrEqual(5)
  expect(view.guesses.every((guess) => guess.hinted)).toBe(true)
  expect(await finished(app.reopen())).toMatchObject([{ hints: view.turn, clueUsed: false }])
  const { assessments } = await app.handlers.getReview(view.id)
  expect(assessments.map((one) => one?.advice.letter)).toEqual(view.guesses.map((guess) => guess.text))
})

test('a hint overtaken by a guess is dropped, and the guess stays', async () => {
  const app = openApp()
  const { id } = await playSecret(app, 'letter', 's')
  const hint = app.handlers.getHint(id, 0)
  const guess = app.handlers.guess(id, 0, 'm')
  await expect(hint).rejects.toThrow('staleTurn')
  await win(app, await guess)
  expect(await finished(app)).toMatchObject([{ guessCount: 2, hints: 0 }])
})

test('a clue shows when asked for, and is recorded from that turn', async () => {
  const app = openApp()
  const list = await app.handlers.saveList({
    name: 'Pets',
    language: 'en',
    entries: [{ text: 'cat', clue: 'It purrs' }],
  })
  await choose(app, `list:${list.id}`)
  const view = await type(app, await deal(app), 'c')
  expect(view).toMatchObject({ hasClue: true, clue: undefined })
  await type(app, await app.handlers.showClue(view.id), 'a t')
  expect(await finished(app)).toMatchObject([{ clueUsed: true, hints: 0 }])
  const clues = (await app.handlers.getReplay(view.id)).map(({ clue }) => clue?.text)
  expect(clues).toEqual([undefined, 'It purrs', 'It purrs', 'It purrs'])
})

test("a friend's secret has no clue", async () => {
  const { id } = await playSecret(coached, 'hangman', 'safe')
  await expect(attempt(() => coached.handlers.showClue(id))).rejects.toThrow('noClue')
})

test.each([
  ['fr', 'cœur', 'e'],
  ['pl', 'quiz', 'u i z'],
] as const)('in %s, hints for %s play on to the end', async (language, secret, typed) => {
  const app = openApp()
  await app.handlers.setPreferences('guest', { language, missesAllowed: 25 })
  let view = await playSecret(app, 'phrase', secret, typed)
  while (view.status === 'open')
    view = await type(app, view, (await app.handlers.getHint(view.id, view.turn)).letter)
  expect((await app.handlers.getReview(view.id)).assessments).toHaveLength(view.turn)
})
