import fc from 'fast-check'
import { expect, it } from 'vitest'
import { lostSecrets } from '../../build/bench/coach-play'
import { alphabetOf } from '../../shared/language/alphabet'
import { spellingChances } from '../../shared/coach/fallback'
import { createVocabulary } from '../../shared/coach/vocabulary'
import { advise, assess } from '../../shared/coach/words'
import { mostCandidates } from './coach-baseline'

const english = alphabetOf({ language: 'en' })
// Few letters and short words, so that several words often fit.
const KEYS = [...'abcdef']
const key = fc.constantFrom(...KEYS)
const word = fc.string({ unit: key, minLength: 1, maxLength: 4 })
const list = fc.array(word, { maxLength: 120, size: 'max' })
const shownAs = (secret, guessed) => [...secret].map((letter) => (guessed.includes(letter) ? letter : null))

const game = fc
  .record({
    known: list,
    secrets: fc.array(word, { minLength: 1, maxLength: 3 }),
    guessed: fc.subarray(KEYS),
    missesLeft: fc.integer({ min: 1, max: 7 }),
  })
  .map(({ known, secrets, guessed, missesLeft }) => ({
    known,
    vocabulary: createVocabulary([known], english),
    position: { words: secrets.map((secret) => shownAs(secret, guessed)), guessed, missesLeft },
  }))
  .filter(({ position }) => position.words.flat().includes(null))
const RUNS = { numRuns: 500 }

it('advises a key not yet guessed, with a chance that only known words can make certain', () => {
  fc.assert(
    fc.property(game, ({ vocabulary, position }) => {
      const { letter, chance, basis } = advise(vocabulary, position)
      expect(english.letters).toContain(letter)
      expect(position.guessed).not.toContain(letter)
      expect(chance).toBeGreaterThan(0)
      expect(chance).toBeLessThanOrEqual(basis === 'words' ? 1 : 0.99)
    }),
    RUNS,
  )
})

it('counts as a brute-force filter does', () => {
  fc.assert(
    fc.property(game, key, ({ known, vocabulary, position }, letter) => {
      const fits = position.words.map((board) =>
        [...new Set(known)].filter(
          (other) =>
            shownAs(other, position.guessed).join() === board.join() && other.length === board.length,
        ),
      )
      const { advice, chance, possibleByWord } = assess(vocabulary, position, letter, true)
      const reasonedAbout = fits[advice.word ?? 0]
      expect(possibleByWord).toEqual(fits.map((words) => words.length))
      expect(advice.possible).toBe(reasonedAbout.length)
      expect(advice.containing).toBe(reasonedAbout.filter((other) => other.includes(advice.letter)).length)
      expect(advice.basis).toBe(reasonedAbout.length ? 'words' : 'frequency')
      expect(chance).toBeGreaterThanOrEqual(0)
      expect(chance).toBeLessThanOrEqual(1)
    }),
    RUNS,
  )
})

it('approves of its own advice, which does not depend on what it was asked before', () => {
  fc.assert(
    fc.property(game, ({ known, vocabulary, position }) => {
      const advice = advise(createVocabulary([known], english), position)
      advise(vocabulary, { words: [Array(6).fill(null)], guessed: [], missesLeft: 7 })
      const assessment = assess(vocabulary, position, advice.letter, true)
      expect(assessment).toMatchObject({ advice, chance: advice.chance, verdict: 'best' })
    }),
  )
})

it('shares one gap of an unknown word among the letters not yet guessed', () => {
  fc.assert(
    fc.property(list, word, word, (known, before, after) => {
      const codes = (text) => [...text].map((letter) => english.letters.indexOf(letter))
      const guessed = english.letters.map((letter) => (before + after).includes(letter))
      const model = createVocabulary([known], english).spelling()
      const chances = spellingChances(model, [...codes(before), null, ...codes(after)], guessed)
      expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1)
      expect(chances.filter((chance, code) => guessed[code] && chance > 0)).toEqual([])
    }),
  )
})

it('never wins fewer known words than taking the commonest letter, and sometimes wins more', () => {
  const short = fc.string({
    unit: fc.constantFrom(...english.letters.slice(0, 16)),
    minLength: 2,
    maxLength: 2,
  })
  let gained = 0
  fc.assert(
    fc.property(fc.uniqueArray(short, { minLength: 60, maxLength: 120 }), (known) => {
      const vocabulary = createVocabulary([known], english)
      const lost = lostSecrets(known, (position) => advise(vocabulary, position).letter).length
      const baseline = lostSecrets(known, mostCandidates(known)).length
      expect(lost).toBeLessThanOrEqual(baseline)
      gained += baseline - lost
    }),
    { numRuns: 20 },
  )
  expect(gained).toBeGreaterThan(0)
})
