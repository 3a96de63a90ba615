import { crc32 } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { GAMES } from '../../shared/games'
import { MAX_KEYS, upper } from '../../shared/language/alphabet'
import { alphabetForNew, lettersFor, rulesVersionFor } from '../../shared/language/keyboard'
import { markedLetters, NAMED_LANGUAGES, WRITINGS } from '../../shared/language/named-languages'
import { directionOf } from '../../shared/language/scripts'
import { tidy } from '../../shared/language/text'
import { roundSchema } from '../../shared/records'
import { makeCode, parseCode } from '../../shared/round/challenge'
import { guessAnswer, isOpen, makeGuess, obeysRules } from '../../shared/round/replay'
import { viewOf } from '../../shared/round/view'
import { AT, refusal, roundOf } from './play'

/** A new round, as the app starts it for a list of one word. */
function start(language, secret, typed = '') {
  const round = roundOf('phrase', tidy(secret), '', {
    language,
    letters: lettersFor(language, [tidy(secret)]),
  })
  const fresh = { ...round, rulesVersion: rulesVersionFor(round.puzzle) }
  return (typed.match(/\S+/g) ?? []).reduce((next, text) => makeGuess(next, text, AT), fresh)
}

test.each([
  ['nl', 'één', 'e', 'éé-', 0],
  ['nl', 'kat', 'p', '---', 1],
  ['sv', 'hår', 'a', '---', 1],
  ['sv', 'hår', 'Å', '-å-', 0],
  ['cy', 'dŵr', 'w', '-ŵ-', 0],
  ['he', 'שָׁלוֹם', 'מ', '---ם', 0],
  ['he', 'שָׁלוֹם', 'ם ו', '--וֹם', 0],
  ['hi', 'किताब', 'क', 'कि--', 0],
  ['hi', 'किताब', 'ता', '-ता-', 0],
  ['hi', 'नमस्ते', 'त', '--स्ते', 0],
  ['hi', 'नमस्ते', 'स त', '--स्ते', 0],
  ['hi', 'ज़मीन', 'ज', 'ज़--', 0],
  ['ta', 'ஔவை', 'ஒ', '--', 1],
  ['ml', 'അവൻ', 'ന', '--ൻ', 0],
  ['my', 'စာအုပ်', 'စ', 'စာ--', 0],
  ['th', 'น้ำแข็ง', 'า แ', 'น้ำแ--', 0],
  ['ko', '학교', 'ㄱ', '학교', 0],
  ['ko', '사과', 'ㅗ', '-과', 0],
  ['ko', '토끼', 'ㄲ', '-끼', 0],
  ['ja', 'がっこう', 'か つ', 'がっ--', 0],
  ['ja', 'ケーキ', 'け', 'ケー-', 0],
  ['am', 'ሰላም', 'ለ', '-ላ-', 0],
  ['ar', 'أَسَد', 'ا', 'أَ--', 0],
  ['ar', 'سؤال', 'ء', '-ؤ--', 0],
  ['fa', 'كتاب', 'ک', 'ك---', 0],
  ['fa', 'ایران', 'ي', '-ی---', 0],
  ['vi', 'Việt', 'ê', '--ệ-', 0],
  ['vi', 'Việt', 'e', '----', 1],
  ['ro', 'şase', 'ș', 'ş---', 0],
  ['ro', 'șase', 's', '--s-', 0],
  ['uk', 'їжак', 'і', '----', 1],
  ['uk', "м'ясо", 'м', "м'---", 0],
  ['az', 'ılıq', 'I', 'ı-ı-', 0],
  ['sr', 'čaj', 'c', '---', 1],
  ['fi', 'pöytä', 'o a', '-----', 2],
  ['und', 'één', 'e p', 'éé-', 1],
  ['und', 'किताब', 'क प', 'कि--', 1],
])('in %s, %s after "%s" shows %s, with %i misses', (language, secret, typed, boardText, misses) => {
  expect(viewOf(start(language, secret, typed))).toMatchObject({ boardText: tidy(boardText), misses })
})

