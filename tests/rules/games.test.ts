import { describe, expect, test } from 'vitest'
import { alphabetOf } from '../../shared/language/alphabet'
import { GAME_IDS } from '../../shared/games'
import { GAMES } from '../../shared/games'
import { giveUp, makeGuess } from '../../shared/round/replay'
import { replayOf, viewOf } from '../../shared/round/view'
import { AT, play, refusal, roundOf } from './play'

const english = alphabetOf({ language: 'en' })

describe.each(GAME_IDS.filter((game) => !GAMES[game].takesWords))('guessing in %s', (game) => {
  const round = roundOf(game, 's', 'm')

  test.each([
    ['3', 'guessNotLetter'],
    ['?', 'guessNotLetter'],
    ['', 'guessNotLetter'],
    ['\x03', 'guessNotLetter'],
    ['👩‍👧', 'guessNotLetter'],
    ['ty', 'guessTooLong'],
    ['ж', 'guessOtherScript'],
    ['þ', 'guessNotInAlphabet'],
  ])('%j is refused as %s', (input, code) => {
    expect(refusal(() => makeGuess(round, input, AT))).toMatchObject({ name: 'NotLetterError', code })
  })

  test.each(['m', 'M'])('a miss repeated as %s is refused, not charged twice', (input) => {
    expect(refusal(() => makeGuess(round, input, AT))).toMatchObject({
      name: 'AlreadyGuessedError',
      params: { text: 'M' },
    })
  })

  test('giving up shows the secret beside the guesses', () => {
    expect(viewOf(round).secret).toBeUndefined()
    const view = viewOf(giveUp(round, 'asked', AT))
    expect(view).toMatchObject({ status: 'given-up', secret: 's', guessedText: 'm', misses: 1 })
    expect(view.tiles).toEqual([{ text: 's', state: 'missed' }])
  })

  test('nothing follows the end', () => {
    for (const over of [makeGuess(round, 'S', AT), giveUp(round, 'asked', AT)]) {
      expect(refusal(() => makeGuess(over, 'a', AT))?.code).toBe('roundOver')
      expect(refusal(() => giveUp(over, 'asked', AT))?.code).toBe('roundOver')
    }
  })
})

describe('Letter', () => {
  test.each([
    ['b', 'f', 'before'],
    ['s', 'M', 'after'],
  ])('%s, guessed as %s, comes %s', (secret, typed, direction) => {
    expect(play('letter', secret, typed).guesses).toMatchObject([{ hit: false, direction }])
  })

  test('m t s wins in 3, listed as made', () => {
    expect(play('letter', 's', 'm t s')).toMatchObject({ status: 'won', turn: 3, guessedText: 'm, t, s' })
  })

  test('the strip closes in, and a guess outside it does not widen it', () => {
    const { keys } = play('letter', 's', 'p v a z')
    const having = (state: string) => keys.flatMap((key) => (key.state === state ? key.letter : [])).join('')
    expect([having('free'), having('miss'), having('out')]).toEqual(['qrstu', 'apvz', 'bcdefghijklmnowxy'])
  })

  test('has no limit on guesses', () => {
    const view = play('letter', 'z', english.letters.join(' '))
    expect(view).toMatchObject({ status: 'won', turn: 26, misses: 25, missesLeft: undefined })
  })

  test.each(['4', 'ab', '', 'ж'])('%j is not a secret', (secret) => {
    expect(refusal(() => GAMES.letter.parseSecret(secret, english))?.name).toBe('NotLetterError')
  })

  test('a secret is stored as its key', () => {
    expect(GAMES.letter.parseSecret(' É ', english)).toBe('e')
  })
})

