import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openApp, temporaryFolder } from './harness'
import { names, win } from './playing'
import { exported, importFile } from './transfer-helpers'

const save = (app, name, entries, id) => app.handlers.saveList({ id, name, language: 'en', entries })
const results = async (app, id) =>
  (await app.handlers.getListResults(id)).map(({ text, state, played }) => `${text} ${state} ${played}`)

async function spell(app, listId, typed, playerId = 'guest') {
  const choice = { dictation: true, decks: { hangman: 'all', phrase: 'all', spell: `list:${listId}` } }
  const view = await app.handlers.startRound(playerId, 'spell', { kind: 'deal', choice }, true)
  return app.handlers.guess(view.id, 0, typed)
}

test('a word is learned once it is spelled on two days since it was last to practise', async () => {
  const app = openApp()
  const { id } = await save(app, 'Week 1', [{ text: 'friend' }])
  const seen = []
  for (const [day, typed] of [
    [2, 'friend'],
    [3, 'freind'],
    [3, 'freind'],
    [4, 'friend'],
    [4, 'friend'],
    [5, 'friend'],
    [6, 'frend'],
  ]) {
    app.clock.set(`2026-03-0${day}T12:0${seen.length}:00.000Z`)
    await spell(app, id, typed)
    seen.push((await app.handlers.getListResults(id))[0].state)
  }
  expect(seen).toEqual(['right', 'practise', 'practise', 'right', 'right', 'learned', 'practise'])

  app.dialogs.path = join(temporaryFolder(), 'progress.csv')
  await app.handlers.exportListProgress(id)
  expect(readFileSync(app.dialogs.path, 'utf8')).toContain(
    'Guest,friend,7,4,3,1,to-practise,"freind ×2, frend"',
  )
})

test('Hangman won on two days is right, and not learned', async () => {
  const app = openApp()
  const { id } = await save(app, 'Week 1', [{ text: 'friend' }])
  for (const day of [2, 3]) {
    app.clock.set(`2026-03-0${day}T12:00:00.000Z`)
    const choice = { decks: { hangman: `list:${id}`, phrase: 'all' } }
    await win(app, await app.handlers.startRound('guest', 'hangman', { kind: 'deal', choice }, true))
  }
  expect(await results(app, id)).toEqual(['friend right 2'])
})

test('results follow a corrected spelling and a new name, also from another computer', async () => {
  const [teacher, laptop] = [openApp(), openApp()]
  const { id } = await save(teacher, 'Week 1', [{ text: 'recieve' }])
  // The list was typed again on the laptop, so it has an id of its own.
  const copy = await save(laptop, 'week 1', [{ text: 'recieve' }])
  await spell(laptop, copy.id, 'recieve', laptop.handlers.addPlayer(names('Ann')).id)
  await importFile(teacher, await exported(laptop))
  expect(await results(teacher, id)).toEqual([])
  expect(await teacher.handlers.getOtherLists(id)).toEqual([
    { id: copy.id, name: 'week 1', rounds: 1, counts: false },
  ])
  await teacher.handlers.linkList(id, copy.id, true)
  expect(await results(teacher, id)).toEqual(['recieve right 1'])

  await save(teacher, 'Autumn 1', [{ text: 'receive', was: ['recieve'] }], id)
  const other = await save(teacher, 'Week 2', [{ text: 'recieve' }])
  expect([await results(teacher.reopen(), id), await results(teacher, other.id)]).toEqual([
    ['receive right 1'],
    [],
  ])
})

test("the first release's export finds its list by name and word", async () => {
  const app = openApp()
  await importFile(app, 'tests/fixtures/v1/export.json')
  const { id } = await app.handlers.saveList({ name: 'Norsk', language: 'nb', entries: [{ text: 'Blåbær' }] })
  expect(await app.handlers.getListProgress(id)).toMatchObject([{ text: 'Blåbær', played: 1 }])
})
