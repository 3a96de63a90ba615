import { expect, test } from 'vitest'
import { GUEST, parseNames, withFreeUserNames } from '../../shared/players/names'
import { refusal } from './play'

const freeUserName = (userName: string, others) =>
  withFreeUserNames([...others, named(userName)]).at(-1).userName
const named = (userName: string) => ({ userName, firstName: '', lastName: '' })
const players = [GUEST, ...['Zoë', 'Straße', 'Νίκος'].map((name) => ({ id: name, ...named(name) }))]

test('names are trimmed and composed', () => {
  const typed = { userName: ' Rene\u0301 ', firstName: ' R\t', lastName: ' ' }
  expect(parseNames(typed, players)).toEqual({ userName: 'René', firstName: 'R', lastName: '' })
})

test.each(['x', 'Zoe', '=1+1', 'x'.repeat(40), '👩‍👧'.repeat(40)])('%s is a user name', (name) => {
  expect(parseNames(named(name), players).userName).toBe(name)
})

test.each(['guest', ' ZOË ', 'Zoe\u0308', 'STRASSE', 'ΝΊΚΟΣ', 'Ｇuest', 'Gu\u200best'])(
  '%s is taken',
  (name) => {
    expect(refusal(() => parseNames(named(name), players))?.name).toBe('DuplicateUserNameError')
  },
)

test.each([
  ['nothing', '', 'emptyUserName'],
  ['invisible characters', ' \u200d\u3164', 'emptyUserName'],
  ['41 letters', 'x'.repeat(41), 'nameTooLong'],
  ['more marks than can be stored', `x${'\u0301'.repeat(6000)}`, 'nameTooLong'],
])('a user name of %s is refused', (_name, name, code) => {
  expect(refusal(() => parseNames(named(name), players))?.code).toBe(code)
})

test('a taken name gets a number and stays within the limit', () => {
  const long = { id: 'long', ...named('x'.repeat(40)) }
  expect(freeUserName('Sam', players)).toBe('Sam')
  expect(freeUserName('guest', players)).toBe('guest (2)')
  expect(freeUserName(long.userName, [long])).toBe(`${'x'.repeat(36)} (2)`)
})
