import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { packPuzzle } from '../../electron/puzzles/pack-deck'
import { LANGUAGES } from '../../shared/language/languages'
import { LEVELS, sizeIn, SMALLEST_CHOICE, widened } from '../../shared/packs/choice'
import { openApp, temporaryFolder } from './harness'
import { type } from './playing'

const secretOf = ({ context }, { id }) =>
  context.store.state.current.find((round) => round.id === id).puzzle.secret

const deal = ({ handlers }, choice, game = 'hangman') =>
  handlers.startRound('guest', game, { kind: 'deal', choice }, true)

function dealtFrom(context, game, choice) {
  let pool
  const { level } = packPuzzle(context, game, choice, (entries) => (pool = entries)[0])
  return { level, pool }
}

describe('a choice', () => {
  test.each(LANGUAGES)(
    'in %s deals from as many words as the chooser counts, and never fewer than eight',
    async (language) => {
      const { context, handlers } = openApp()
      for (const game of ['phrase', 'hangman']) {
        const categories = await handlers.getCategories(language, game)
        const ofFirst = await handlers.getCategories(language, game, 'first')
        const sizeOf = (choice) => sizeIn(choice.level === 'first' ? ofFirst : categories, choice)
        for (const category of ['all', 'unknown', ...categories.map(({ id }) => id)]) {
          for (const level of ['any', ...LEVELS]) {
            const { pool } = dealtFrom(context, game, { language, category, level })
            expect(pool.length, `${category} ${level}`).toBe(sizeOf(widened({ category, level }, sizeOf)))
            expect(pool.length, `${category} ${level}`).toBeGreaterThanOrEqual(SMALLEST_CHOICE)
          }
        }
      }
    },
  )

  test.each([
    ['hangman', 'es', 'jobs', 'medium', undefined, true],
    ['hangman', 'es', 'jobs', 'easy', 'easy', false],
    ['hangman', 'es', 'countries', 'hard', 'hard', false],
    ['hangman', 'en', 'large', 'first', 'first', false],
    ['hangman', 'en', 'animals', 'first', 'first', true],
    ['phrase', 'en', 'places', 'first', 'first', false],
  ])(
    'of %s, %s, %s, %s is dealt at the level %s',
    (game, language, category, wanted, level, keepsCategory) => {
      const dealt = dealtFrom(openApp().context, game, { language, category, level: wanted })
      expect(dealt.level).toBe(level)
      expect(dealt.pool.every((entry) => entry.category === category)).toBe(keepsCategory)
    },
  )
})

describe('a First words round', () => {
  test('shows its picture and eight keys, but no written clue, and survives a restart', async () => {
    const app = openApp()
    const view = await deal(app, { difficulty: 'first' })
    expect(view).toMatchObject({ level: 'first', firstWords: true, secret: undefined })
    expect(view.clue).toEqual({ picture: expect.any(String) })
    expect(view.keys).toHaveLength(8)
    expect(await app.reopen().handlers.currentRound('guest', 'hangman')).toEqual(view)
  })

  test('takes nothing for a letter that has no key', async () => {
    const app = openApp()
    const view = await deal(app, { difficulty: 'first' })
    const absent = [...'etaoinshr'].find((letter) => !view.keys.some((key) => key.letter === letter))
    await expect(async () => app.handlers.guess(view.id, 0, absent)).rejects.toMatchObject({
      code: 'guessHasNoKey',
    })
    expect(await app.handlers.currentRound('guest', 'hangman')).toEqual(view)
  })

  test.each(['en', 'de', 'el'])(
    'in %s is won after every decoy, and replays on another computer',
    async (language) => {
      const app = openApp()
      let view = await deal(app, { language, difficulty: 'first' })
      const plain = secretOf(app, view)
        .toLowerCase()
        .replace('ς', 'σ')
        .replace(/[άέήίόύώ]/, (letter) => letter.normalize('NFD')[0])
      const keys = view.keys.map(({ letter }) => letter)
      expect(keys).toContain((await app.handlers.getHint(view.id, 0)).letter)
      for (const key of keys.toSorted((a, b) => plain.includes(a) - plain.includes(b))) {
        view = await app.handlers.guess(view.id, view.turn, key)
      }
      expect(view).toMatchObject({ status: 'won', turn: 8 })

      app.dialogs.path = join(temporaryFolder(), 'export.json')
      await app.handlers.exportHistory('json', {})
      expect(JSON.parse(readFileSync(app.dialogs.path, 'utf8')).rounds).toHaveLength(1)
      const other = openApp()
      other.dialogs.path = app.dialogs.path
      await other.handlers.beginImport()
      await other.handlers.finishImport([])
      const replay = await other.handlers.getReplay(view.id)
      expect(replay.map((step) => step.keys.length)).toEqual(Array(9).fill(8))
      expect(replay.at(-1)).toMatchObject({ status: 'won', firstWords: true })
      expect(await other.handlers.getReview(view.id)).toBeTruthy()
    },
  )

  test('leaves Letter its alphabet', async () => {
    expect((await deal(openApp(), { difficulty: 'first' }, 'letter')).keys).toHaveLength(26)
  })

  test('in Phrase is a word with its picture too, whose hints hit and which no allowance can lose', async () => {
    const app = openApp()
    const start = await deal(app, { difficulty: 'first', missesAllowed: 0 }, 'phrase')
    expect(start).toMatchObject({ firstWords: true, clue: { picture: expect.any(String) } })
    const secret = secretOf(app, start)
    expect(secret).toContain((await app.handlers.getHint(start.id, 0)).letter)
    const letters = start.keys.map(({ letter }) => letter)
    const decoysFirst = letters.toSorted((a, b) => secret.includes(a) - secret.includes(b))
    expect([letters.length, (await type(app, start, decoysFirst.join(' '))).status]).toEqual([8, 'won'])
  })
})

test.each([
  ['gato', 'es', 'en', 'cat'],
  ['cat', 'en', 'ru', 'кошка'],
  ['Hund', 'de', 'fr', 'chien'],
  ['taza', 'es', 'en', 'cup'],
  ['taza', 'es', 'de', 'Tasse'],
  ['taza', 'es', 'pl', null],
  ['chipmunk', 'en', 'es', null],
  ['kiwi', 'en', 'fr', null],
  ['caballo', 'es', 'tr', null],
  ['zzz', 'es', 'en', null],
])('%s (%s) in %s is %s', async (word, from, into, meaning) => {
  expect(await openApp().handlers.getMeaning(word, from, into)).toBe(meaning)
})