test.each([
  ['he', 'שָׁלוֹם', 'שלום', 'won'],
  ['he', 'שלום', 'שלם', 'open'],
  ['ar', 'مَدْرَسَة', 'مدرسة', 'won'],
  ['ar', 'أسد', 'اسد', 'won'],
  ['fa', 'می\u200cروم', 'مي روم', 'won'],
  ['hi', 'किताब', 'किताब', 'won'],
  ['hi', 'किताब', 'कुतुब', 'open'],
  ['hi', 'किताब', 'कतब', 'open'],
  ['hi', 'नमस्ते', 'नमसते', 'open'],
  ['hi', 'ज़मीन', 'जमीन', 'won'],
  ['ml', 'അവൻ', 'അവന്\u200d', 'won'],
  ['ml', 'അവൻ', 'അവന', 'open'],
  ['my', 'စာ', 'စ', 'open'],
  ['th', 'กิน', 'กัน', 'open'],
  ['th', 'ข้าว', 'ขาว', 'open'],
  ['ko', '가까', '각가', 'open'],
  ['ko', '달', '딸', 'open'],
  ['ja', 'ネコ', 'ねこ', 'won'],
  ['ja', 'かぎ', 'かき', 'open'],
  ['ja', 'ビール', 'ビル', 'open'],
  ['am', 'ሰላም', 'ሰለመ', 'open'],
  ['nl', 'één', 'EEN', 'won'],
  ['sv', 'hår', 'har', 'open'],
  ['vi', 'Việt', 'viêt', 'won'],
  ['vi', 'Việt', 'viet', 'open'],
])('in %s, %s answered with %s is %s', (language, secret, answer, status) => {
  expect(viewOf(guessAnswer(start(language, secret), answer, AT)).status).toBe(status)
})

test.each([
  ['hi', 'किताब', 'क्ष', 'guessTooLong'],
  ['ko', '학교', '학', 'guessTooLong'],
  ['hi', 'किताब', 'ि', 'guessNotLetter'],
  ['hi', 'किताब', 'ก', 'guessOtherScript'],
  ['uk', 'кіт', 'ы', 'guessNotInAlphabet'],
])('in %s, for %s, typing %s is refused', (language, secret, typed, code) => {
  expect(refusal(() => start(language, secret, typed))?.code).toBe(code)
})

describe('the keys', () => {
  test('are there for at least 100 languages', () => {
    expect(NAMED_LANGUAGES.length).toBeGreaterThanOrEqual(100)
  })

  test('never change, since challenge codes name them', () => {
    expect(crc32(WRITINGS.map(({ tag, keys }) => tag + keys.join('')).join())).toBe(2658622056)
  })

  test.each(WRITINGS)('of $tag are the same for any list', ({ language, keys, folded }) => {
    const usual = (texts) => lettersFor(language, texts) ?? keys
    expect(usual([keys.at(-1)])).toEqual(keys)
    expect(usual([...keys, ...folded].map((letter) => upper(letter, language)))).toEqual(keys)
  })

  test('gain the rest of a script for a stray letter, so that they do not give it away', () => {
    expect(lettersFor('gd', ['zebra'])).toEqual(lettersFor('gd', ['kiwi']))
    expect(lettersFor('uk', ['кіт', 'TV'])?.slice(33).join('')).toBe('abcdefghijklmnopqrstuvwxyz')
    expect(lettersFor('nl', ['Þór'])?.slice(26)).toEqual(['þ'])
  })

  test("are the list's own letters where no alphabet will do", () => {
    expect(lettersFor('zh', ['学校', '学生'])?.toSorted()).toEqual([...'学校生'].sort())
  })

  test('run in the direction of their script', () => {
    const runsLeft = WRITINGS.filter(({ keys }) => directionOf([{ letter: keys[0] }]) === 'rtl')
    expect(runsLeft.map(({ tag }) => tag).join(' ')).toBe('ar ckb dv fa he ps sd ug ur yi')
  })

  test('show Georgian without capitals', () => {
    expect(upper('ა', 'ka')).toBe('ა')
  })
})

test.each([
  ['en', 'café', 1],
  ['pl', 'quiz', 1],
  ['nl', 'één', 1],
  ['uk', 'кіт', 1],
  ['zh', '学校', 1],
  ['vi', 'ma', 2],
  ['ro', 'mare', 2],
  ['he', 'אב', 2],
  ['hi', 'घर', 2],
])('in %s, %s takes version %i of the rules', (language, secret, version) => {
  expect(start(language, secret).rulesVersion).toBe(version)
})

