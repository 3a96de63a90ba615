import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { fileName } from '../../electron/saving/save-as'
import { openApp, temporaryFolder, type App } from './harness'
import { attempt, choose, deal, finished, names, secretOf, type, win } from './playing'

const draft = (texts: readonly string[], language = 'en') => ({
  name: 'Week 1',
  language,
  entries: texts.map((text) => ({ text })),
})

/** Deals in the list's order. */
async function withList(...args: Parameters<typeof draft>) {
  const app = openApp(undefined, { random: () => 0 })
  const { id } = await app.handlers.saveList(draft(...args))
  await choose(app, `list:${id}`)
  return { app, id }
}

async function miss(app: App, playerId = 'guest') {
  return app.handlers.giveUp((await type(app, await deal(app, 'hangman', playerId), 'q')).id)
}

test('a list is tidied, and survives a restart', async () => {
  const { app, id } = await withList([' cafe\u0301', 'don’t  stop', 'null'])
  const { handlers } = app.reopen()
  expect(await handlers.getList(id)).toEqual({ id, ...draft(['café', "don't stop", 'null']) })
  expect((await handlers.getSession()).lists).toEqual([
    { id, name: 'Week 1', language: 'en', entries: 3, words: 2 },
  ])
})

test.each([
  [{ ...draft(['cat']), name: ' ' }, { code: 'emptyListName' }],
  [{ ...draft(['cat']), name: 'x'.repeat(81) }, { code: 'nameTooLong' }],
  [{ ...draft(['cat']), id: 'gone' }, { code: 'noList' }],
  [draft([]), { code: 'emptyList' }],
  [draft(['cat', '42']), { code: 'listEntry', params: { number: 2, text: '42' } }],
  [draft(['cat', 'кот']), { code: 'listEntry', params: { number: 2 } }],
  [draft(['cat', 'dog', 'CAT']), { code: 'listEntry', params: { number: 3 } }],
  [
    draft(
      Array.from({ length: 65 }, (_, index) => String.fromCodePoint(0x4e00 + index)),
      'zh',
    ),
    { code: 'tooManyLetters' },
  ],
])('faulty draft %# is refused, and nothing is saved', async (faulty, error) => {
  const { handlers } = openApp()
  await expect(handlers.saveList(faulty)).rejects.toMatchObject(error)
  expect((await handlers.getSession()).lists).toEqual([])
})

test.each(['hangman', 'phrase'])('%s deals entries with spaces too', async (game) => {
  const { app } = await withList(['ice cream', 'cat'])
  expect([secretOf(app, await deal(app, game)), secretOf(app, await deal(app, game))]).toEqual([
    'ice cream',
    'cat',
  ])
})

test('editing or deleting a list leaves past and open rounds alone', async () => {
  const { app, id } = await withList(['cat', 'dog'])
  const past = await type(app, await deal(app), 'c a t')
  const open = await type(app, await deal(app), 'd')
  await app.handlers.saveList({ id, ...draft(['кот'], 'ru'), name: 'Renamed' })
  expect(await deal(app, 'phrase')).toMatchObject({ language: 'ru', list: { id, name: 'Renamed' } })
  await app.handlers.deleteList(id)
  expect((await app.handlers.getReplay(past.id)).at(-1)).toEqual(past)
  expect(await type(app, open, 'o g')).toMatchObject({ status: 'won', list: { name: 'Week 1' } })
})

test('deleting a list returns those who chose it to all categories', async () => {
  const { app, id } = await withList(['cat'])
  await app.handlers.setPreferences('guest', { decks: { hangman: `missed:${id}`, phrase: 'sayings' } })
  const { lists, preferences } = await app.handlers.deleteList(id)
  expect([lists, preferences.decks]).toEqual([[], { hangman: 'all', phrase: 'sayings' }])
  expect((await deal(app)).source).toBe('pack')
  await expect(attempt(() => app.handlers.getList(id))).rejects.toThrow('noList')
})

