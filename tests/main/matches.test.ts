import fs from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { openApp } from './harness'
import { attempt, choose, finished, names, playSecret, secretOf, type, win } from './playing'
import { exported, importFile, readJson } from './transfer-helpers'
import { TWO_TEAMS } from './two-teams'

const start = (app, changes = {}, secret = null, game = 'hangman') =>
  app.handlers.startMatch(game, { ...TWO_TEAMS, ...changes }, secret && { secret })
const next = (app, { id }, secret = null) => app.handlers.nextMatchRound(id, secret && { secret })
const words = (changes) => ({ words: { ...TWO_TEAMS.words, ...changes } })
const addList = (app, texts) =>
  app.handlers.saveList({ name: 'Week 1', language: 'en', entries: texts.map((text) => ({ text })) })

/** 3 : 4. */
async function playBanana(app, changes = {}) {
  return win(app, await type(app, await start(app, changes, 'banana'), 'a x n'))
}

/** Wins each round with a Solve, and gives the secrets and the last view. */
async function playToEnd(app, first) {
  const secrets = []
  for (let view = first; ; view = await next(app, view)) {
    view = await win(app, view)
    secrets.push(view.secret)
    if (view.match.over) return { secrets, view }
  }
}

test('scores carry on through the rounds and through a kill', async () => {
  let app = openApp()
  const second = await type(app, await next(app, await playBanana(app), 'kiwi'), 'i')
  expect(second.match).toMatchObject({ number: 2, rounds: 4, scores: [3, 6], turn: 1 })
  app = openApp(app.folder)
  expect(await app.handlers.getMatch('hangman')).toEqual(second)
  expect(await app.handlers.getMatch('phrase')).toBeNull()
})

test("everyone's own round stays where it was, and a change of language leaves the match alone", async () => {
  const app = openApp()
  const own = await playSecret(app, 'hangman', 'safe', 'e')
  const match = await start(app)
  await app.handlers.setPreferences('guest', { language: 'fr' })
  expect(await app.handlers.getMatch('hangman')).toEqual(match)
  expect(await app.handlers.currentRound('guest', 'hangman')).toEqual(own)
  await playToEnd(app, match)
  await app.handlers.leaveMatch('hangman')
  expect(await app.handlers.getMatch('hangman')).toBeNull()
  expect(await app.handlers.currentRound('guest', 'hangman')).toEqual(own)
})

test("a match changes nobody's totals or word states, and History finds it by its sides", async () => {
  const app = openApp()
  const ann = await app.handlers.addPlayer(names('Ann'))
  const list = await addList(app, ['banana'])
  const standing = async () => [
    await app.handlers.getLeaderboard(),
    await app.handlers.getPlayerStats('guest'),
    await app.handlers.getPlayerStats(ann.id),
    await app.handlers.getListProgress(list.id),
  ]
  const before = await standing()
  const sides = [{ playerId: ann.id }, { name: 'Owls' }]
  await playToEnd(app, await start(app, { sides, ...words({ deck: `list:${list.id}` }) }))
  expect(await standing()).toEqual(before)
  expect(await finished(app)).toHaveLength(4)
  expect(await finished(app, { playerId: ann.id })).toHaveLength(4)
  expect(await finished(app, { playerId: 'guest' })).toEqual([])
})

