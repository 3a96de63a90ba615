import { expect, test } from 'vitest'
import { alphabetOf, upper } from '../../shared/language/alphabet'
import { lettersFor } from '../../shared/language/keyboard'
import { parseGuess } from '../../shared/language/typed-letter'
import { preferredLanguage } from '../../shared/language/languages'
import { play } from './play'

test.each([
  ['en', 'café', 'e', '---é'],
  ['fr', 'café', 'é', '---é'],
  ['fr', 'café', 'E\u0301', '---é'],
  ['fr', 'péremption', 'e', '-é-e------'],
  ['es', 'piñata', 'n', '------'],
  ['es', 'piñata', 'Ñ', '--ñ---'],
  ['es', 'piñata', 'n\u0303', '--ñ---'],
  ['es', 'pingüino', 'u', '----ü---'],
  ['en', 'piñata', 'n', '--ñ---'],
  ['de', 'Straße', 'ß', '----ß-'],
  ['de', 'Straße', 'ẞ', '----ß-'],
  ['de', 'Straße', 's', 'S-----'],
  ['en', 'Straße', 's', 'S---ß-'],
  ['de', 'Bär', 'a', '---'],
  ['tr', 'ılık', 'I', 'ı-ı-'],
  ['tr', 'ılık', 'i', '----'],
  ['tr', 'İzmir', 'i', 'İ--i-'],
  ['tr', 'kâğıt', 'a', '-â---'],
  ['en', 'İzmir', 'I', 'İ--i-'],
  ['ru', 'синий', 'и', '-и-и-'],
  ['ru', 'синий', 'И\u0306', '----й'],
  ['ru', 'ёлке', 'е', '---е'],
  ['ru', 'си\u0301ний', 'и', '-и\u0301-и-'],
  ['el', 'ήλιος', 'σ', '----ς'],
  ['el', 'ήλιος', 'ς', '----ς'],
  ['el', 'ήλιος', 'Σ Η', 'ή---ς'],
  ['pl', 'łódź', 'l o z', '----'],
  ['pl', 'łódź', 'Ł', 'ł---'],
  ['en', 'Łódź', 'l o z', 'Łó-ź'],
  ['fr', 'cœur', 'o', '-œ--'],
  ['fr', 'cœur', 'e', '-œ--'],
  ['en', 'Æsop', 'a', 'Æ---'],
  ['en', 'ﬁsh', 'i', 'ﬁ--'],
  ['en', 'Hawaiʻi', '', '-----ʻ-'],
])('in %s, %s after "%s" shows %s', (language, secret, typed, board) => {
  expect(play('phrase', secret, typed, { language }).boardText).toBe(board)
})

test('both letters of a ligature are hits', () => {
  expect(play('hangman', 'cœur', 'o e', { language: 'fr' }).misses).toBe(0)
})

test.each([
  ['en', 'é', 'e'],
  ['es', 'ñ', 'ñ'],
  ['tr', 'İ', 'i'],
  ['tr', 'I\u0307', 'i'],
  ['el', 'ΐ', 'ι'],
])('in %s, typing %s guesses %s', (language, typed, key) => {
  expect(parseGuess(typed, alphabetOf({ language }))).toBe(key)
})

test.each([
  ['de', 'ß', 'ß'],
  ['tr', 'i', 'İ'],
  ['tr', 'ı', 'I'],
  ['el', 'σ', 'Σ'],
])('in %s, the key %s reads %s', (language, key, shown) => {
  expect(upper(key, language)).toBe(shown)
})

test("order is the language's own", () => {
  expect(play('letter', 'ñ', 'o n', { language: 'es' }).guesses).toMatchObject([
    { direction: 'before' },
    { direction: 'after' },
  ])
  expect(play('hangman', 'żaba', 'm ł ą b', { language: 'pl' }).guessedText).toBe('ą, b, ł, m')
})

test('a loan word brings every missing Latin letter, so the keys do not say which it has', () => {
  expect(lettersFor('pl', ['quiz'])?.slice(32)).toEqual(['q', 'v', 'x'])
  expect(lettersFor('pl', ['taxi'])).toEqual(lettersFor('pl', ['quiz']))
  expect(lettersFor('tr', ['web'])?.slice(29)).toEqual(['q', 'w', 'x'])
  expect(lettersFor('pl', ['żaba'])).toBeUndefined()
  expect(lettersFor('ru', ['quiz'])).toBeUndefined()
})

test('another language takes its whole alphabet, in its order', () => {
  expect(lettersFor('sv', ['Öra', 'ål', 'zebra 2'])?.join('')).toBe('abcdefghijklmnopqrstuvwxyzåäö')
})

test('the first system language that the app speaks is preferred', () => {
  expect(preferredLanguage(['ja-JP', 'pt_BR', 'fr'])).toBe('pt')
  expect(preferredLanguage(['ja'])).toBe('en')
})
