import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createKnowledge } from '../../electron/worker/knowledge'
import { Packs } from '../../electron/packs/packs'
import { hintFor, playedBy, reviewOf } from '../../shared/coach/coach'
import { GAMES } from '../../shared/games'
import { LANGUAGES } from '../../shared/language/languages'
import { guessAnswer, makeGuess } from '../../shared/round/replay'
import { viewOf } from '../../shared/round/view'

const FOLDER = 'electron/packs/data'
const AT = '2026-01-01T00:00:00.000Z'
const knowledgeOf = createKnowledge(FOLDER)
const packs = new Packs(FOLDER)

/** In `typed`, a guess of several letters is an answer. */
function roundOf(secret, typed = '', { game = 'hangman', clueTurn, ...puzzle } = {}) {
  const start = {
    id: 'round',
    playerId: 'guest',
    game,
    rulesVersion: 2,
    startedAt: AT,
    guesses: [],
    clueTurn,
    puzzle: { secret, language: 'en', source: 'friend', ...puzzle },
  }
  const play = (round, text) => (text.length > 1 ? guessAnswer : makeGuess)(round, text, AT)
  return (typed.match(/\S+/g) ?? []).reduce(play, start)
}
const hint = (round, list) => hintFor(viewOf(round), knowledgeOf(viewOf(round), list))
const review = (round, list) => reviewOf(round, knowledgeOf(viewOf(round), list))
const verdicts = (...args) => review(...args).assessments.map((one) => one?.verdict)

const ANIMALS = { source: 'pack', category: 'animals' }
const LIST = { source: 'list', list: { id: 'list', name: 'Rhymes' } }
const RHYMES = [
  { text: 'cat', clue: 'It purrs' },
  { text: 'bat', clue: 'It flies' },
  { text: 'fox', picture: '1f98a' },
  { text: 'box' },
  { text: 'a-ok' },
]

describe('a hint', () => {
  test('goes by the category in view, and only then', () => {
    expect(hint(roundOf('tiger', 'i e r', ANIMALS))).toMatchObject({
      scope: 'category',
      possible: 1,
      chance: 1,
    })
    expect('tg').toContain(hint(roundOf('tiger', 'i e r', ANIMALS)).letter)
    expect(hint(roundOf('tiger', 'i e r')).possible).toBeGreaterThan(10)
  })

  test('goes by the list in view, and by the clue once it shows', () => {
    const cat = { ...LIST, clue: 'It purrs' }
    expect(hint(roundOf('cat', 'a', cat), RHYMES)).toMatchObject({ letter: 't', scope: 'list', possible: 2 })
    expect(hint(roundOf('cat', 'a t', cat), RHYMES)).toMatchObject({ scope: 'list', chance: 0.5 })
    expect(hint(roundOf('cat', 'a t', { ...cat, clueTurn: 0 }), RHYMES)).toMatchObject({
      letter: 'c',
      scope: 'clue',
    })
    const fox = roundOf('fox', 'o x', { ...LIST, picture: '1f98a', clueTurn: 1 })
    expect(hint(fox, RHYMES)).toMatchObject({ letter: 'f', scope: 'clue', chance: 1 })
  })

  test('in First words goes by the picture, and keeps to the keys on screen', () => {
    const { text, clue, picture } = packs.entries('en', 'words', 'animals').find(({ text }) => text === 'cat')
    const round = roundOf(text, 'z', { ...ANIMALS, clue, picture, fewKeys: [...'abcortwz'] })
    expect(hint(round)).toMatchObject({ scope: 'clue', possible: 1 })
    expect(review(round).coach).toMatchObject({ won: true, misses: 0 })
  })

  test('falls back on the vocabulary when the list is gone, or has lost the word', () => {
    const plain = hint(roundOf('tiger', 'i'))
    expect(hint(roundOf('tiger', 'i', LIST))).toEqual(plain)
    expect(hint(roundOf('tiger', 'i', LIST), RHYMES)).toEqual(plain)
  })

  test('rules out a wrong answer', () => {
    const { possible } = hint(roundOf('tight', 'g h i'))
    expect(hint(roundOf('tight', 'g h i Eight')).possible).toBe(possible - 1)
    expect(hint(roundOf('night', 'i g h t eight light might right sight fight'))).toMatchObject({
      letter: 'n',
      chance: 1,
    })
    expect(hint(roundOf('cat', 'a t BAT', LIST), RHYMES)).toMatchObject({ letter: 'c', possible: 1 })
  })

  test('numbers words as on screen', () => {
    expect(hint(roundOf('101 elephants', 'e l p a n t s', { game: 'phrase' }))).toMatchObject({
      letter: 'h',
      word: 1,
    })
  })

  test('counts each key of a tile that has several', () => {
    const [list, puzzle] = [[{ text: 'cœur' }], { ...LIST, language: 'fr' }]
    expect(verdicts(roundOf('cœur', 'e c u r', puzzle), list)).toEqual(['best', 'best', 'best', 'best'])
  })

  test('is the same for two rounds that look the same', () => {
    const word = fc.string({ unit: fc.constantFrom(...'abcdef'), minLength: 3, maxLength: 3 })
    let compared = 0
    fc.assert(
      fc.property(fc.uniqueArray(word, { minLength: 8 }), fc.subarray([...'ab']), (texts, typed) => {
        const list = texts.map((text) => ({ text, clue: `It is ${text}` }))
        const seen = new Map()
        for (const { text, clue } of list.filter(({ text }) => /[c-f]/.test(text))) {
          const round = roundOf(text, typed.join(' '), { ...LIST, clue })
          const view = JSON.stringify(viewOf(round))
          if (!seen.has(view)) seen.set(view, hint(round, list))
          else {
            expect(hint(round, list)).toEqual(seen.get(view))
            compared++
          }
        }
      }),
      { numRuns: 20 },
    )
    expect(compared).toBeGreaterThan(20)
  })

  test.each(LANGUAGES)('wins a sample of the built-in words and phrases in %s', (language) => {
    for (const game of ['hangman', 'phrase']) {
      const entries = packs.entries(language, GAMES[game].pool).filter((_, index) => index % 25 === 0)
      const lost = entries.filter(({ text, category }) => {
        const round = roundOf(text, '', { game, language, source: 'pack', category })
        return playedBy(round, (view) => hintFor(view, knowledgeOf(view)).letter).status !== 'won'
      })
      expect([entries.length > 0, lost]).toEqual([true, []])
    }
  })
})