describe('words', () => {
  test('a list is gone through before a word comes again, in a rematch too', async () => {
    const app = openApp()
    const texts = ['ant', 'bee', 'cat', 'dog', 'eel', 'fox', 'gnu', 'sea lion']
    const list = await addList(app, texts)
    const first = await playToEnd(app, await start(app, words({ deck: `list:${list.id}` })))
    const rematch = await next(app, first.view)
    expect(rematch.match).toMatchObject({ number: 1, scores: [0, 0], turn: 0, sides: TWO_TEAMS.sides })
    expect(rematch.match.id).not.toBe(first.view.match.id)
    expect([...first.secrets, ...(await playToEnd(app, rematch)).secrets].sort()).toEqual(texts)
  })

  test('a match goes on from the packs when its list is deleted', async () => {
    const app = openApp()
    const list = await addList(app, ['banana'])
    await choose(app, `list:${list.id}`)
    const view = await win(app, await start(app, words({ deck: `list:${list.id}` })))
    await app.handlers.deleteList(list.id)
    expect(await next(app, view)).toMatchObject({ source: 'pack', match: { number: 2, scores: [12, 0] } })
  })

  test('each round is at the level of the side that starts it', async () => {
    const app = openApp()
    const { id } = await app.handlers.addPlayer(names('Mia'))
    await app.handlers.setPreferences(id, { difficulty: 'first' })
    const first = await start(app, {
      mode: 'levels',
      sides: [{ playerId: id }, { name: 'Dad', level: 'hard' }],
    })
    expect(first.firstWords).toBe(true)
    expect(first.keys.length).toBeLessThan(10)
    const second = await next(app, await win(app, first))
    expect(second.keys).toHaveLength(26)
    const entry = app.context.packs.entries('en', 'words').find(({ text }) => text === secretOf(app, second))
    expect(entry.difficulty).toBe('hard')
  })

  test('the sides set the secret in turn, with a clue that waits to be asked for', async () => {
    const app = openApp()
    await expect(start(app, { mode: 'secrets' })).rejects.toThrow('secretNeeded')
    const setup = { ...TWO_TEAMS, mode: 'secrets' }
    const view = await app.handlers.startMatch('phrase', setup, { secret: 'Big Ben', clue: ' A  bell ' })
    expect(JSON.stringify(view)).not.toMatch(/Ben|bell/)
    expect(view.match.turn).toBe(1)
    expect((await app.handlers.showClue(view.id)).clue.text).toBe('A bell')
    const won = await win(app, view)
    await expect(next(app, won, '123')).rejects.toThrow('noLetters')
    expect((await next(app, won, 'Red Sea')).match).toMatchObject({ turn: 0, scores: [0, 12] })
  })

  test('a round without a guess is replaced and keeps its starter; one with a guess is not', async () => {
    const app = openApp()
    const first = await start(app)
    const again = await next(app, first, 'banana')
    expect(again.match).toMatchObject({ number: 1, turn: 0 })
    await expect(next(app, first)).rejects.toThrow('noRound')
    await expect(next(app, await type(app, again, 'a'))).rejects.toThrow('roundOpen')
  })
})

test('two calls for the next round deal one', async () => {
  const app = openApp()
  const view = await playBanana(app)
  const results = await Promise.allSettled([next(app, view), next(app, view)])
  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
})

test('a match that is ended early keeps its scores, and each round is in History once', async () => {
  const app = openApp()
  const second = await type(app, await next(app, await playBanana(app), 'kiwi'), 'i')
  await expect(start(app)).rejects.toThrow('matchOpen')
  const ended = await app.handlers.endMatch(second.id)
  expect(ended).toMatchObject({ secret: 'kiwi', match: { over: true, scores: [3, 6] } })
  await app.handlers.endMatch(second.id)
  const again = app.reopen()
  expect(await again.handlers.getMatch('hangman')).toEqual(ended)
  expect((await next(again, ended)).match).not.toHaveProperty('stopped')
  expect((await finished(again)).map(({ result }) => result)).toEqual(['won', 'given-up'])
})

test.each([
  [[{ name: 'Owls' }, { name: ' OWLS ' }], 'sameSide'],
  [[{ playerId: 'guest' }, { playerId: 'guest' }], 'sameSide'],
  [[{ name: 'Owls' }, { name: '\u200b' }], 'emptyTeamName'],
  [[{ name: 'Owls' }, { name: 'x'.repeat(41) }], 'nameTooLong'],
  [[{ name: 'Owls' }, { playerId: 'nobody' }], 'noPlayer'],
  [[{ name: 'Owls' }], 'badArguments'],
  [[...'abcde'].map((name) => ({ name })), 'badArguments'],
])('the sides %j are refused', async (sides, code) => {
  const app = openApp()
  await expect(attempt(() => start(app, { sides }))).rejects.toThrow(code)
  await expect(attempt(() => app.handlers.checkMatch({ ...TWO_TEAMS, sides }))).rejects.toThrow(code)
  expect(await app.handlers.getMatch('hangman')).toBeNull()
})

