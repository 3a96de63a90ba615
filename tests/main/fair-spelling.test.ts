import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { acceptedFor } from '../../renderer/lists/preview'
import { read } from '../fixtures/word-lists/helpers'
import { openApp } from './harness'
import { finished } from './playing'
import { exported, importFile } from './transfer-helpers'

const entriesOf = (texts) => texts.map((text) => ({ text }))

async function spellList(app, language, ...texts) {
  const list = await app.handlers.saveList({ name: texts[0], language, entries: entriesOf(texts) })
  const choice = { decks: { ...app.handlers.getSession().preferences.decks, spell: `list:${list.id}` } }
  return { list, round: await app.handlers.startRound('guest', 'spell', { kind: 'deal', choice }, true) }
}

async function spell(app, language, word, typed) {
  const { round } = await spellList(app, language, word)
  return app.handlers.guess(round.id, 0, typed)
}

test.each([
  ['grey / gray', ['grey / gray']],
  ['lamb\ngrey / gray\ncolo(u)r\nchild/children', ['lamb', 'grey / gray', 'colo(u)r', 'child', 'children']],
  ['centre/center\nrealise / realize\nmum / mom', ['centre/center', 'realise / realize', 'mum / mom']],
  ['grey / gray - dull colour\ntyre / tire - on a wheel', ['grey / gray', 'tyre / tire']],
  ['man / men\nprey / pray\nfilled / filed', ['man', 'men', 'prey', 'pray', 'filled', 'filed']],
])('%j is read as %j', async (text, words) => {
  expect((await read(text)).entries.map((entry) => entry.text)).toEqual(words)
})

test('the preview names the forms of an entry that has several', () => {
  expect(entriesOf(['grey / gray', 'km/h', 'cat']).map(acceptedFor)).toEqual([
    'grey, gray',
    undefined,
    undefined,
  ])
})

test('only a file with a round of rules 4 or 5 takes version 4', async () => {
  const app = openApp()
  const version = async () => JSON.parse(readFileSync(await exported(app), 'utf8')).version
  await spell(app, 'en', 'friend', 'friend')
  expect(await version()).toBeLessThan(4)
  expect(await spell(app, 'ru', 'соба́ка', 'собака')).toMatchObject({ status: 'won', rulesVersion: 4 })
  expect(await version()).toBe(4)
  expect(await importFile(openApp(), await exported(app))).toMatchObject({ roundsAdded: 2, invalid: 0 })
})

test('an export of version 4 opens whole, and replays as it was played', async () => {
  const app = openApp()
  await importFile(app, 'tests/fixtures/v3/export-version-4.json')
  const ends = []
  for (const { id } of await finished(app)) ends.push((await app.handlers.getReplay(id)).at(-1))
  expect(ends).toMatchObject([
    { secret: 'молоко́', status: 'won', rulesVersion: 4 },
    { secret: '(el/la) dentista', status: 'won', rulesVersion: 4 },
    { secret: 'tyre / tire', status: 'lost', rulesVersion: 4 },
    { secret: 'סֵפֶר', status: 'won', rulesVersion: 5 },
  ])
})

test('a corrected word takes the rules and the signs that it needs', async () => {
  const app = openApp()
  const { list, round } = await spellList(app, 'en', 'cafe')
  expect([round.rulesVersion, round.signs]).toEqual([1, undefined])
  const [entry] = (await app.handlers.getList(list.id)).entries
  await app.handlers.saveList({
    id: list.id,
    name: 'Out',
    language: 'en',
    entries: [{ ...entry, text: 'café(s)', was: ['cafe'] }],
  })
  const corrected = await app.handlers.currentRound('guest', 'spell')
  expect(corrected).toMatchObject({ id: round.id, rulesVersion: 4, signs: ['é'] })
})

test('the signs follow an edit of another word', async () => {
  const app = openApp()
  const { list } = await spellList(app, 'en', 'cat')
  const signsWith = async (...texts) => {
    await app.handlers.saveList({ id: list.id, name: 'Out', language: 'en', entries: entriesOf(texts) })
    return (await app.handlers.currentRound('guest', 'spell')).signs
  }
  expect([await signsWith('cat', 'café'), await signsWith('cat')]).toEqual([['é'], undefined])
})
