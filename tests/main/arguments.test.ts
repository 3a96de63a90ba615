import fc from 'fast-check'
import { expect, test } from 'vitest'
import { argumentsSchema, CALL_NAMES, type CallName } from '../../shared/api'

const sort = { key: 'endedAt', descending: true }
const list = { name: 'Week 1', language: 'und', entries: [{ text: 'cat', clue: undefined }] }
const start = (request: object) => ['guest', 'phrase', request, false]

test.each<[CallName, unknown[]]>([
  ['getSession', []],
  ['setSettings', [{ theme: 'dark' }]],
  ['setPreferences', ['guest', { decks: { phrase: 'all', hangman: 'missed:a-1' }, missesAllowed: 0 }]],
  ['startRound', start({ kind: 'daily', timeZone: 'America/New_York' })],
  ['getHistory', [{ playerId: undefined, search: '' }, sort, 0, 200]],
  ['saveList', [list]],
  ['readList', [new Uint8Array(2), { clueColumn: null }]],
  // The rules refuse these, with a reason that a player can read.
  ['guess', ['a-1', 0, 'ty']],
  ['startRound', start({ kind: 'secret', secret: '', missesAllowed: 26 })],
])('%s accepts %j', (name, args) => {
  expect(argumentsSchema(name).parse(args)).toEqual(args)
})

test.each<[CallName, unknown[]]>([
  ['getSession', ['extra']],
  ['setSettings', [{ theme: 'pink' }]],
  ['setSettings', [{ theme: undefined }]],
  ['setPreferences', ['guest', { missesAllowed: 26 }]],
  ['setPreferences', ['guest', { decks: { phrase: 'all' } }]],
  ['selectPlayer', ['../guest']],
  ['getCategories', ['../en', 'hangman']],
  ['getCategories', ['en', 'letter']],
  ['currentRound', ['guest', 'chess']],
  ['startRound', start({ kind: 'daily', timeZone: 'Middle/Earth' })],
  ['startRound', start({ kind: 'secret' })],
  ['guess', ['a-1', 0]],
  ['guess', ['a-1', -1, 'a']],
  ['guess', ['a-1', 0.5, 'a']],
  ['guess', ['a-1', 0, 3]],
  ['getHistory', [{}, sort, 0, 201]],
  ['getHistory', [{ from: 'yesterday' }, sort, 0, 10]],
  ['exportHistory', ['pdf', {}]],
  ['saveList', [{ ...list, language: 'English' }]],
  ['readList', ['cat', { encoding: 'morse' }]],
])('%s refuses %j', (name, args) => {
  expect(argumentsSchema(name).safeParse(args).success).toBe(false)
})

test('times become UTC, names are completed, and unknown fields are dropped', () => {
  expect(
    argumentsSchema('exportHistory').parse(['csv', { from: '2024-05-01T00:00:00+02:00', path: 'x' }]),
  ).toEqual(['csv', { from: '2024-04-30T22:00:00.000Z' }])
  expect(argumentsSchema('addPlayer').parse([{ userName: 'Ann', id: 'guest' }])).toEqual([
    { userName: 'Ann', firstName: '', lastName: '' },
  ])
})

test('every call answers any arguments without throwing, and refuses too many', () => {
  fc.assert(
    fc.property(fc.array(fc.anything(), { maxLength: 6 }), (args) => {
      for (const name of CALL_NAMES) {
        expect(argumentsSchema(name).safeParse(args).success && args.length > 4, name).toBe(false)
      }
    }),
    { numRuns: 50 },
  )
})
