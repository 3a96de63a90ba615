import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { adviseHalving, assessHalving } from '../../shared/coach/halving'
import { A_TO_Z } from '../../shared/language/languages'

const english = [...A_TO_Z]

function left(remaining, guess, secret) {
  if (guess === secret) return []
  const index = remaining.indexOf(guess)
  return remaining.indexOf(secret) < index ? remaining.slice(0, index) : remaining.slice(index + 1)
}

function guessesToFind(letters, secret) {
  let guesses = 0
  for (let remaining = letters; remaining.length; guesses++)
    remaining = left(remaining, adviseHalving(remaining).letter, secret)
  return guesses
}

describe('adviseHalving', () => {
  it('takes the middle letter', () => {
    expect(adviseHalving(english)).toEqual({
      letter: 'm',
      basis: 'halving',
      possible: 26,
      containing: 1,
      chance: 1 / 26,
      split: { before: 12, after: 13 },
    })
  })

  it('is sure of the last letter, and refuses to advise on none', () => {
    expect(adviseHalving(['ё'])).toMatchObject({ letter: 'ё', chance: 1, split: { before: 0, after: 0 } })
    expect(() => adviseHalving([])).toThrow(RangeError)
  })

  it('finds any English letter in 5 guesses', () => {
    expect(Math.max(...english.map((secret) => guessesToFind(english, secret)))).toBe(5)
  })

  it('needs no more guesses than the size of the alphabet has binary digits', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 64 }), fc.nat(), (size, pick) => {
        const letters = Array.from({ length: size }, (_, index) => String.fromCharCode(0x3041 + index))
        expect(guessesToFind(letters, letters[pick % size])).toBeLessThanOrEqual(size.toString(2).length)
      }),
    )
  })
})

describe('assessHalving', () => {
  it.each([
    ['m', 'z', 'best'],
    ['n', 'a', 'best'],
    ['m', 'm', 'best'],
    ['j', 'a', 'good'],
    ['j', 'z', 'unlucky'],
    ['c', 'a', 'lucky'],
    ['c', 'c', 'lucky'],
    ['c', 'z', 'poor'],
  ])('calls %s, when the secret is %s, %s', (guess, secret, verdict) => {
    expect(assessHalving(english, guess, left(english, guess, secret).length).verdict).toBe(verdict)
  })

  it("gives the player's split beside the coach's", () => {
    expect(assessHalving(english, 'c', 23)).toMatchObject({
      advice: { letter: 'm', split: { before: 12, after: 13 } },
      chance: 1 / 26,
      possibleByWord: [26],
      split: { before: 2, after: 23 },
    })
  })

  it('calls a letter that was ruled out poor', () => {
    const assessment = assessHalving(['x', 'y', 'z'], 'a', 3)
    expect(assessment).toMatchObject({ chance: 0, verdict: 'poor' })
    expect(assessment.split).toBeUndefined()
  })

  it('always calls its own advice best', () => {
    fc.assert(
      fc.property(fc.subarray(english, { minLength: 1 }), fc.nat(), (remaining, pick) => {
        const { letter } = adviseHalving(remaining)
        const after = left(remaining, letter, remaining[pick % remaining.length])
        expect(assessHalving(remaining, letter, after.length).verdict).toBe('best')
      }),
    )
  })
})
