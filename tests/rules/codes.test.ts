import { crc32 } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { lettersFor, rulesVersionFor } from '../../shared/language/keyboard'
import { makeCode, parseCode, type Challenge } from '../../shared/round/challenge'
import { BUILT_IN, LANGUAGES } from '../../shared/language/languages'
import * as random from '../../shared/round/random'
import { refusal } from './play'

const DIGITS = [...'0123456789ABCDEFGHJKMNPQRSTVWXYZ']
const SAFE: Challenge = { game: 'hangman', secret: 'safe', language: 'en', fromPack: false }

// People keep codes, so every later release must read these.
describe.each<[string, Challenge]>([
  ['75ME-756C-H29Y-EJQQ', SAFE],
  ['VG2H-V0HY-XK6V-J', { ...SAFE, game: 'letter', secret: 'ñ', language: 'es' }],
  [
    'EYPN-QPTB-V0J2-QV97-0SJ3-TEB7-Q760',
    { ...SAFE, game: 'phrase', secret: 'A Black Cat', missesAllowed: 2 },
  ],
  ['SZNT-RQ9D-SRRG-SE28-HXH4-55P6-FW', { ...SAFE, secret: 'ήλιος', language: 'el', fromPack: true }],
  ['5A5K-WH2Z-MKR0-YQR2-1BGM-XX70-1ZDH-QN0T', { ...SAFE, secret: 'öl', language: 'sv', letters: [...'låö'] }],
  [
    'JRYE-EAKK-R5KW-19ZT-9J2V-71JK-K5DH-2',
    { ...SAFE, secret: 'घर', language: 'hi', letters: lettersFor('hi', []), rulesVersion: 2 },
  ],
])('%s', (code, challenge) => {
  test('is read and written as it always was', () => {
    expect(parseCode(code)).toEqual(challenge)
    expect(makeCode(challenge)).toBe(code)
  })

  test('is read in any case and spacing, and with look-alike characters', () => {
    const pasted = [
      code.toLowerCase(),
      code.replaceAll('-', ''),
      code.replaceAll('-', '–'),
      `\u200b ${code.replaceAll('-', '\u00a0\r\n')}\n`,
      code.replaceAll('0', 'o').replaceAll('1', 'l'),
    ]
    for (const text of pasted) expect(parseCode(text)).toEqual(challenge)
  })

  test('is found among quotes and sentences', () => {
    const pasted = [
      `"${code}"`,
      `« ${code.replaceAll('-', '')} ».`,
      `Try this one: ${code}. Good luck!`,
      `play this game ${code.replaceAll('-', ' ')} with your best pal`,
      `Вот код—${code}, удачи 🙂`,
      `Code: '${code.slice(0, 7)} ${code.slice(7)}'`,
      `${code} (again: ${code.toLowerCase()})`,
    ]
    for (const text of pasted) expect(parseCode(text)).toEqual(challenge)
    expect(refusal(() => parseCode(`Try "${code.slice(0, -2)}" now`))?.code).toBe('badCode')
    const other = makeCode({ ...SAFE, secret: 'other' })
    expect(refusal(() => parseCode(`${code} or ${other}`))?.code).toBe('severalCodes')
  })

  test('is refused with any one character wrong, missing, added or swapped, or when cut short', () => {
    const right = code.replaceAll('-', '')
    const slips = [...right, ''].flatMap((character, index) => {
      const [before, after] = [right.slice(0, index), right.slice(index + 1)]
      return [
        ...DIGITS.flatMap((digit) => [before + digit + after, before + digit + character + after]),
        ...[before, after, before + after, before + after.charAt(0) + character + after.slice(1)],
      ]
    })
    const unnoticed = (slip: string) => slip !== right && refusal(() => parseCode(slip))?.code !== 'badCode'
    expect(slips.filter(unnoticed)).toEqual([])
  })
})

test('a puzzle in any language, with any allowance, comes back from its code', () => {
  const puzzles = fc.constantFrom(...LANGUAGES).chain((language) =>
    fc.record({
      game: fc.constant('phrase' as const),
      language: fc.constant(language),
      secret: fc.string({
        unit: fc.constantFrom(...BUILT_IN[language].letters),
        minLength: 1,
        maxLength: 100,
        size: 'max',
      }),
      missesAllowed: fc.nat(25),
      fromPack: fc.boolean(),
    }),
  )
  fc.assert(fc.property(puzzles, (puzzle) => void expect(parseCode(makeCode(puzzle))).toEqual(puzzle)))
})

test.each([
  ['pl', 'quiz'],
  ['he', 'שלום'],
  ['hi', 'नमस्ते'],
])('in %s, %s brings its own keys', (language, secret) => {
  const challenge = { ...SAFE, language, secret, letters: lettersFor(language, [secret]) }
  const rulesVersion = rulesVersionFor(challenge)
  const { rulesVersion: readVersion = 1, ...read } = parseCode(makeCode({ ...challenge, rulesVersion }))
  expect([read, readVersion]).toEqual([challenge, rulesVersion])
})

test('a code whose puzzle breaks the rules is refused', () => {
  expect(refusal(() => parseCode(makeCode({ ...SAFE, secret: 'кот' })))?.code).toBe('foreignLetter')
  expect(refusal(() => parseCode(makeCode({ ...SAFE, missesAllowed: 26 })))?.code).toBe('badCode')
})

test('a code of version 2 names its alphabet, and writes out only the keys after it', () => {
  const letters = lettersFor('he', ['שלום', 'þ'])
  const challenge = { ...SAFE, secret: 'שלום', language: 'und', letters, rulesVersion: 2 }
  expect(parseCode(makeCode(challenge))).toEqual(challenge)
  expect(makeCode(challenge).length).toBeLessThan(50)
})

test('a code of a later version says so', () => {
  // The allowance shares a byte with the version, so 64 sets a version bit.
  expect(refusal(() => parseCode(makeCode({ ...SAFE, missesAllowed: 64 })))?.code).toBe('newerCode')
})

test('other text is refused', () => {
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...DIGITS), size: 'medium' }),
  )
  fc.assert(fc.property(texts, (text) => refusal(() => parseCode(text))?.code === 'badCode'))
})

test("the checksum is zlib's CRC-32", () => {
  fc.assert(fc.property(fc.uint8Array(), (bytes) => random.crc32(bytes) === crc32(bytes)))
})
