import { expect, test } from 'vitest'
import { matcher, sortRounds } from '../../shared/history/summary'
import { summary } from './play'

const players = [
  { id: 'a', userName: 'Pupil 10', firstName: 'Zoé', lastName: 'Berg' },
  { id: 'b', userName: 'Pupil 2', firstName: '', lastName: '' },
]
const rounds = [
  summary({ id: '1', playerId: 'a', game: 'letter', secret: 'x' }),
  summary({ id: '2', playerId: 'b', game: 'hangman', secret: 'iceberg', listName: 'Week 3' }),
  summary({ id: '3', playerId: 'b', game: 'phrase', secret: 'All week' }),
]
const ids = (found) => found.map(({ id }) => id).join('')

test.each([
  ['pupil 2', '23'],
  ['zoe', '1'],
  ['BERG', '12'],
  ['week', '23'],
  ['week 3', '2'],
  ['nobody', ''],
])('a search for %s finds secrets, players and lists', (search, found) =>
  expect(ids(rounds.filter(matcher({ search }, players)))).toBe(found),
)

test('games sort by their shown names, and players with their numbers in order', () => {
  const gameOrder = ['phrase', 'letter', 'hangman']
  expect(ids(sortRounds(rounds, { key: 'game', descending: false, gameOrder }, players))).toBe('312')
  expect(ids(sortRounds(rounds, { key: 'player', descending: false }, players))).toBe('231')
})
