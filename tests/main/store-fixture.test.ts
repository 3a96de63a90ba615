// Files of format version 1 are on people's disks. If these tests fail, change the code, never the fixture.
import fs from 'node:fs'
import { expect, test } from 'vitest'
import { openApp } from './harness'
import { copyOf, damage, filesIn, storedIn, OLDEST_FIRST } from './store-helpers'
import { exported, importFile, readJson } from './transfer-helpers'

const DATA = 'tests/fixtures/v1/data'
const EXPORT = 'tests/fixtures/v1/export.json'

async function expectHistory({ handlers }) {
  const { players } = await handlers.getSession()
  expect(players).toMatchObject([
    { id: 'guest' },
    {
      userName: 'Zoë',
      firstName: 'Zoë',
      lastName: 'Example',
      joinedIds: ['7b0c5a52-3d1e-4f6a-9c28-51e4d0a7b963'],
    },
  ])
  const { rounds } = await handlers.getHistory({}, OLDEST_FIRST, 0, 99)
  const columns = ['game', 'secret', 'result', 'guessCount', 'misses', 'hints', 'clueUsed', 'day']
  expect(rounds.map((round) => columns.map((column) => round[column]))).toEqual([
    ['letter', 's', 'won', 3, 2, 0, false, undefined],
    ['phrase', 'A Black Cat', 'lost', 3, 3, 0, false, undefined],
    ['hangman', 'café', 'won', 3, 1, 1, false, undefined],
    ['hangman', 'blåbær', 'won', 5, 0, 0, true, undefined],
    ['hangman', 'rust', 'given-up', 1, 1, 0, false, '2026-03-02'],
    ['hangman', 'horse', 'given-up', 1, 1, 0, false, undefined],
    ['hangman', 'ñu', 'won', 2, 0, 0, false, undefined],
  ])
  const [, afterOneGuess] = await handlers.getReplay(rounds[3].id)
  expect(afterOneGuess).toMatchObject({ boardText: 'b _ _ b _ _', clue: { text: 'A small blue fruit' } })
  expect(afterOneGuess.keys.map(({ letter }) => letter).join('')).toBe('blræå')
  expect((await handlers.getReplay(rounds[5].id)).at(-1)).toMatchObject({
    category: 'animals',
    clue: { picture: 'horse' },
  })
}

test('a data folder of version 1 opens unchanged, and play goes on', async () => {
  const app = openApp(copyOf(DATA))
  await app.context.store.inspect()
  await expectHistory(app)
  const { playerId, settings, preferences, lists } = await app.handlers.getSession()
  expect(settings).toEqual({ language: 'fr', theme: 'dark', keyLayout: 'keyboard', sound: false })
  expect(preferences).toMatchObject({ difficulty: 'easy', missesAllowed: 3, picture: 'snowman' })
  expect(await app.handlers.getList(lists[0].id)).toMatchObject({
    name: 'Norsk',
    language: 'nb',
    entries: [{ text: 'blåbær', clue: 'A small blue fruit' }],
  })
  expect(storedIn(app.folder)).toEqual(filesIn(DATA))

  const open = await app.handlers.currentRound(playerId, 'hangman')
  expect((await app.handlers.guess(open.id, 3, 's')).boardText).toBe('s a _ e')
  const { id } = await app.handlers.startRound('guest', 'hangman', { kind: 'deal' }, false)
  const { secret } = await app.handlers.giveUp(id)
  expect(readJson(app.context.store.folder.seenSecrets('guest')).decks).toEqual([
    { deck: 'hangman en', texts: ['horse', secret] },
  ])
  expect(app.notices).toEqual([])
})

test('a clean-up that version 1 left unfinished is finished', async () => {
  const folder = copyOf(DATA)
  fs.writeFileSync(`${folder}/dealt/player-gone.json`, '')
  damage(folder, 'state.json', (text) => text.replace('"game"', '"cleanup":{"players":["gone"]},"game"'))
  await expectHistory(openApp(folder))
  expect(Object.keys(storedIn(folder))).toEqual(Object.keys(filesIn(DATA)))
})

test('an export of version 1 is imported, and is what both give when exported', async () => {
  const app = openApp()
  expect(await importFile(app, EXPORT)).toEqual({
    playersAdded: 1,
    roundsAdded: 7,
    duplicates: 0,
    invalid: 0,
  })
  await expectHistory(app)
  expect(readJson(await exported(app))).toEqual(readJson(EXPORT))
  expect(readJson(await exported(openApp(copyOf(DATA))))).toEqual(readJson(EXPORT))
})
