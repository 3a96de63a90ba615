import { describe, expect, test } from 'vitest'
import { openApp } from './harness'
import { choose, deal, finished, names, playSecret, secretOf, type, win } from './playing'

const entries = (texts) => texts.map((text) => ({ text }))

async function withList(texts, overrides = { random: () => 0 }) {
  const app = openApp(undefined, overrides)
  const { id } = await app.handlers.saveList({ name: 'Week 1', language: 'en', entries: entries(texts) })
  await choose(app, `list:${id}`)
  return { app, id }
}

const lose = async (app, view) => app.handlers.giveUp((await type(app, view, 'q')).id)
const place = ({ run }) => `${run.number} of ${run.of}`
const states = async (app, id) =>
  (await app.handlers.getListResults(id)).map(({ text, state }) => `${text} ${state}`)
const play = (app, deck, replace = false) =>
  app.handlers.startRound(
    'guest',
    'hangman',
    { kind: 'deal', choice: { decks: { hangman: deck, phrase: 'all' } } },
    replace,
  )

describe('a run through a list', () => {
  test('has each word once, counts up across restarts and other rounds, and then starts again', async () => {
    const words = ['ant', 'bee', 'cat', 'dog', 'eel', 'fox', 'gnu']
    let { app } = await withList(words, {})
    const seen = []
    for (const [index] of words.entries()) {
      const view = await deal(app)
      expect(place(view)).toBe(`${index + 1} of 7`)
      seen.push((await (index % 2 ? win : lose)(app, view)).secret)
      if (index === 2) await playSecret(app, 'hangman', 'ox', 'o x')
      app = app.reopen()
    }
    expect(seen.toSorted()).toEqual(words)
    const again = await deal(app)
    expect(place(again)).toBe('1 of 7')
    expect(secretOf(app, again)).not.toBe(seen.at(-1))
  })

  test('does not use up a word that was passed over, and offers the others first', async () => {
    const { app } = await withList(['ant', 'bee', 'cat'], {})
    const passed = []
    for (let count = 0; count < 3; count++) {
      const view = await deal(app)
      expect(place(view)).toBe('1 of 3')
      passed.push(secretOf(app, view))
    }
    const played = []
    for (let count = 0; count < 3; count++) played.push((await win(app, await deal(app))).secret)
    expect([passed.sort(), played.sort()]).toEqual([
      ['ant', 'bee', 'cat'],
      ['ant', 'bee', 'cat'],
    ])
  })

  test('counts a word that is given up before a guess, or replaced after one', async () => {
    const { app, id } = await withList(['ant', 'bee', 'cat'])
    await app.handlers.giveUp((await deal(app)).id)
    await type(app, await deal(app), 'q')
    expect(place(await deal(app))).toBe('3 of 3')
    expect(await states(app.reopen(), id)).toEqual(['ant practise', 'bee practise'])
  })

  test('takes in words that are added and removed on the way', async () => {
    const { app, id } = await withList(['ant', 'bee'])
    await win(app, await deal(app))
    await app.handlers.saveList({
      id,
      name: 'Week 1',
      language: 'en',
      entries: entries(['ant', 'cat', 'dog']),
    })
    const view = await deal(app)
    expect([secretOf(app, view), place(view)]).toEqual(['cat', '2 of 3'])
  })

  test('Play again goes back to the open word, and keeping a round keeps the choice as it was', async () => {
    const { app, id } = await withList(['ant', 'bee'])
    const open = await type(app, await deal(app), 'a')
    expect(await play(app, `list:${id}`)).toEqual(open)
    await expect(play(app, 'animals')).rejects.toThrow('roundOpen')
    expect(app.handlers.getSession().preferences.decks.hangman).toBe(`list:${id}`)
    expect(await finished(app)).toEqual([])
    expect(await play(app, 'animals', true)).toMatchObject({ category: 'animals' })
  })
})

describe('word states', () => {
  test('a hint or a wrong Solve leaves a won word to practise, and a clean win puts it right', async () => {
    const { app, id } = await withList(['ant', 'friend', 'cat'])
    const hinted = await deal(app)
    await app.handlers.getHint(hinted.id, 0)
    await win(app, hinted)
    await win(app, await app.handlers.solve((await deal(app)).id, 0, 'freind'))
    await win(app, await deal(app))
    expect(await states(app, id)).toEqual(['ant practise', 'friend practise', 'cat right'])
    expect((await app.handlers.getListResults(id))[1].typed).toEqual([{ text: 'freind', times: 1 }])
    await win(app, await deal(app, 'phrase'))
    expect(await states(app, id)).toContain('ant right')
  })

  test('a round from a clock that was years ahead does not stay the last', async () => {
    const { app, id } = await withList(['ant'])
    app.clock.set('2036-01-01T00:00:00.000Z')
    await lose(app, await deal(app))
    app.clock.set('2026-03-03T00:00:00.000Z')
    expect(await states(app, id)).toEqual(['ant practise'])
    await win(app, await deal(app))
    expect(await states(app, id)).toEqual(['ant right'])
  })
})

test('tricky words come from every list and pack, oldest first, until none is left', async () => {
  const { app } = await withList(['ant', 'bee'])
  const count = (playerId = 'guest') => app.handlers.countTrickyWords(playerId, 'hangman')
  await lose(app, await deal(app))
  await win(app, await deal(app))
  const builtIn = (await lose(app, await play(app, 'sports'))).secret
  const other = await app.handlers.saveList({ name: 'Other', language: 'fr', entries: entries(['élève']) })
  await lose(app, await play(app, `list:${other.id}`))
  await lose(app, await playSecret(app, 'hangman', 'ox'))
  expect([await count(), await count(app.handlers.addPlayer(names('Ann')).id)]).toEqual([3, 0])

  const rounds = [await lose(app, await play(app, 'tricky'))]
  for (let left = 3; left > 0; left--) rounds.push(await win(app, await deal(app)))
  expect(rounds.map((round) => `${round.secret} ${place(round)}`)).toEqual([
    'ant 1 of 3',
    `${builtIn} 2 of 3`,
    'élève 3 of 3',
    'ant 1 of 1',
  ])
  expect((await app.handlers.getRunWords(rounds[2].id)).map(({ toPractise }) => toPractise)).toEqual([
    true,
    false,
    false,
  ])
  expect(await states(app, other.id)).toEqual(['élève right'])
  expect([await count(), (await deal(app)).run]).toEqual([0, undefined])
})
