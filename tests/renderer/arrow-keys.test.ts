import { expect, test } from 'vitest'
import { inNextRow } from '../../renderer/ui/arrow-keys'

/** Centred rows, as the keys on screen are. */
const keys = ['abcde', 'fghi', 'jk'].flatMap((row, line) =>
  [...row].map((name, at) => ({
    name,
    offsetLeft: 500 + (at - row.length / 2) * 50,
    offsetTop: line * 50,
    offsetWidth: 44,
    offsetHeight: 44,
  })),
)
const from = (name, step) =>
  inNextRow(
    keys,
    keys.find((key) => key.name === name),
    step,
  )?.name

test('Up and Down go to the nearest key of the next row, and stop at the edge', () => {
  expect([...'fghi'].map((name) => from(name, 1))).toEqual([...'jjkk'])
  expect([...'jk'].map((name) => from(name, -1))).toEqual([...'gh'])
  expect([from('c', -1), from('j', 1)]).toEqual([undefined, undefined])
})

test('between rows that lie half a key apart, Up undoes Down', () => {
  expect([...'abcd'].map((name) => from(from(name, 1), -1))).toEqual([...'abcd'])
})
