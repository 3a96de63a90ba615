import { expect, test } from 'vitest'
import { openApp, type App } from './harness'
import { choose, deal, names, playSecret, secretOf, type } from './playing'

async function dealMany(app: App, count: number, ...args: [game?: 'letter', playerId?: string]) {
  const secrets: string[] = []
  while (secrets.length < count) secrets.push(secretOf(app, await deal(app, ...args)))
  return secrets
}

/** Always takes the first entry on offer, so that a forgotten word would come straight back. */
const predictable = () => openApp(undefined, { random: () => 0 })

const birds = ({ context }: App, difficulty: string) =>
  context.packs
    .entries('en', 'hangman', 'birds')
    .flatMap((entry) => (entry.difficulty === difficulty ? entry.text : []))

test('no letter repeats until all are dealt, across a restart', async () => {
  const first = openApp()
  const before = await dealMany(first, 10, 'letter')
  const after = await dealMany(first.reopen(), 17, 'letter')
  expect([...before, ...after.slice(0, 16)].sort().join('')).toBe('abcdefghijklmnopqrstuvwxyz')
  expect(after[16]).not.toBe(after[15])
})

test('a category and difficulty are used up before any word repeats, whatever is played between', async () => {
  const app = predictable()
  await app.handlers.setPreferences('guest', { difficulty: 'easy' })
  const secrets: string[] = []
  while (secrets.length < birds(app, 'easy').length) {
    await choose(app, 'food')
    expect((await deal(app)).category).toBe('food')
    await choose(app, 'birds')
    secrets.push(...(await dealMany(app, 1)))
  }
  expect(secrets).toEqual(birds(app, 'easy'))
})

test('going round a narrow choice again does not bring its words back in a wider one', async () => {
  const app = predictable()
  await choose(app, 'birds')
  await app.handlers.setPreferences('guest', { difficulty: 'easy' })
  await dealMany(app, birds(app, 'easy').length * 2 + 1)
  await app.handlers.setPreferences('guest', { difficulty: 'any' })
  const rest = [...birds(app, 'medium'), ...birds(app, 'hard')]
  expect((await dealMany(app, rest.length)).sort()).toEqual(rest.sort())
})

test('each player has their own record, and a refused deal uses up nothing', async () => {
  const app = predictable()
  const ann = await app.handlers.addPlayer(names('Ann'))
  await type(app, await deal(app, 'letter'), 'z')
  await expect(app.handlers.startRound('guest', 'letter', { kind: 'deal' }, false)).rejects.toThrow(
    'roundOpen',
  )
  expect(await dealMany(app, 2, 'letter')).toEqual(['b', 'c'])
  expect(await dealMany(app, 2, 'letter', ann.id)).toEqual(['a', 'b'])
})

test('the large list is dealt only when chosen, and gives way where there is none', async () => {
  const app = openApp()
  expect(app.context.packs.entries('en', 'words').map((entry) => entry.category)).not.toContain('large')
  await choose(app, 'large')
  expect(await deal(app)).toMatchObject({ category: 'large', hasClue: false })
  expect(await deal(app, 'phrase')).toMatchObject({ source: 'pack', missesAllowed: 5 })
  await app.handlers.setPreferences('guest', { language: 'el' })
  expect(await deal(app)).toMatchObject({ language: 'el', hasClue: true })
})

test('a change of language deals again only a round that nobody has touched', async () => {
  const app = openApp()
  await deal(app, 'letter')
  const kept = [await type(app, await deal(app), 'e'), await playSecret(app, 'phrase', 'From a friend')]
  await app.handlers.setPreferences('guest', { language: 'ru' })
  expect((await app.handlers.currentRound('guest', 'letter')).keys).toHaveLength(33)
  for (const view of kept) expect(await app.handlers.currentRound('guest', view.game)).toEqual(view)
})