test.each([
  ['en', ''],
  ['de', 'äößü'],
  ['es', 'áéíñóúü'],
  ['fr', 'àâæçéèêëîïôœùûüÿ'],
  ['el', 'άέήίϊΐόύϋΰώ'],
  ['ru', ''],
  ['uk', ''],
  ['hi', ''],
  ['und', ''],
])('the marked letters of %s are "%s"', (language, letters) => {
  expect(markedLetters(language).join('')).toBe(letters)
})

/** Text in a script: its letters and whatever else its block of Unicode holds, with some that is foreign. */
function textIn({ keys, folded }) {
  const block = (keys[0] === 'ㄱ' ? 0xac00 : keys.at(-1).codePointAt(0)) & ~0x7f
  const unit = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...keys, ...folded) },
    {
      weight: 5,
      arbitrary: fc.integer({ min: block, max: block + 0x7f }).map((code) => String.fromCodePoint(code)),
    },
    fc.constantFrom(..."İIßẞǅŉﬁªΐ학ㄳ学ｶﷲ' -2\u0301\u0323\u200c\u200d\ufe0f"),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
  )
  return fc.string({ unit, minLength: 1, maxLength: 8 })
}

test.each(WRITINGS)('in $tag, every accepted secret is won with the keys on screen', (writing) => {
  const list = fc.array(textIn(writing), { minLength: 1, maxLength: 3 })
  const winnable = fc.property(
    fc.constantFrom(writing.language, writing.language, 'und'),
    list,
    (language, texts) => {
      const puzzle = { language, letters: lettersFor(language, texts.map(tidy)), secret: tidy(texts[0]) }
      fc.pre((puzzle.letters?.length ?? 0) <= MAX_KEYS)
      fc.pre(!refusal(() => GAMES.hangman.parseSecret(puzzle.secret, alphabetForNew(puzzle))))
      const first = {
        ...roundOf('hangman', puzzle.secret, '', puzzle),
        rulesVersion: rulesVersionFor(puzzle),
      }
      let round = first
      for (const { letter } of viewOf(first).keys) {
        if (!isOpen(round)) break
        const next = makeGuess(round, letter, AT)
        expect(next.guesses.at(-1).text).toBe(letter)
        if (viewOf(next).misses === 0) round = next
      }
      expect(viewOf(round).status).toBe('won')
      expect(obeysRules(roundSchema.parse(round))).toBe(true)
      expect(viewOf(guessAnswer(first, puzzle.secret, AT)).status).toBe('won')
      const code = makeCode({ ...puzzle, game: 'hangman', fromPack: false, rulesVersion: first.rulesVersion })
      const read = parseCode(code)
      expect({ ...read, rulesVersion: read.rulesVersion ?? 1 }).toEqual({
        ...puzzle,
        game: 'hangman',
        fromPack: false,
        rulesVersion: first.rulesVersion,
      })
    },
  )
  fc.assert(winnable, { numRuns: Number(process.env.RUNS ?? 12) })
})

describe('a round stored under version 1 replays as it was played', () => {
  const stored = (language, secret, letters, typed) =>
    roundOf('phrase', secret, typed, { language, letters: letters.split(' ') })

  test.each([
    ['nl', 'één', 'e é n', 'e', '---', 1],
    ['he', 'שלום', 'ו ל מ ם ש', 'מ', '----', 1],
    ['hi', 'नमस्ते', 'त न म स', 'त', '---', 1],
    ['vi', 'Việt', 'e ê i t v', 'e', '--ệ-', 0],
    ['und', '학교', '\u1100 \u1112', '하', '학-', 0],
  ])('%s %s', (language, secret, letters, typed, boardText, misses) => {
    expect(viewOf(stored(language, secret, letters, typed))).toMatchObject({ boardText, misses })
  })

  test('with the answers that it took', () => {
    expect(viewOf(guessAnswer(stored('hi', 'किताब', 'क त ब', ''), 'कुतुब', AT)).status).toBe('won')
  })
})