describe('a review', () => {
  test('calls a choice sound if it is so with the category, or without it', () => {
    const list = [{ text: 'jazz' }, { text: 'fuzz' }]
    expect(verdicts(roundOf('jazz', 'e z j a')).slice(0, 2)).toEqual(['unlucky', 'lucky'])
    expect(verdicts(roundOf('jazz', 'e z j a', LIST), list)).toEqual(['unlucky', 'best', 'best', 'best'])
    expect(verdicts(roundOf('jazz', 'q z j a', LIST), list)[0]).toBe('poor')
  })

  test('never calls a hit after the clue luck, even when the list is gone', () => {
    const puzzle = { ...LIST, clue: 'Music' }
    expect(verdicts(roundOf('jazz', 'z j a', puzzle))[0]).toBe('lucky')
    expect(verdicts(roundOf('jazz', 'z j a', { ...puzzle, clueTurn: 1 }))[0]).toBe('lucky')
    expect(verdicts(roundOf('jazz', 'z j a', { ...puzzle, clueTurn: 0 }))[0]).toBe('good')
  })

  test('gives a hit some chance when only the coach’s ignorance ruled it out', () => {
    const { known, assessments } = review(roundOf('elephont', 'e l p h n t o'))
    expect(known).toBe(false)
    expect(assessments.at(-1).chance).toBeGreaterThan(0)
  })

  test('knows a secret that only the list has', () => {
    expect(review(roundOf('a-ok', 'a o k', LIST), RHYMES).known).toBe(true)
  })

  test('plays the same secret by its own hints, without the clue', () => {
    const round = roundOf('bat', 'b a t', { ...LIST, clue: 'It flies', clueTurn: 0 })
    const list = RHYMES.slice(0, 2)
    expect(review(round, list).coach).toEqual({ won: true, misses: 1, guesses: ['a', 't', 'c', 'b'] })
    const strict = roundOf('bat', 'x', { ...LIST, game: 'phrase', missesAllowed: 0 })
    expect(review(strict, list).coach).toMatchObject({ won: false, misses: 1 })
    expect(review(roundOf('z', 'z', { game: 'letter' })).coach.guesses).toEqual([...'mtwyz'])
  })

  test.each([
    ['banana', 'e q a b n', {}, { best: 2, costliest: 1 }],
    ['banana', 'e a banana', {}, { best: 1, costliest: 0 }],
    ['banana', 'e bandit banana', {}, { best: 2, costliest: 1 }],
    ['banana', 'a n b', {}, { best: 0, costliest: undefined }],
    ['banana', 'q', { game: 'phrase', missesAllowed: 0 }, { best: undefined, costliest: 0 }],
    ['s', 'a n t s', { game: 'letter' }, { best: 1, costliest: 0 }],
  ])('of %s after %s finds the best guess and the costliest', (secret, typed, puzzle, expected) => {
    expect(review(roundOf(secret, typed, puzzle))).toMatchObject(expected)
  })
})
