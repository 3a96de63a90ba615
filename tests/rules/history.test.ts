import { describe, expect, test } from 'vitest'
import { matcher, sortRounds } from '../../shared/history/summary'
import { GUEST } from '../../shared/players/names'
import { playerStats, totalsOf } from '../../shared/history/stats'
import { summary } from './play'

const rounds = (
  [
    ['a', 'guest', 'hangman', 'Zebra', 'won', 6, 1],
    ['b', 'ann', 'phrase', 'Café noir', 'won', 10, 2],
    ['c', 'guest', 'hangman', 'apple', 'lost', 9, 7],
    ['d', 'ann', 'letter', 'e', 'given-up', 2, 2],
    ['e', 'guest', 'hangman', 'éclair', 'won', 7, 1],
  ] as const
).map(([id, playerId, game, secret, result, guessCount, misses], index) =>
  summary({
    id,
    playerId,
    game,
    secret,
    result,
    guessCount,
    misses,
    endedAt: `2024-05-0${index + 1}T00:00:00.000Z`,
  }),
)
const ids = (some: { id: string }[]) => some.map(({ id }) => id).join('')

test.each([
  [{}, 'abcde'],
  [{ playerId: 'ann' }, 'bd'],
  [{ game: 'hangman', result: 'won' }, 'ae'],
  [{ from: '2024-05-02T00:00:00.000Z', until: '2024-05-04T00:00:00.000Z' }, 'bc'],
  [{ search: ' CAFE ' }, 'b'],
  [{ search: '.*' }, ''],
] as const)('the filter %j keeps "%s"', (filter, expected) => {
  expect(ids(rounds.filter(matcher(filter)))).toBe(expected)
})

test.each([
  ['endedAt', 'abcde'],
  ['player', 'bdace'],
  ['game', 'acedb'],
  ['secret', 'cbdea'],
  ['result', 'dcabe'],
  ['guessCount', 'daecb'],
  ['misses', 'aebdc'],
] as const)('sorting by %s gives %s, or the reverse', (key, expected) => {
  const players = [GUEST, { ...GUEST, id: 'ann', userName: 'ann' }]
  expect(ids(sortRounds(rounds, { key, descending: false }, players))).toBe(expected)
  expect(ids(sortRounds(rounds, { key, descending: true }, players).reverse())).toBe(expected)
})

describe('statistics', () => {
  test('count overall and per game, and any round not won ends a streak', () => {
    const { overall, games } = playerStats(rounds)
    expect(overall).toEqual({ rounds: 5, correct: 3, guesses: 34, currentStreak: 1, bestStreak: 2 })
    expect(games.hangman).toMatchObject({ correct: 2, guesses: 22, missCounts: [0, 2, 0, 0, 0, 0, 0, 1] })
    expect(games.letter).toMatchObject({ rounds: 1, correct: 0, bestStreak: 0 })
  })

  test('are zero without rounds', () => {
    expect(totalsOf([])).toEqual({ rounds: 0, correct: 0, guesses: 0, currentStreak: 0, bestStreak: 0 })
    expect(playerStats([]).games.phrase).toMatchObject({ missCounts: [], progress: [] })
  })

  test.each([
    [1, [1]],
    [7, [2, 3, 2]],
    [120, Array(12).fill(10)],
  ])('share %i rounds among periods', (count, sizes) => {
    const { progress } = playerStats(Array(count).fill(summary({}))).games.hangman
    expect(progress.map((period) => period.rounds)).toEqual(sizes)
  })
})
