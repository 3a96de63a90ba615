import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { compareSpellings } from '../../shared/language/differences'
import { sameSpelling } from '../../shared/language/spelling'
import { tidy } from '../../shared/language/text'
import { makeGuess, obeysRules } from '../../shared/round/replay'
import { replayOf, viewOf } from '../../shared/round/view'
import { AT, refusal, roundOf } from './play'

const answer = (word, typed, language = 'en') =>
  makeGuess(roundOf('spell', word, '', { language }), typed, AT)
const bracketed = (stretches) => stretches.map(({ text, differs }) => (differs ? `[${text}]` : text)).join('')

test.each([
  ['friend', 'freind', 'en', 'lost'],
  ['élève', 'eleve', 'fr', 'lost'],
  ["don't", 'Don’t', 'en', 'won'],
  ['don’t', 'don´t', 'en', 'won'],
  ["don't", 'dont', 'en', 'lost'],
  ['élève', 'E\u0301LE\u0300VE', 'fr', 'won'],
  ['cœur', 'coeur', 'fr', 'won'],
  ['ice cream', ' Ice\u00a0 cream ', 'en', 'won'],
  ['ice cream', 'icecream', 'en', 'lost'],
  ['well–known', 'well-known', 'en', 'won'],
  ['well-known', 'well known', 'en', 'lost'],
  ['¿Qué tal, Ana?', 'qué tal ana', 'es', 'won'],
  ['friend', 'fri.end', 'en', 'lost'],
  ['Straße', 'strasse', 'de', 'lost'],
  ['Straße', 'STRASSE', 'de', 'won'],
  ['Irmak', 'ırmak', 'tr', 'won'],
  ['Irmak', 'irmak', 'tr', 'lost'],
  ['ırmak', 'İRMAK', 'tr', 'lost'],
  ['ΟΔΟΣ', 'οδός', 'el', 'won'],
  ['οδός', 'οδος', 'el', 'lost'],
  ['οδός', 'οδόσ', 'el', 'lost'],
  ['ёж', 'еж', 'ru', 'lost'],
])('%s typed as %s in %s is %s', (word, typed, language, status) => {
  const round = answer(word, typed, language)
  expect(viewOf(round)).toMatchObject({ status, turn: 1, guessedText: tidy(typed) })
  expect(viewOf(round).toRetype).toBe(status === 'lost' || undefined)
  expect(obeysRules(round)).toBe(true)
})

test.each([
  ['', 'spellingEmpty'],
  [' \t', 'spellingEmpty'],
  ['123?', 'spellingEmpty'],
  ['акшутв', 'spellingOtherScript'],
  ['a'.repeat(101), 'spellingTooLong'],
])('%j is refused', (typed, code) => {
  expect(refusal(() => answer('friend', typed))?.code).toBe(code)
})

test('the first answer is the result', () => {
  const round = answer('friend', 'freind')
  expect(refusal(() => makeGuess(round, 'friend', AT))?.code).toBe('roundOver')
  expect(obeysRules({ ...round, guesses: [...round.guesses, { text: 'friend', at: AT }] })).toBe(false)
  expect(replayOf(round).map(({ status }) => status)).toEqual(['open', 'lost'])
})

test('the word and its clue show from the start', () => {
  const view = viewOf(roundOf('spell', 'friend', '', { clue: 'A pal' }))
  expect(view).toMatchObject({ status: 'open', secret: 'friend', clue: { text: 'A pal' } })
})

describe('the marks', () => {
  test.each([
    ['freind', 'friend', 'fr[ei]nd', 'fr[ie]nd'],
    ['frend', 'friend', 'fr[]end', 'fr[i]end'],
    ['untill', 'until', 'until[l]', 'until'],
    ['eleve', 'élève', '[e]l[e]ve', '[é]l[è]ve'],
    ['Dont', "don't", 'Don[]t', "don[']t"],
    ['helo world', 'Hello, world!', 'hel[]o world', 'Hel[l]o, world!'],
    ['कुताब', 'किताब', '[कु]ताब', '[कि]ताब'],
  ])('of %s for %s are %s and %s', (typed, word, ...marked) => {
    const marks = compareSpellings(typed, word, 'en')
    expect([marks.typed, marks.word].map(bracketed)).toEqual(marked)
  })

  test('keep both texts whole, and show exactly when the spelling is wrong', () => {
    const text = fc
      .string({ unit: fc.constantFrom(..."abéİ ,'’-"), maxLength: 6 })
      .map((end) => tidy(`a${end}`))
    fc.assert(
      fc.property(text, text, (typed, word) => {
        const marks = compareSpellings(typed, word, 'en')
        expect([marks.typed, marks.word].map((one) => one.map(({ text }) => text).join(''))).toEqual([
          typed,
          word,
        ])
        expect(marks.typed.some(({ differs }) => differs)).toBe(!sameSpelling(typed, word, 'en'))
      }),
    )
  })
})