describe('Phrase', () => {
  test.each([
    ['A Black Cat', 'a', 'A --a-- -a-'],
    ['A Black Cat', 'a C', 'A --ac- Ca-'],
    ["Don't Stop", '', "---'- ----"],
    ['Ready, 1 2 3 🎉!', 'r', 'R----, 1 2 3 🎉!'],
  ])('%s after "%s" shows %s', (secret, typed, board) => {
    expect(play('phrase', secret, typed).boardText).toBe(board)
  })

  test.each([
    [2, 'x y', 'open', 0],
    [2, 'x y z', 'lost', 0],
    [2, 'x y a b l c k t', 'won', 0],
    [0, '', 'open', 0],
    [0, 'x', 'lost', 0],
    [undefined, 'x', 'open', 4],
    [undefined, 'u v w x y', 'open', 0],
    [undefined, 'u v w x y z', 'lost', 0],
  ])('with %s allowed, "%s" leaves it %s', (missesAllowed, typed, status, missesLeft) => {
    expect(play('phrase', 'A Black Cat', typed, { missesAllowed })).toMatchObject({ status, missesLeft })
  })

  test('lists guesses as made, with what each found', () => {
    expect(play('phrase', 'A Black Cat', 't x a')).toMatchObject({
      guessedText: 't, x, a',
      guesses: [{ found: 1 }, { hit: false, found: 0 }, { found: 3 }],
    })
  })
})

describe('Hangman', () => {
  test.each([
    ['safe', '', { boardText: '_ _ _ _', misses: 0, missesLeft: 7 }],
    ['safe', 'e t a', { boardText: '_ a _ e', guessedText: 'a, e, t', misses: 1 }],
    ['safe', 'e t a s y f', { status: 'won', guessedText: 'a, e, f, s, t, y', turn: 6 }],
    ['safe', 'b c d g h i', { status: 'open', missesLeft: 1, secret: undefined }],
    ['safe', 'b c d g h i j', { status: 'lost', misses: 7, secret: 'safe', boardText: 's a f e' }],
    ['Low-Level', 'l', { boardText: 'L _ _ - L _ _ _ l' }],
    ['Capricorn', 'c', { boardText: 'C _ _ _ _ c _ _ _' }],
    ['R2-D2', '', { boardText: '_ 2 - _ 2' }],
    ['R2-D2', 'r', { boardText: 'R 2 - _ 2' }],
    ['café', 'e', { boardText: '_ _ _ é' }],
    ['Low-Level', 'l o w e v', { status: 'won', misses: 0 }],
    ['Capricorn', 'c a p r i o n', { status: 'won', misses: 0 }],
    ['R2-D2', 'r d', { status: 'won', misses: 0 }],
    ['café', 'e c a f', { status: 'won', misses: 0 }],
  ])('%s after "%s"', (secret, typed, expected) => {
    expect(play('hangman', secret, typed)).toMatchObject(expected)
  })

  test('a replay has the empty board, each guess, and giving up', () => {
    const replay = replayOf(giveUp(roundOf('hangman', 'safe', 'e t'), 'asked', AT))
    expect(replay.map(({ boardText, status }) => `${boardText} ${status}`)).toEqual([
      '_ _ _ _ open',
      '_ _ _ e open',
      '_ _ _ e open',
      's a f e given-up',
    ])
  })
})

describe.each(['phrase', 'hangman'] as const)('a secret for %s', (game) => {
  test.each([
    ['nothing', '', 'noLetters'],
    ['digits and signs', '12 + 3?', 'noLetters'],
    ['another script', 'catж', 'foreignLetter'],
    ['101 letters', 'a'.repeat(101), 'tooLong'],
    ['more marks than can be stored', `a${'\u0301'.repeat(6000)}`, 'tooLong'],
  ])('of %s is refused', (_name, secret, code) => {
    expect(refusal(() => GAMES[game].parseSecret(secret, english))?.code).toBe(code)
  })

  test('is tidied, and may have 100 letters', () => {
    expect(GAMES[game].parseSecret('\ufeff Cafe\u0301\u00a0\tno\u00adir\n', english)).toBe('Café noir')
    expect(GAMES[game].parseSecret('a'.repeat(100), english)).toHaveLength(100)
  })
})