test.each([
  ['sv', ['Öra', 'ål'], 'abcdefghijklmnopqrstuvwxyzåäö', 'ö r a'],
  ['uk', ['їжак', 'і'], 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя', 'Ї ж а к'],
  ['und', ['שלום'], 'אבגדהוזחטיכלמנסעפצקרשת', 'ש ל ו ם'],
])('a list in %s is played on a whole alphabet', async (language, texts, keys, typed) => {
  const { app } = await withList(texts, language)
  const view = await deal(app)
  expect(view.keys.map((key) => key.letter).sort()).toEqual([...keys].sort())
  expect(keys).toContain((await app.handlers.getHint(view.id, 0)).letter)
  await type(app, view, typed)
  expect(await finished(app.reopen())).toMatchObject([{ result: 'won', misses: 0, language }])
})

describe('learning from a list', () => {
  test('progress is per player and word, and is exported with the words not yet met', async () => {
    const { app, id } = await withList(['cat', 'dog'])
    const ann = await app.handlers.addPlayer(names('Ann'))
    await choose(app, `list:${id}`, ann.id)
    await miss(app)
    await miss(app)
    await win(app, await deal(app))
    await miss(app, ann.id)
    expect(await app.handlers.getListProgress(id)).toEqual([
      { playerId: 'guest', text: 'cat', played: 2, won: 1, missed: 1, toPractise: false },
      { playerId: ann.id, text: 'cat', played: 1, won: 0, missed: 1, toPractise: true },
      { playerId: 'guest', text: 'dog', played: 1, won: 0, missed: 1, toPractise: true },
    ])
    app.dialogs.path = join(temporaryFolder(), 'progress.csv')
    await app.handlers.exportListProgress(id)
    expect(readFileSync(app.dialogs.path, 'utf8').trim().split(/\r?\n/)).toEqual([
      'player,word,played,won,missed,to_practise,state,typed',
      ...['Guest,cat,2,1,1,0,right,', 'Guest,dog,1,0,1,1,to-practise,'],
      ...['Ann,cat,1,0,1,1,to-practise,', 'Ann,dog,0,0,0,0,not-played,'],
    ])
  })

  test('missed words are dealt until won, and then the list goes on where it was', async () => {
    const { app, id } = await withList(['ant', 'bee', 'cat', 'dog', 'eel'])
    await miss(app)
    await win(app, await deal(app))
    await miss(app)
    await choose(app, `missed:${id}`)
    const secrets = [(await miss(app)).secret]
    for (let count = 0; count < 4; count++) secrets.push((await win(app, await deal(app))).secret)
    expect(secrets).toEqual(['ant', 'cat', 'ant', 'dog', 'eel'])
    expect((await app.handlers.getSession()).preferences.decks.hangman).toBe(`list:${id}`)
  })
})

test.each(['json', 'csv'])('a list exported as %s is read back', async (extension) => {
  const { app, id } = await withList(['café', 'one, two'])
  expect(await app.handlers.exportList(id)).toBeNull()
  app.dialogs.path = join(temporaryFolder(), `list.${extension}`)
  expect(await app.handlers.exportList(id)).toEqual({ path: app.dialogs.path, rows: 2 })
  const file = await app.handlers.chooseListFile()
  expect(await app.handlers.readList(file?.bytes ?? '', {})).toMatchObject({
    reading: { entries: [{ text: 'café' }, { text: 'one, two' }] },
  })
})

test.each([
  ['Week 1', 'Week 1'],
  ['Year 3/4: "ie" words?', 'Year 3 4   ie  words'],
  ['../notes.', 'notes'],
  ['???', 'Guesswork'],
  ['CON', '_CON'],
  ['🐱'.repeat(80), '🐱'.repeat(50)],
])('the list %s is offered as the file %s', (name, expected) => {
  expect(fileName(name)).toBe(expected)
})
