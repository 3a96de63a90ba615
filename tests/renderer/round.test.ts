import { expect, test, vi } from 'vitest'
import { names } from '../main/playing'
import { openPage } from './page'

async function playing(secret) {
  const page = await openPage()
  await page.round.start({ kind: 'secret', secret })
  return page
}

test('keys typed faster than they are saved all count, in order, and none after the end', async () => {
  const { round } = await playing('safe')
  await Promise.all([...'etatsyfq'].map(round.guess))
  expect(round.view.guesses.map(({ text }) => text).join('')).toBe('etasyf')
  expect(round.message.text).toBe('You took 6 guesses to guess "safe"')
})

test('input that is no guess is explained and costs nothing', async () => {
  const { round, screen } = await playing('safe')
  await round.guess('3')
  expect(round.message).toEqual({ text: 'Enter one letter: “3” is not a letter.', tone: 'refusal' })
  expect([round.view.turn, screen.report]).toEqual([0, undefined])
})

test('a key belongs to the game that was in view when it was typed', async () => {
  const { round, screen } = await playing('safe')
  screen.tab = 'phrase'
  await round.guess('a')
  expect(round.view.turn).toBe(0)
})

test('a key typed behind a question is dropped, and saying no keeps the round', async () => {
  const { round, screen } = await playing('safe')
  await round.guess('a')
  const moves = Promise.all([round.start({ kind: 'deal' }), round.guess('s')])
  await vi.waitUntil(() => screen.question)
  screen.question.answer(false)
  expect(await moves).toEqual([false, undefined])
  expect(round.view.boardText).toBe('_ a _ _')
})

test('a key typed while the player is switched goes to the new player', async () => {
  const { app, round } = await playing('safe')
  const ann = app.handlers.addPlayer(names('Ann'))
  await Promise.all([round.switchPlayer(ann.id), round.guess('e')])
  expect(round.view).toMatchObject({ playerId: ann.id, turn: 1 })
  expect((await app.handlers.currentRound('guest', 'hangman')).turn).toBe(0)
})

test('the message follows a change of language', async () => {
  const { round, setLanguage } = await playing('safe')
  await round.guess('z')
  expect(round.message.text).toBe('Z is not in the word')
  await setLanguage('de')
  expect(round.message.text).toBe('Z kommt im Wort nicht vor')
})

async function misspelt() {
  const page = await openPage()
  const { id } = await page.app.handlers.saveList({
    name: 'Week 1',
    language: 'en',
    entries: [{ text: 'friend' }],
  })
  await page.round.start(
    { kind: 'deal', choice: { decks: { phrase: 'all', hangman: 'all', spell: `list:${id}` } } },
    'spell',
  )
  return { ...page, saved: page.round.guess('freind') }
}

test('a word written again waits for the moves before it, counts once, and holds up those after it', async () => {
  const { round } = await misspelt()
  const { id } = round.view
  await Promise.all([round.retype('friend'), round.retype('frend'), round.deal()])
  expect(round.view.id).not.toBe(id)
  expect(round.view.status).toBe('open')
})

test('a word written again is dropped in another game, and refused if it is wrong', async () => {
  const { round, screen, saved } = await misspelt()
  await saved
  await expect(round.retype('frend')).rejects.toMatchObject({ data: { code: 'spellingDiffers' } })
  screen.tab = 'phrase'
  await round.retype('friend')
  expect(round.view.toRetype).toBe(true)
})
