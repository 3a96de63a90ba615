import { expect, test } from 'vitest'
import { likeliest, traitsOf } from '../../shared/players/likeness'
import { GUEST, withFreeUserNames } from '../../shared/players/names'
import { sortPlayers } from '../../shared/players/order'

function player(text) {
  const [userName, firstName = '', lastName = ''] = text.split('/')
  return { id: text, userName, firstName, lastName }
}
const candidate = (text) => ({ text, traits: traitsOf(player(text)) })

test.each([
  ['sam', ['Ann', 'Sam', 'Sam (2)'], 'Sam'],
  ['Sam (2)', ['Sam', 'Sam (2)'], 'Sam (2)'],
  ['Sam/Sam/Tran', ['Sam/Sam/Okafor', 'Sam (2)/Sam/Tran'], 'Sam (2)/Sam/Tran'],
  ['Sam/Sam/Tran', ['Sam/Sam/Okafor'], undefined],
  ['Zoe', ['Zoë', 'Zora'], 'Zoë'],
  ['Leo', ['Leon', 'Lea'], 'Leon'],
  ['Leo', ['Leon', 'Leonie'], undefined],
  ['Sam', ['Sam Okafor', 'Samira'], 'Sam Okafor'],
  ['Sam T.', ['Sam Okafor', 'Sam Tran'], 'Sam Tran'],
  ['Sam', ['Sam Okafor', 'Sam Tran'], undefined],
  ['Micheal', ['Michael'], 'Michael'],
  ['Pam', ['Sam'], undefined],
  ['Pupil 1', ['Pupil 10', 'Pupil 2'], undefined],
  ['pupil1', ['Pupil 1', 'Pupil 10'], 'Pupil 1'],
  ['🦊', ['🐻', 'Ann'], undefined],
])('%s among %j is %s', (wanted, names, expected) => {
  expect(likeliest(traitsOf(player(wanted)), names.map(candidate))?.text).toBe(expected)
})

test('names sort as people expect, after Guest', () => {
  const players = [...['Pupil 10', 'zed', 'Pupil 2', 'Émile', 'ann'].map(player), GUEST]
  expect(sortPlayers(players, 'en').map(({ userName }) => userName)).toEqual([
    ...['Guest', 'ann', 'Émile'],
    ...['Pupil 2', 'Pupil 10', 'zed'],
  ])
})

test('a numbered name takes the next number, and no second one', () => {
  const names = withFreeUserNames(['Sam', 'Sam (2)', 'Sam (2)', 'sam'].map(player))
  expect(names.map(({ userName }) => userName)).toEqual(['Sam', 'Sam (2)', 'Sam (3)', 'sam (4)'])
})
