import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openApp, temporaryFolder } from './harness'
import { attempt, finished, playSecret } from './playing'

const next = ({ handlers }) => handlers.startRound('guest', 'spell', { kind: 'deal' }, false)

async function spellList(app, name, ...texts) {
  const list = await app.handlers.saveList({ name, language: 'en', entries: texts.map((text) => ({ text })) })
  const { decks } = app.handlers.getSession().preferences
  await app.handlers.setPreferences('guest', { decks: { ...decks, spell: `list:${list.id}` } })
  return next(app)
}

test('a wrong word is typed rightly before going on, across restarts, and the result stands', async () => {
  let app = openApp()
  const { id } = await spellList(app, 'Week 1', 'friend')
  await expect(attempt(() => app.handlers.retype(id, 'friend'))).rejects.toThrow('roundNotOver')
  await expect(attempt(() => app.handlers.guess(id, 0, ' '))).rejects.toThrow('spellingEmpty')
  await app.handlers.guess(id, 0, 'freind')

  app = app.reopen()
  await expect(attempt(() => app.handlers.retype(id, 'frend'))).rejects.toThrow('spellingDiffers')
  expect(await next(app)).toMatchObject({ id, status: 'lost', toRetype: true })
  await app.handlers.retype(id, 'Friend')

  app = app.reopen()
  expect(await app.handlers.currentRound('guest', 'spell')).toMatchObject({
    id,
    status: 'lost',
    guessedText: 'freind',
    toRetype: undefined,
  })
  expect(await next(app)).toMatchObject({ status: 'open' })
  expect(await finished(app)).toMatchObject([{ id, game: 'spell', result: 'lost', guessCount: 1, misses: 1 }])
})

test('another list leaves a wrong word behind, and deals entries of several words', async () => {
  const app = openApp()
  await app.handlers.guess((await spellList(app, 'Week 1', 'friend')).id, 0, 'freind')
  const { id, secret } = await spellList(app, 'Week 2', 'ice cream')
  expect(secret).toBe('ice cream')
  expect(await app.handlers.guess(id, 0, 'ice cream')).toMatchObject({ status: 'won' })
})

test('there is no daily, secret of a friend, code or coach', async () => {
  const app = openApp()
  const { handlers } = app
  const { id } = await spellList(app, 'Week 1', 'friend')
  const refuses = (call) => expect(attempt(call)).rejects.toThrow('notInGame')
  await refuses(() => handlers.getDaily('guest', 'spell', 'UTC'))
  await refuses(() => handlers.startRound('guest', 'spell', { kind: 'daily', timeZone: 'UTC' }, true))
  await refuses(() => handlers.startRound('guest', 'spell', { kind: 'secret', secret: 'cat' }, true))
  await refuses(() => handlers.getSecretCode('guest', 'spell', { secret: 'cat' }))
  await refuses(() => handlers.getHint(id, 0))
  await expect(attempt(() => handlers.solve(id, 0, 'friend'))).rejects.toThrow('cannotSolve')
  await handlers.guess(id, 0, 'friend')
  await refuses(() => handlers.getReview(id))
  await refuses(() => handlers.getRoundCode(id))
})

test('what was typed reaches the exports, and another computer', async () => {
  const [app, other] = [openApp(), openApp()]
  const { id } = await spellList(app, 'Week 1', 'friend')
  await app.handlers.guess(id, 0, 'freind')
  await app.handlers.retype(id, 'friend')
  app.dialogs.path = join(temporaryFolder(), 'history.csv')
  await app.handlers.exportHistory('csv', {})
  expect(readFileSync(app.dialogs.path, 'utf8')).toContain(',spell,friend,lost,freind,1,1,')

  other.dialogs.path = app.dialogs.path = join(temporaryFolder(), 'history.json')
  await app.handlers.exportHistory('json', {})
  expect(JSON.parse(readFileSync(app.dialogs.path, 'utf8')).version).toBe(2)
  await other.handlers.beginImport()
  await other.handlers.finishImport([])
  expect((await other.handlers.getReplay(id)).at(-1)).toMatchObject({ status: 'lost', guessedText: 'freind' })
})

test('hearing a hidden secret is its clue, even where none is written; in Spell it, it is not', async () => {
  const app = openApp()
  const hidden = await playSecret(app, 'hangman', 'safe', 's')
  const shown = await spellList(app, 'Week 1', 'friend')
  expect(await app.handlers.hearSecret(hidden.id)).toMatchObject({
    text: 'safe',
    round: { secret: undefined },
  })
  expect(await app.handlers.hearSecret(shown.id)).toMatchObject({ text: 'friend' })
  await app.handlers.solve(hidden.id, 1, 'safe')
  await app.handlers.guess(shown.id, 0, 'friend')
  expect((await finished(app)).map(({ clueUsed }) => clueUsed)).toEqual([true, false])
})