test("a friend's secret outside a match takes a clue of up to 300 characters", async () => {
  const { handlers } = openApp()
  const set = (clue) =>
    handlers.startRound('guest', 'hangman', { kind: 'secret', secret: 'kiwi', clue }, true)
  await expect(set('x'.repeat(301))).rejects.toThrow('clueTooLong')
  expect((await set('  ')).hasClue).toBe(false)
  expect((await handlers.showClue((await set('A bird')).id)).clue.text).toBe('A bird')
})

describe('with players as sides', () => {
  async function annAgainstBo() {
    const app = openApp()
    const ann = await app.handlers.addPlayer(names('Annabel'))
    const bo = await app.handlers.addPlayer(names('Bo'))
    const view = await playBanana(app, { sides: [{ playerId: ann.id }, { playerId: bo.id }] })
    return { app, ann, bo, view }
  }
  const rowsOf = async (app) =>
    Papa.parse(fs.readFileSync(await exported(app, 'csv'), 'utf8'), { header: true, skipEmptyLines: true })
      .data

  test('a table names the sides, their points and who guessed what', async () => {
    const { app, view } = await annAgainstBo()
    expect(await rowsOf(app)).toMatchObject([
      {
        player: 'Annabel | Bo',
        guesses: 'a, x, n, [banana]',
        guessed_by: '1, 1, 2, 2',
        match: view.match.id,
        match_round: '1',
        points: '3 | 4',
      },
    ])
  })

  test("one side's export brings the match to another folder, where a namesake can be joined", async () => {
    const { app, ann, bo, view } = await annAgainstBo()
    await playSecret(app, 'hangman', 'ox', 'o x')
    expect(readJson(await exported(app, 'json', { playerId: 'guest' })).version).toBe(1)
    const path = await exported(app, 'json', { playerId: ann.id })
    expect(readJson(path).version).toBe(2)

    const other = openApp()
    const localBo = await other.handlers.addPlayer(names('Bo'))
    expect(await importFile(other, path, [bo.id])).toMatchObject({ roundsAdded: 1, invalid: 0 })
    expect(await importFile(other, path)).toMatchObject({ roundsAdded: 0, duplicates: 1 })
    expect(await finished(other, { playerId: localBo.id })).toMatchObject([{ id: view.id }])
    expect(await rowsOf(other)).toEqual((await rowsOf(app)).slice(0, 1))
  })

  test("deleting a player takes their name from every file, and leaves the others' match", async () => {
    const { app, ann, bo, view } = await annAgainstBo()
    await app.handlers.deletePlayer(ann.id)
    const again = app.reopen()
    const files = fs.readdirSync(app.folder, { recursive: true }).filter((file) => file.endsWith('.json'))
    expect(
      files.filter((file) => fs.readFileSync(join(app.folder, file), 'utf8').includes('Annabel')),
    ).toEqual([])
    expect(await finished(again, { playerId: bo.id })).toHaveLength(1)
    expect((await rowsOf(again))[0].player).toBe('Former player | Bo')
    expect((await next(again, view)).match.scores).toEqual([3, 4])
    expect(await importFile(openApp(), await exported(again))).toMatchObject({ roundsAdded: 1, invalid: 0 })
  })

  test('merging a player hands their side over, in History and on the board', async () => {
    const { app, ann, bo } = await annAgainstBo()
    const { id } = await app.handlers.addPlayer(names('Cy'))
    await app.handlers.mergePlayers(ann.id, id)
    const again = app.reopen()
    expect(await finished(again, { playerId: id })).toHaveLength(1)
    expect((await again.handlers.getMatch('hangman')).match).toMatchObject({
      sides: [{ playerId: id }, { playerId: bo.id }],
      scores: [3, 4],
    })
  })
})

test("giving Guest's rounds to a player leaves a match, and its score, on the board", async () => {
  const app = openApp()
  const ann = await app.handlers.addPlayer(names('Ann'))
  const second = await next(app, await playBanana(app))
  await app.handlers.mergePlayers('guest', ann.id)
  expect(await app.handlers.getMatch('hangman')).toMatchObject({ id: second.id, match: { scores: [3, 4] } })
})
