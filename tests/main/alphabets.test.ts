import { expect, test } from 'vitest'
import { openApp } from './harness'
import { attempt, choose, deal, finished, secretOf, type } from './playing'
import { exported, importFile, readJson } from './transfer-helpers'

async function dealFrom(language, texts, app = openApp()) {
  const { id } = await app.handlers.saveList({
    name: 'Words',
    language,
    entries: texts.map((text) => ({ text })),
  })
  await choose(app, `list:${id}`)
  return { app, view: await deal(app) }
}

const enter = (app, code) => app.handlers.startRound('guest', 'hangman', { kind: 'challenge', code }, true)

test('a Dutch list of three words can be lost', async () => {
  const { app, view } = await dealFrom('nl', ['kat', 'tak', 'één'])
  expect((await type(app, view, 'b c d f g h i')).status).toBe('lost')
})

test('a Hindi round keeps its rules across a restart, and passes them on in a short code', async () => {
  const { app: first, view } = await dealFrom('hi', ['नमस्ते'])
  const begun = await type(first, view, 'त')
  const app = first.reopen()
  expect(await type(app, begun, 'न म')).toMatchObject({ status: 'won', misses: 0 })
  expect(await finished(app.reopen())).toMatchObject([{ result: 'won', misses: 0 }])

  const code = await app.handlers.getRoundCode(view.id)
  expect(code.length).toBeLessThan(70)
  const receiver = openApp()
  expect((await type(receiver, await enter(receiver, code), 'त')).boardText).toBe('_ _ स्ते')
})

test('a code of the first release plays by its rules', async () => {
  const app = openApp()
  // שלום, with the keys ו ל ם מ ש.
  const view = await enter(app, 'MN3X-E2XJ-SS37-7FXD-9QSS-KMQ7-113G-FJB3-GA4B-MZ6P-MRH9-AKTH-WHF0')
  expect(await type(app, view, 'מ')).toMatchObject({ misses: 1, boardText: '_ _ _ _' })
})

test.each([
  ['he', 'שָׁלוֹם'],
  ['hi', 'स्त्री'],
  ['ko', '괜찮다'],
  ['my', 'ကျောင်း'],
])('hints win a list of one word in %s without a miss', async (language, text) => {
  const dealt = await dealFrom(language, [text])
  let { view } = dealt
  while (view.status === 'open') {
    view = await type(dealt.app, view, (await dealt.app.handlers.getHint(view.id, view.turn)).letter)
  }
  expect(view).toMatchObject({ status: 'won', misses: 0 })
})

test('without the list, hints go by how the language is spelled', async () => {
  const { app, view } = await dealFrom('nl', ['vergeetachtigheid'])
  await app.handlers.solve(view.id, 0, secretOf(app, view))
  const receiver = openApp()
  const received = await enter(receiver, await app.handlers.getRoundCode(view.id))
  expect((await receiver.handlers.getHint(received.id, 0)).letter).toBe('e')
})

test('ideographs play as their own keys, as far as the keyboard has room', async () => {
  const { app, view } = await dealFrom('und', ['学校'])
  expect((await type(app, view, '学 校')).status).toBe('won')
  const many = Array.from({ length: 65 }, (_, index) => String.fromCharCode(0x4e00 + index))
  await expect(attempt(() => dealFrom('und', many))).rejects.toThrow('tooManyLetters')
})

test.each([
  ['nl', 'één', 'e n', 1],
  ['he', 'שלום', 'ש ל ו מ', 2],
])(
  'a round in %s travels in the oldest export that can describe it',
  async (language, text, typed, version) => {
    const { app, view } = await dealFrom(language, [text])
    await type(app, view, typed)
    const path = await exported(app)
    expect(readJson(path).version).toBe(version)
    const receiver = openApp()
    await importFile(receiver, path)
    expect(await finished(receiver)).toMatchObject([{ result: 'won', misses: 0, secret: text }])
  },
)
