import fc from 'fast-check'
import { expect, test } from 'vitest'
import { placesOf, roundsIn, setterOf, starterOf } from '../../shared/round/match'
import { MATCH_LENGTHS, MATCH_MODES } from '../../shared/choices'
import { guessAnswer, isOpen, makeGuess, obeysRules } from '../../shared/round/replay'
import { replayOf, viewOf } from '../../shared/round/view'
import { TWO_TEAMS } from '../main/two-teams'
import { AT, refusal, roundOf } from './play'

const sidesOf = (count) => Array.from({ length: count }, (_, index) => ({ name: `Team ${index}` }))
const matchOf = (fields = {}) => {
  const { sides, mode, words } = TWO_TEAMS
  return { id: 'match', number: 1, rounds: 4, sides, mode, words, ...fields }
}
const move = (round, text) => (text.length > 1 ? guessAnswer : makeGuess)(round, text, AT)

/** A word among the guesses is a Solve. */
const played = (secret, typed, fields = {}, game = 'hangman') =>
  (typed.match(/\S+/g) ?? []).reduce(move, { ...roundOf(game, secret), match: matchOf(fields) })

test.each([
  ['', [0, 0], 0],
  ['a', [3, 0], 0],
  ['a x', [3, 0], 1],
  ['a x n', [3, 2], 1],
  ['a x n banana', [3, 4], 1],
  ['a bandana', [3, 0], 1],
  ['banana', [12, 0], 1],
  ['a n b', [6, 0], 1],
])('banana after "%s" stands at %j, with side %i to play', (typed, scores, turn) => {
  for (const game of ['hangman', 'phrase'])
    expect(viewOf(played('banana', typed, {}, game)).match).toMatchObject({ scores, turn, over: false })
})

test.each(['a', '3'])('the input %s costs nothing, so it is no move', (text) => {
  expect(refusal(() => move(played('banana', 'a'), text))).toBeDefined()
})

test('only letters are tiles', () => {
  expect(viewOf(played("Don't Stop 2", 'dontstop', {}, 'phrase')).match.scores).toEqual([16, 0])
})

test('the setter is passed over', () => {
  const { moves } = viewOf(
    played('banana', 'x y z q', { sides: sidesOf(3), mode: 'secrets', number: 2 }),
  ).match
  expect(moves.map(({ side }) => side)).toEqual([2, 0, 2, 0])
  expect(viewOf(played('banana', 'x', { mode: 'secrets' })).match.turn).toBe(1)
})

test('scores add up over the earlier rounds of the same match only', () => {
  const rounds = [1, 2, 3].map((number) => played('banana', 'a banana', { number }))
  const stranger = played('banana', 'banana', { id: 'other' })
  expect(rounds.map((round) => viewOf(round, [stranger, ...rounds]).match.scores)).toEqual([
    [9, 0],
    [9, 9],
    [18, 9],
  ])
})

test('a match is over when its last round is, or the one at which it was stopped', () => {
  expect(viewOf(played('banana', 'a', { number: 4 })).match.over).toBe(false)
  for (const fields of [{ number: 4 }, { stopped: true }])
    expect(viewOf(played('banana', 'banana', fields)).match).toMatchObject({ over: true, turn: undefined })
})

test('a replay tells who made each guess', () => {
  const views = replayOf(played('banana', 'a x n banana'))
  expect(views.map(({ match }) => match.scores.join())).toEqual(['0,0', '3,0', '3,0', '3,2', '3,4'])
  expect(views.at(-1).match.moves.map(({ side }) => side)).toEqual([0, 0, 1, 1])
})

test.each([
  [
    [3, 4],
    [2, 1],
  ],
  [
    [5, 5],
    [1, 1],
  ],
  [
    [7, 2, 7, 2],
    [1, 3, 1, 3],
  ],
  [
    [1, 9, 1],
    [2, 1, 2],
  ],
])('the scores %j take the places %j', (scores, places) => expect(placesOf(scores)).toEqual(places))

test('each side starts, and sets, equally often', () => {
  for (const count of [2, 3, 4])
    for (const length of MATCH_LENGTHS)
      for (const mode of MATCH_MODES) {
        const rounds = roundsIn(length, count)
        const all = Array.from({ length: rounds }, (_, index) => ({
          number: index + 1,
          sides: sidesOf(count),
          mode,
        }))
        for (const role of mode === 'secrets' ? [starterOf, setterOf] : [starterOf])
          expect(sidesOf(count).map((_, side) => all.filter((one) => role(one) === side).length)).toEqual(
            Array(count).fill(rounds / count),
          )
      }
})

test('the points of a round without a Solve are its turned tiles, and none goes to the setter', () => {
  const letters = [...'abcdefghij']
  const secret = fc.array(fc.constantFrom(...letters), { minLength: 1 }).map((all) => all.join(''))
  const seating = fc.record({
    sides: fc.integer({ min: 2, max: 4 }).map(sidesOf),
    number: fc.integer({ min: 1, max: 4 }),
    mode: fc.constantFrom(...MATCH_MODES),
  })
  fc.assert(
    fc.property(secret, fc.shuffledSubarray(letters), seating, (secret, typed, fields) => {
      const start = played(secret, '', fields)
      const { match, tiles } = viewOf(
        typed.reduce((round, text) => (isOpen(round) ? move(round, text) : round), start),
      )
      expect(match.scores.reduce((a, b) => a + b)).toBe(tiles.filter(({ state }) => state === 'found').length)
      expect(match.moves.map(({ side }) => side)).not.toContain(setterOf(match))
      for (const [index, { side, points }] of match.moves.slice(0, -1).entries())
        if (points > 0) expect(match.moves[index + 1].side).toBe(side)
    }),
  )
})

test('a file cannot hold a match that could not have been played', () => {
  const round = played('banana', 'a')
  expect(obeysRules(round)).toBe(true)
  expect(obeysRules({ ...round, playerId: 'ann' })).toBe(false)
  expect(obeysRules(played('banana', 'a', { number: 5 }))).toBe(false)
  expect(obeysRules(played('b', 'a', {}, 'letter'))).toBe(false)
})
