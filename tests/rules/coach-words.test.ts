import { describe, expect, it } from 'vitest'
import { alphabetOf } from '../../shared/language/alphabet'
import { createVocabulary, knows, tiersOf } from '../../shared/coach/vocabulary'
import { advise, assess } from '../../shared/coach/words'

const vocabularyOf = (words, language = 'en') =>
  createVocabulary(
    words.split(' / ').map((tier) => tier.split(' ')),
    alphabetOf({ language }),
  )
const at = (board, guessed = '', missesLeft = 7) => ({
  words: board.split(' ').map((word) => [...word].map((key) => (key === '_' ? null : key))),
  guessed: [...guessed],
  missesLeft,
})

describe('the vocabulary', () => {
  it.each([
    ['en', 'Café', 'cafe'],
    ['en', 'cafe\u0301', 'cafe'],
    ['en', "don't", 'dont'],
    ['fr', 'cœur', 'cour'],
    ['de', 'Straße', 'straße'],
    ['tr', 'IŞIK', 'ışık'],
    ['el', 'ήλιος', 'ηλιοσ'],
  ])('in %s knows %s by the keys %s', (language, word, keys) => {
    expect(knows(vocabularyOf(word, language), [...keys])).toBe(true)
  })

  it.each(['cot', 'ca', 'cats', 'caт', ''])('does not take "%s" for cat', (word) => {
    expect(knows(vocabularyOf('cat 42'), [...word])).toBe(false)
  })

  it('leaves out duplicates and words with a foreign letter', () => {
    expect(advise(vocabularyOf('cat Cat c-at dog кот piжg'), at('___')).possible).toBe(2)
  })

  it('weighs a word by the first tier that has it', () => {
    const vocabulary = createVocabulary(tiersOf('cat\n\nbat\ncat\n\noat\n'), alphabetOf({ language: 'en' }))
    expect(vocabulary.ofLength(3).map((word) => word.weight)).toEqual([9, 3, 1])
  })
})

describe('advice on a word', () => {
  it('counts the words that fit, each once', () => {
    expect(advise(vocabularyOf('see bee sea toy tree'), at('___'))).toEqual({
      letter: 'e',
      basis: 'words',
      possible: 4,
      containing: 3,
      chance: 0.75,
    })
  })

  it('rules out words with a missed letter, or with a revealed letter in a gap', () => {
    expect(advise(vocabularyOf('tot hot pot dog'), at('_ot', 'oth'))).toMatchObject({
      letter: 'p',
      possible: 1,
    })
  })

  it('prefers a rarer letter when that wins more rounds', () => {
    // With one miss left, A keeps three words of which only one can be won. O tells its two words apart.
    const vocabulary = vocabularyOf('ab ac ad ox no')
    expect(advise(vocabulary, at('__', '', 1))).toMatchObject({ letter: 'o', containing: 2, possible: 5 })
    expect(advise(vocabulary, at('__', '', 7))).toMatchObject({ letter: 'a', containing: 3, possible: 5 })
  })

  it('takes one familiar word over two rare ones', () => {
    expect(advise(vocabularyOf('dog fig fib'), at('___', '', 1)).letter).toBe('f')
    expect(advise(vocabularyOf('cow / yes / fig fib'), at('___'))).toMatchObject({
      letter: 'c',
      possible: 4,
      containing: 1,
      chance: 9 / 14,
    })
  })

  it('rules out a wrong answer, also when no other word fits', () => {
    const position = at('_ight', 'ight')
    const after = { ...position, rejected: [[...'eight']] }
    for (const vocabulary of [vocabularyOf('eight night'), vocabularyOf('eight')]) {
      expect(advise(vocabulary, position).letter).toBe('e')
      expect(advise(vocabulary, after).letter).not.toBe('e')
      expect(assess(vocabulary, after, 'e', false)).toMatchObject({ chance: 0, verdict: 'poor' })
    }
    const twoGaps = { ...at('__ght', 'ght'), rejected: [[...'eight']] }
    expect(advise(vocabularyOf('eight night ought'), twoGaps).possible).toBe(2)
  })

  it('blames a word of a wrong phrase only when all the rest was right', () => {
    const fitsOf = (board, answer) => {
      const position = { ...at(board, 'ight'), rejected: [[...answer]] }
      return assess(vocabularyOf('eight night it at'), position, 'n', true).possibleByWord[1]
    }
    expect(fitsOf('it _ight', 'iteight')).toBe(1)
    expect(fitsOf('it _ight', 'ateight')).toBe(2)
    expect(fitsOf('_t _ight', 'ateight')).toBe(2)
  })

  it('copes with a ligature revealed by its other letter', () => {
    const advice = advise(vocabularyOf('cœur sœur', 'fr'), at('_our', 'eur'))
    expect(advice).toMatchObject({ letter: 'c', possible: 2, containing: 1 })
  })

  it('still looks for a letter that only a ligature has shown', () => {
    expect(advise(vocabularyOf('fœton', 'fr'), at('fot_n', 'fetn'))).toMatchObject({ letter: 'o', chance: 1 })
  })

  it('works in Russian and Greek', () => {
    expect(advise(vocabularyOf('мой бой кот', 'ru'), at('_о_', 'о'))).toMatchObject({
      letter: 'й',
      containing: 2,
    })
    expect(advise(vocabularyOf('φως πώς ένα', 'el'), at('_ω_', 'ω'))).toMatchObject({
      letter: 'σ',
      chance: 1,
    })
  })

  it('reaches the last of 64 keys', () => {
    const letters = Array.from({ length: 64 }, (_, index) => String.fromCharCode(0x4e00 + index))
    const words = [letters[63] + letters[0], letters[63] + letters[31]]
    const vocabulary = createVocabulary([words], alphabetOf({ language: 'zh', letters }))
    expect(advise(vocabulary, at('__'))).toMatchObject({ letter: letters[63], containing: 2 })
  })

  it('refuses when every key has been guessed', () => {
    expect(() => advise(vocabularyOf('cat'), at('___', 'abcdefghijklmnopqrstuvwxyz'))).toThrow(RangeError)
  })
})

