import { expect, test } from 'vitest'
import { GAMES, GAME_IDS } from '../../shared/games'
import { openApp, type App } from './harness'
import { choose, deal, finished, playSecret, type, win } from './playing'

const enter = async ({ handlers }: App, code: string, replace = false) =>
  handlers.startRound('guest', 'letter', { kind: 'challenge', code }, replace)

test.each(GAME_IDS.filter((game) => GAMES[game].codeNumber !== undefined))(
  'a dealt round of %s is the same puzzle on another computer',
  async (game) => {
    const [sender, receiver] = [openApp(), openApp()]
    await sender.handlers.setPreferences('guest', { language: 'tr', missesAllowed: 9 })
    const sent = await win(sender, await deal(sender, game))
    const received = await win(receiver, await enter(receiver, await sender.handlers.getRoundCode(sent.id)))
    expect(received).toEqual({ ...sent, id: received.id, source: 'challenge' })
  },
)

test('a secret becomes a code without starting a round', async () => {
  const app = openApp()
  const code = await app.handlers.getSecretCode('guest', 'phrase', {
    secret: 'A Black Cat',
    missesAllowed: 2,
  })
  expect(code).toBe('EYPN-QPTB-V0J2-QV97-0SJ3-TEB7-Q760')
  expect(app.context.store.state.current).toEqual([])
  expect(await type(app, await enter(app, code), 'x y z')).toMatchObject({
    status: 'lost',
    secret: 'A Black Cat',
  })
})

test('a word from a list needs neither the list nor a built-in language', async () => {
  const [sender, receiver] = [openApp(), openApp()]
  const list = await sender.handlers.saveList({
    name: 'Ord',
    language: 'sv',
    entries: [{ text: 'Öl' }],
  })
  await choose(sender, `list:${list.id}`)
  const sent = await win(sender, await deal(sender))
  const view = await enter(receiver, await sender.handlers.getRoundCode(sent.id))
  expect(view.keys.map((key) => key.letter).join('')).toBe('abcdefghijklmnopqrstuvwxyzåäö')
  expect(await type(receiver, view, 'ö l')).toMatchObject({ status: 'won', secret: 'Öl', list: undefined })
})

test('a code replaces the round of its own game, after asking; a mistyped one replaces nothing', async () => {
  const app = openApp()
  await playSecret(app, 'hangman', 'lamp', 'l')
  await expect(enter(app, '75ME-756C-H29Y-EJQP', true)).rejects.toMatchObject({ name: 'InvalidCodeError' })
  await expect(enter(app, '75ME-756C-H29Y-EJQQ')).rejects.toThrow('roundOpen')
  expect(await finished(app)).toEqual([])
  expect(await enter(app, '75me 756c\nh29y ejqq', true)).toMatchObject({
    game: 'hangman',
    boardText: '_ _ _ _',
  })
  expect(await finished(app)).toMatchObject([{ secret: 'lamp', result: 'given-up' }])
})
