import { expect, test } from 'vitest'
import { JOINERS, spellingKeys } from '../../renderer/games/spell/keys'
import { sameSpelling } from '../../shared/language/spelling'
import { play } from '../rules/play'

const keysOf = (secret, language) => spellingKeys(play('spell', secret, '', { language }))

test.each([
  ['fr', 'élève', 'chat'],
  ['de', 'Größe', 'Hund'],
  ['el', 'ήλιος', 'και'],
  ['en', 'Don’t stop!', 'cat'],
])('the keys in %s are the same for %s as for %s', (language, word, other) => {
  expect(keysOf(word, language)).toEqual(keysOf(other, language))
})

test.each([
  ['en', 'café'],
  ['en', 'R2-D2 & co'],
  ['tr', 'İstanbul'],
  ['el', 'ΉΛΙΟΣ'],
  ['pl', 'Żółć'],
])('in %s, the keys on screen can spell %s', (language, word) => {
  const { plain, marked } = keysOf(word, language)
  const keys = [...plain, ...marked, ...JOINERS]
  const typed = [...word.toLocaleLowerCase(language)].filter((sign) => keys.includes(sign)).join('')
  expect(sameSpelling(typed, word, language)).toBe(true)
})