describe('when no known word fits', () => {
  const vocabulary = vocabularyOf(
    'quit quiz quip quay quad quid quag quota see bee tee fee wee eel eye ewe eve gee lee tree free',
  )

  it('says so, and takes a common letter', () => {
    const advice = advise(vocabulary, at('_______'))
    expect(advice).toMatchObject({ letter: 'e', basis: 'frequency', possible: 0, containing: 0 })
  })

  it('goes by the letter before a gap, and by the one after it', () => {
    expect(advise(vocabulary, at('sq_ash', 'sqah')).letter).toBe('u')
    expect(advise(vocabulary, at('_uirky', 'uirky')).letter).toBe('q')
  })

  it('is never certain, however long the word', () => {
    expect(advise(vocabulary, at('_'.repeat(1000))).chance).toBe(0.99)
  })

  it('gives every letter the same chance with an empty vocabulary', () => {
    const advice = advise(createVocabulary([], alphabetOf({ language: 'en' })), at('a__', 'a'))
    expect(advice).toMatchObject({ letter: 'b', basis: 'frequency' })
    expect(advice.chance).toBeCloseTo(1 - (24 / 25) ** 2)
  })

  it('reads past a revealed letter that the vocabulary has no key for', () => {
    expect(advise(vocabulary, at('жq_', 'жq'))).toMatchObject({ letter: 'u', basis: 'frequency' })
  })
})

describe('advice on a phrase', () => {
  const vocabulary = vocabularyOf('at on sat sun dog pig black')

  it('combines the words, and names the one that says most', () => {
    // A is in one of two short words and one of four longer ones.
    expect(assess(vocabulary, at('___ __'), 'a', true).chance).toBe(1 - (3 / 4) * (1 / 2))
    expect(advise(vocabulary, at('___ _____'))).toMatchObject({
      word: 1,
      possible: 1,
      containing: 1,
      chance: 1,
    })
  })

  it('leaves finished words aside', () => {
    expect(advise(vocabulary, at('at s__', 'ats'))).toMatchObject({ letter: 'n', word: 1, possible: 1 })
  })

  it('falls back only for the words that it does not know', () => {
    const { advice, possibleByWord } = assess(vocabulary, at('____ _____ ___'), 'z', false)
    expect(possibleByWord).toEqual([0, 1, 4])
    expect(advice).toMatchObject({ basis: 'words', word: 1 })
    expect(advise(vocabulary, at('at ____', 'at'))).toMatchObject({ basis: 'frequency', word: 1 })
  })
})

describe('verdicts', () => {
  const vocabulary = vocabularyOf('cat bat hat rat dog')

  it.each([
    ['a', true, 'best', 0.8],
    ['t', true, 'best', 0.8],
    ['a', false, 'unlucky', 0.8],
    ['g', true, 'lucky', 0.2],
    ['g', false, 'poor', 0.2],
    ['z', false, 'poor', 0],
    ['z', true, 'lucky', 0],
  ])('calls %s (hit: %s) %s', (letter, hit, verdict, chance) => {
    const assessment = assess(vocabulary, at('___'), letter, hit)
    expect(assessment).toMatchObject({ verdict, chance, possibleByWord: [5], advice: { letter: 'a' } })
  })

  it('calls a likely letter good when it is not the best', () => {
    const rhymes = vocabularyOf('cat bat hat ran dog')
    expect(assess(rhymes, at('___'), 't', true)).toMatchObject({ verdict: 'good', chance: 0.6 })
    expect(assess(rhymes, at('___'), 't', false).verdict).toBe('unlucky')
  })

  it('does not blame a long shot when there is nothing better', () => {
    expect(assess(vocabulary, at('_at', 'at'), 'r', false)).toMatchObject({
      verdict: 'unlucky',
      chance: 0.25,
    })
  })

  it('calls the commonest letter good where the look-ahead prefers another', () => {
    const trap = vocabularyOf('ab ac ad ox no')
    expect(assess(trap, at('__', '', 1), 'a', true).verdict).toBe('good')
    expect(assess(trap, at('__', '', 1), 'o', true).verdict).toBe('best')
  })
})
