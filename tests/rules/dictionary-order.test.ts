import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { alphabetOf } from '../../shared/language/alphabet'
import { halfway, nearest, rankOf } from '../../shared/language/dictionary-order'
import { LANGUAGES } from '../../shared/language/languages'
import { makeGuess } from '../../shared/round/replay'
import { viewOf } from '../../shared/round/view'
import { AT, roundOf } from './play'

const wordOf = (letters, maxLength = 5) =>
  fc.array(fc.constantFrom(...letters), { minLength: 1, maxLength }).map((keys) => keys.join(''))

const start = (secret, language) => ({ ...roundOf('word', secret, '', { language }), rulesVersion: 3 })

/** A few neighbours make ties likely. */
const WITH_TIES = { de: 'aäbsßtz', ru: 'деёжя' }

test.each(LANGUAGES)('%s is ordered as CLDR has it', (language) => {
  const alphabet = alphabetOf({ language }, 3)
  const { compare } = new Intl.Collator(language)
  const word = fc.oneof(wordOf(alphabet.letters, 2), wordOf(WITH_TIES[language] ?? alphabet.letters, 3))
  fc.assert(
    fc.property(fc.uniqueArray(word, { minLength: 30, maxLength: 60 }), (words) => {
      const ours = words.toSorted((a, b) => (rankOf(a, alphabet) < rankOf(b, alphabet) ? -1 : 1))
      // The collator takes ß and ss for one in all but case, which the keys tell apart from the left.
      const wrong = ours.filter((one, at) => at > 0 && compare(ours[at - 1], one) > 0)
      expect(wrong.filter((one) => !one.includes('ß'))).toEqual([])
      const byLetter = new Intl.Collator(language, { sensitivity: 'base' }).compare
      expect(ours.toSorted(byLetter)).toEqual(ours)
    }),
    { numRuns: 30 },
  )
})

describe.each(Object.entries(WITH_TIES))('where keys of %s sort as others', (language, letters) => {
  const alphabet = alphabetOf({ language }, 3)

  test('the board shows only a start of the secret, and never rules out its next key', () => {
    fc.assert(
      fc.property(wordOf(letters), fc.uniqueArray(wordOf(letters), { maxLength: 12 }), (secret, guesses) => {
        const wrong = guesses.filter((guess) => guess !== secret)
        const view = viewOf(
          wrong.reduce((round, text) => makeGuess(round, text, AT), start(secret, language)),
        )
        const shown = view.boardText.slice(0, -1)
        expect(secret.startsWith(shown)).toBe(true)
        expect(view.keys.find(({ letter }) => letter === secret[shown.length])?.state).not.toBe('out')
      }),
      { numRuns: 500 },
    )
  })

  test('halving the letters finds any secret', () => {
    fc.assert(
      fc.property(wordOf(letters, 6), (secret) => {
        let round = start(secret, language)
        for (let view = viewOf(round); view.status === 'open'; view = viewOf(round))
          round = makeGuess(round, halfway(nearest(view.guesses, alphabet).bounds, alphabet), AT)
        expect(round.guesses.length).toBeLessThan(20 * secret.length)
      }),
    )
  })
})

test.each([
  ['Mädchen', 'macht magen', 'Mä…'],
  ['schön', 'schon schönen', 'schön…'],
  ['Fuß', 'furt fusseln', 'Fu…'],
])('%s after "%s" shows %s', (secret, typed, board) => {
  const round = typed.split(' ').reduce((round, text) => makeGuess(round, text, AT), start(secret, 'de'))
  expect(viewOf(round).boardText).toBe(board)
})
