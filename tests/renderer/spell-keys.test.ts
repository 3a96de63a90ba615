import { readFileSync } from 'node:fs'
import { disassemble } from 'es-hangul'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { listPuzzle } from '../../electron/lists/follow'
import { withKey, withoutLastKey } from '../../renderer/games/spell/composing'
import { JOINERS, spellingKeys } from '../../renderer/games/spell/keys'
import { keyRows } from '../../renderer/play/key-rows'
import { acceptedForms } from '../../shared/language/accepted-forms'
import { isAccepted } from '../../shared/language/forgiving'
import { LANGUAGES } from '../../shared/language/languages'
import { WRITINGS } from '../../shared/language/named-languages'
import { withoutReadingMarks } from '../../shared/language/reading-marks'
import { sameSpelling } from '../../shared/language/spelling'
import { tidy } from '../../shared/language/text'
import { checkEntries } from '../../shared/lists/list'
import { play } from '../rules/play'

/** The keys on screen for each word of a list. */
function keysOfList(language, words) {
  const entries = words.map((text, at) => ({ id: `${at}`, text: tidy(text) }))
  const list = { id: 'list', name: 'List', language, entries }
  return entries.map((entry) => {
    const { plain, marked } = spellingKeys(play('spell', entry.text, '', listPuzzle(list, entry)))
    return [...plain, ...marked, ...JOINERS]
  })
}

function pressed(keys: string[]): string {
  const field: string[] = []
  for (const key of keys) field.push(...withKey(field.pop() ?? '', key))
  return field.join('')
}

function isTypable(word, language, keys): boolean {
  const keysFor = (sign) =>
    [[sign], [...disassemble(sign)], [...sign.normalize('NFD')]].find((parts) =>
      parts.every((part) => keys.includes(part)),
    ) ??
    keys.find((key) => sameSpelling(`x${key}x`, `x${sign}x`, language)) ??
    []
  return acceptedForms(tidy(word)).every((form) => {
    const signs = [...withoutReadingMarks(form.toLocaleLowerCase(language))]
    return isAccepted(pressed(signs.flatMap(keysFor)), tidy(word), language)
  })
}

test.each([
  ['fr', 'élève', 'chat'],
  ['de', 'Größe', 'Hund'],
  ['el', 'ήλιος', 'και'],
  ['en', 'Don’t stop!', 'grey / gray'],
  ['ru', 'соба́ка', 'ёж'],
  ['ko', '학교', '토끼'],
  ['hi', 'किताब', 'घर'],
  ['ml', 'പൂച്ച', 'ആന'],
  ['th', 'น้ำแข็ง', 'แมว'],
  ['he', 'שָׁלוֹם', 'בית'],
  ['ar', 'سؤال', 'بيت'],
  ['ja', 'がっこう', 'ねこ'],
])('the keys in %s are the same for a list of %s as for one of %s', (language, word, other) => {
  expect(keysOfList(language, [word])).toEqual(keysOfList(language, [other]))
})

test.each([
  ['en', 'café', 'R2-D2 & co', 'km/h', 'cat'],
  ['tr', 'İstanbul', 'quiz'],
  ['el', 'ΉΛΙΟΣ', 'οδός'],
  ['pl', 'Żółć', 'kot'],
  ['ko', '닭고기', '값이', '괜찮아요', '있어', '의사', 'ㅋㅋ', 'TV'],
  ['ja', 'ケーキ', 'がっこう', '食べる'],
  ['zh', '学校', '猫'],
  ['am', 'ሰላም', 'ውሃ'],
  ['fa', 'می‌روم', 'كتاب'],
  ['und', 'नमस्ते', 'ज़मीन'],
])('in %s, one set of keys spells %s and the rest of its list', (language, ...words) => {
  const [keys, ...others] = keysOfList(language, words)
  for (const other of others) expect(other).toEqual(keys)
  expect(words.filter((word) => !isTypable(word, language, keys))).toEqual([])
})

test('й and ё have their places in the Russian alphabet and on its keyboard', () => {
  const { plain } = spellingKeys(play('spell', '', '', { language: 'ru' }))
  expect(plain.join('')).toBe('абвгдеёжзийклмнопрстуфхцчшщъыьэюя')
  expect(keyRows(plain, 'ru', 'keyboard')[0].join('')).toBe('йцукенгшщзхъ')
})

test('any word that a list takes can be typed', () => {
  const strays = [...'éñßİœ7&/().’- \u0301\u093e\u05b8\u064e😀한']
  const list = fc.constantFrom(...WRITINGS).chain(({ language, keys, folded }) => {
    const letters = language === 'ko' ? [...'가닭왜있의값'] : [...keys, ...folded]
    const unit = fc.oneof({ arbitrary: fc.constantFrom(...letters), weight: 4 }, fc.constantFrom(...strays))
    return fc.tuple(fc.constant(language), fc.string({ unit, minLength: 1, maxLength: 8 }).map(tidy))
  })
  fc.assert(
    fc.property(list, ([language, text]) => {
      fc.pre(checkEntries(language, [{ text }]).refused.length === 0)
      return isTypable(text, language, keysOfList(language, [text])[0])
    }),
    { numRuns: 300 },
  )
})

test.each([...LANGUAGES, 'en-large'])('every built-in word of %s can be typed', (pack) => {
  const language = pack.slice(0, 2)
  const { plain, marked } = spellingKeys(play('spell', '', '', { language }))
  const { categories } = JSON.parse(readFileSync(`electron/packs/data/${pack}.json`, 'utf8'))
  const words = categories.flatMap(({ entries }) => entries.map(({ text }) => text))
  const keys = [...plain, ...marked, ...JOINERS]
  const hasOtherSign = (word) => [...word].some((sign) => !keys.includes(sign))
  expect(words.length).toBeGreaterThan(100)
  expect(words.filter((word) => hasOtherSign(word) && !isTypable(word, language, keys))).toEqual([])
})

test('jamo join into every syllable, and come off one at a time', () => {
  const syllables = Array.from({ length: 11_172 }, (_, at) => String.fromCharCode(0xac00 + at))
  const [keys] = keysOfList('ko', ['가'])
  expect(syllables.filter((syllable) => !isTypable(syllable + syllable, 'ko', keys))).toEqual([])
  expect(['닭', '과', '가', 'ㄱ', 'a'].map(withoutLastKey)).toEqual(['달', '고', 'ㄱ', '', ''])
})

test('no run of jamo is lost or refused', () => {
  const jamo = keysOfList('ko', ['가'])[0].filter((key) => !JOINERS.includes(key))
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...jamo), { maxLength: 8 }), (keys) => {
      expect(disassemble(pressed(keys))).toBe(keys.join(''))
    }),
    { numRuns: 1000 },
  )
})
