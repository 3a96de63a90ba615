// A fault of the reader itself must not pass for a fault of the file.
import { expect, test, vi } from 'vitest'
import { runCommand } from '../../electron/reading/command'
import { workbook } from '../fixtures/word-lists/helpers'
import { openApp } from './harness'

vi.mock('../../electron/reading/cells/text', async (original) => ({
  ...(await original()),
  isFilled: () => {
    throw new TypeError('A fault in the reader')
  },
}))

test('a list is refused as unexpected and the fault is logged; a register lets it through', async () => {
  const { handlers, logged } = openApp()
  const reply = { ok: false, error: { code: 'unexpected' } }
  expect(await handlers.readList('newt', {})).toEqual(reply)
  expect(JSON.parse(await handlers.readListAsJson(await workbook({ One: [['newt']] }), {}))).toEqual(reply)
  expect(logged).toEqual([expect.any(TypeError), expect.any(TypeError)])
  await expect(handlers.readRegister('Ann', {})).rejects.toThrow(TypeError)
})

test('the command prints it, and goes on with the next file', async () => {
  const out = []
  const errors = []
  const terminal = {
    folder: 'tests/fixtures/word-lists',
    out: (line) => out.push(JSON.parse(line)),
    error: (line) => errors.push(line),
  }
  expect(await runCommand(['excel-french.csv', 'hangman.kvtml'], terminal)).toBe(1)
  expect(out.map(({ error }) => error)).toEqual(
    Array(2).fill(expect.stringContaining('Something went wrong')),
  )
  expect(errors[0]).toContain('TypeError: A fault in the reader')
})
