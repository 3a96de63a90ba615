import fc from 'fast-check'
import { expect, test } from 'vitest'
import { alphabetOf } from '../../shared/language/alphabet'
import { lettersFor } from '../../shared/language/keyboard'
import { GAME_IDS } from '../../shared/games'
import { dealFrom } from '../../shared/round/deal'
import { GAMES } from '../../shared/games'
import { parseGuess } from '../../shared/language/typed-letter'
import { A_TO_Z, LANGUAGES } from '../../shared/language/languages'
import { seededRandom } from '../../shared/round/random'
import { roundSchema } from '../../shared/records'
import { guessAnswer, makeGuess, isOpen, obeysRules } from '../../shared/round/replay'
import { graphemes, tidy } from '../../shared/language/text'
import { viewOf } from '../../shared/round/view'
import { AT, play, refusal, roundOf } from './play'

const tricky = fc.constantFrom(..."aenqsIİıßẞœÆñéłﬁǅŉªʻ'-2 \u0301\u0307\u200b\u200d\u00ad")
const anyText = fc.oneof(
  fc.string({ unit: tricky }),
  fc.string({ unit: fc.constantFrom(...'иЙёσςΐΆ \u0301\u0306\u0345') }),
  fc.string({ unit: 'grapheme' }),
  fc.string({ unit: 'binary' }),
)
const language = fc.constantFrom(...LANGUAGES, 'und', 'lt', 'az')
const word = fc.stringMatching(/^[a-z]{1,12}$/)
const keyOrder = fc.shuffledSubarray([...A_TO_Z], { minLength: 26 })

test('every accepted secret is won with the keys on screen, and by typing it', () => {
  const winnable = fc.property(language, anyText, (language, text) => {
    const letters = lettersFor(language, [tidy(text)])
    const alphabet = alphabetOf({ language, letters })
    fc.pre(!refusal(() => GAMES.hangman.parseSecret(text, alphabet)))
    const secret = GAMES.hangman.parseSecret(text, alphabet)
    const start = roundOf('hangman', secret, '', { language, letters })
    let round = start
    for (const { letter } of viewOf(start).keys) {
      if (!isOpen(round)) break
      const next = makeGuess(round, letter, AT)
      if (viewOf(next).misses === 0) round = next
    }
    expect(viewOf(round).status).toBe('won')
    expect(obeysRules(round)).toBe(true)
    expect(viewOf(guessAnswer(start, secret, AT)).status).toBe('won')
  })
  fc.assert(winnable, { numRuns: 600 })
})

test('any input is a key of the alphabet or a NotLetterError', () => {
  fc.assert(
    fc.property(fc.constantFrom(...LANGUAGES), fc.oneof(tricky, anyText), (language, text) => {
      const alphabet = alphabetOf({ language })
      const error = refusal(() => parseGuess(text, alphabet))
      if (error) expect(error.name).toBe('NotLetterError')
      else expect(alphabet.letters).toContain(parseGuess(text, alphabet))
    }),
  )
})

test('tidying twice changes nothing, and graphemes agree with the segmenter', () => {
  const segmenter = new Intl.Segmenter('und')
  fc.assert(
    fc.property(anyText, (text) => {
      expect(tidy(tidy(text))).toBe(tidy(text))
      expect(graphemes(text)).toEqual(Array.from(segmenter.segment(text), (part) => part.segment))
    }),
  )
})

test('any order of keys ends a round as the rules say, in a record that can be stored', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...GAME_IDS.filter((game) => !GAMES[game].takesWords)),
      word,
      keyOrder,
      fc.nat(25),
      (game, text, keys, missesAllowed) => {
        const secret = game === 'letter' ? text.charAt(0) : text
        let round = roundOf(game, secret, '', { missesAllowed })
        for (const key of keys) if (isOpen(round)) round = makeGuess(round, key, AT)
        const needed = keys.slice(0, keys.findLastIndex((key) => secret.includes(key)) + 1)
        const misses = needed.filter((key) => !secret.includes(key)).length
        const losing = { letter: Infinity, phrase: missesAllowed + 1, hangman: 7 }[game]
        const expected = misses < losing ? { status: 'won', misses } : { status: 'lost', misses: losing }
        expect(viewOf(round)).toMatchObject(expected)
        expect(obeysRules(roundSchema.parse(round))).toBe(true)
      },
    ),
  )
})

test('secrets that differ only in hidden letters have the same view', () => {
  fc.assert(
    fc.property(word, keyOrder, (text, keys) => {
      const tried = keys.slice(0, 5)
      const hiddenAs = (key = '') => [...text].map((one) => (tried.includes(one) ? one : key)).join('') + key
      const [first, second] = [keys[5], keys[6]].map((key) => play('hangman', hiddenAs(key), tried.join(' ')))
      expect(first).toEqual(second)
    }),
  )
})

test('each pass deals the whole pool, and no text comes twice running', () => {
  fc.assert(
    fc.property(fc.uniqueArray(word, { minLength: 2 }), fc.nat(), (texts, seed) => {
      const pool = texts.map((text) => ({ text }))
      const random = seededRandom(seed)
      let dealt = ['Of another pool']
      const order: string[] = []
      for (let pass = 0; pass < 3; pass++) {
        for (let count = 0; count < pool.length; count++) {
          const next = dealFrom(pool, dealt, random)
          expect(next.entry.text).not.toBe(order.at(-1))
          order.push(next.entry.text)
          dealt = next.dealt
        }
        expect(order.slice(-pool.length).sort()).toEqual([...texts].sort())
      }
      expect(dealt).toContain('Of another pool')
    }),
  )
})

test.each([
  ['a guess after the end', 'safe', 's a f e x'],
  ['a repeated letter', 'safe', 's s'],
  ['a guess that is no key', 'safe', '3'],
  ['a secret that no key reveals', 'кот', ''],
])('a record with %s breaks the rules', (_name, secret, typed) => {
  const guesses = (typed.match(/\S/g) ?? []).map((text) => ({ text, at: AT }))
  expect(obeysRules({ ...roundOf('hangman', secret), guesses })).toBe(false)
})
