import { expect, test } from 'vitest'
import { openApp } from './harness'
import { attempt, names, playSecret, secretOf, win } from './playing'
import { fileWith, importFile, readJson } from './transfer-helpers'
import { TWO_TEAMS } from './two-teams'

const CAT = '1f408'

const picturesOf = async ({ handlers }, playerId = 'guest', language?) =>
  (await handlers.getAlbum(playerId, language)).pages.flatMap(({ pictures }) => pictures)
const wordsOf = async (...args) => (await picturesOf(...args)).flatMap(({ word }) => word ?? [])
const fill = ({ handlers }, picture, language = 'en') =>
  handlers.startRound('guest', 'hangman', { kind: 'picture', picture, language }, true)

test('a win without a hint earns the picture once, in any game and with any capitals', async () => {
  const app = openApp()
  const rewardFor = async (round) => (await app.handlers.getRewards((await win(app, round)).id)).picture
  const hinted = await playSecret(app, 'hangman', 'cat')
  await app.handlers.getHint(hinted.id, 0)
  expect(await rewardFor(hinted)).toBeUndefined()
  await app.handlers.giveUp((await playSecret(app, 'hangman', 'cat', 'c')).id)
  expect(await wordsOf(app)).toEqual([])

  expect(await rewardFor(await playSecret(app, 'word', 'CAT'))).toBe(CAT)
  expect(await rewardFor(await playSecret(app, 'hangman', 'cat'))).toBeUndefined()
  expect(await rewardFor(await playSecret(app, 'hangman', 'because'))).toBeUndefined()
  expect(await wordsOf(app.reopen())).toEqual(['cat'])
})

test('it is each player’s own, follows a merge, and takes nothing from a match', async () => {
  const app = openApp()
  const [ann, bo] = [await app.handlers.addPlayer(names('Ann')), await app.handlers.addPlayer(names('Bo'))]
  await playSecret(app, 'hangman', 'dog', 'd o g', ann.id)
  const sides = [{ playerId: bo.id }, { playerId: 'guest' }]
  const together = await win(
    app,
    await app.handlers.startMatch('hangman', { ...TWO_TEAMS, sides }, { secret: 'cat' }),
  )
  expect(await app.handlers.getRewards(together.id)).toEqual({ isLearned: false })
  expect([await wordsOf(app, ann.id), await wordsOf(app, bo.id), await wordsOf(app)]).toEqual([
    ['dog'],
    [],
    [],
  ])
  await app.handlers.mergePlayers(ann.id, bo.id)
  expect(await wordsOf(app, bo.id)).toEqual(['dog'])
})

test('a win in an export of version 1 counts', async () => {
  const app = openApp()
  const file = readJson('tests/fixtures/v1/export.json')
  const at = '2024-05-01T10:00:00.000Z'
  const win = { id: 'earlier', playerId: 'guest', game: 'hangman', rulesVersion: 1, startedAt: at }
  const puzzle = { secret: 'cat', language: 'en', source: 'pack', category: 'animals', picture: CAT }
  const rounds = [
    { ...win, puzzle, guesses: [...'cat'].map((text) => ({ text, at })), result: 'won', misses: 0 },
  ]
  await importFile(app, fileWith(JSON.stringify({ ...file, rounds })))
  expect(await wordsOf(app)).toEqual(['cat'])
})

test('a gap deals its word, whose clue costs nothing, and each language has its own album', async () => {
  const app = openApp()
  const round = await fill(app, CAT, 'es')
  expect([secretOf(app, round), round.category, round.firstWords]).toEqual(['gato', 'animals', undefined])
  await app.handlers.showClue(round.id)
  await win(app, round)
  expect([await wordsOf(app), await wordsOf(app, 'guest', 'es')]).toEqual([[], ['gato']])
  expect((await app.handlers.getAlbum('guest')).languages).toEqual(['en', 'es'])
  await expect(attempt(() => fill(app, 'nothing'))).rejects.toThrow('noPicture')
})

test('a child at First words keeps all that they won, and gets only gaps of their level', async () => {
  const app = openApp()
  await win(app, await playSecret(app, 'hangman', 'penguin'))
  await app.handlers.setPreferences('guest', { difficulty: 'first' })
  const first = app.context.packs.pictured('en').filter((entry) => entry.first)
  expect([(await picturesOf(app)).length, await wordsOf(app)]).toEqual([first.length + 1, ['penguin']])
  expect((await fill(app, CAT)).keys).toHaveLength(8)
})

test('a word is celebrated on the day on which it becomes Learned, as its list then shows it', async () => {
  const app = openApp()
  const list = await app.handlers.saveList({ name: 'Week 1', language: 'en', entries: [{ text: 'friend' }] })
  const choice = { dictation: true, decks: { phrase: 'all', hangman: 'all', spell: `list:${list.id}` } }
  const seen = []
  for (const day of ['02', '02', '03', '04']) {
    app.clock.set(`2026-03-${day}T12:0${seen.length}:00Z`)
    const { id } = await win(
      app,
      await app.handlers.startRound('guest', 'spell', { kind: 'deal', choice }, true),
    )
    const [{ state }] = await app.handlers.getListResults(list.id)
    seen.push([(await app.handlers.getRewards(id)).isLearned, state])
  }
  expect(seen).toEqual([
    [false, 'right'],
    [false, 'right'],
    [true, 'learned'],
    [false, 'learned'],
  ])
})
