// Whatever a history file holds, the reader gives rounds that were played or a message that names the cause.
import fc from 'fast-check'
import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { sampleHistory } from '../../build/bench/sample-history'
import { bundleScript } from '../../build/bench/store-bundle'
import { readExport } from '../../electron/exchange/files/read-export'
import { AppError } from '../../shared/errors'
import { isOpen, obeysRules } from '../../shared/round/replay'
import { temporaryFolder } from './harness'
import { fileWith } from './transfer-helpers'

const START = '{"format":"guesswork-history","version":1,"players":[],"rounds":['
const history = { format: 'guesswork-history', version: 1, ...JSON.parse(JSON.stringify(sampleHistory(4))) }
const read = (content) => readExport(fileWith(content), () => undefined)

async function expectSoundOrRefused(content) {
  const result = await read(content).catch((error) => error)
  if (result instanceof Error) return void expect(result).toBeInstanceOf(AppError)
  for (const round of result.rounds) {
    expect([obeysRules(round), isOpen(round)]).toEqual([true, false])
    expect(result.players.map(({ id }) => id)).toContain(round.playerId)
  }
  expect(result.invalid).toBeGreaterThanOrEqual(0)
}

test('any order of keys, layout, encoding and unknown fields gives the same history', async () => {
  const unknown = fc.dictionary(
    fc.string().map((key) => `x${key}`),
    fc.jsonValue({ maxDepth: 4 }),
  )
  const keys = fc.shuffledSubarray(Object.keys(history), { minLength: 4 })
  const encoding = fc.constantFrom('utf8', 'utf16le')
  const property = fc.asyncProperty(keys, unknown, fc.nat(4), encoding, async (order, extra, indent, to) => {
    const json = { ...extra, ...Object.fromEntries(order.map((key) => [key, history[key]])) }
    const file = await read(Buffer.from(`\ufeff${JSON.stringify(json, null, indent)}`, to))
    expect(file).toMatchObject({ players: history.players, rounds: history.rounds, invalid: 0 })
  })
  await fc.assert(property, { numRuns: 50 })
})

test('any bytes in place of any part of a file', async () => {
  const bytes = Buffer.from(JSON.stringify(history))
  const patch = fc.oneof(fc.uint8Array({ maxLength: 3 }), fc.constantFrom(...'{}[]",:0a').map(Buffer.from))
  const property = fc.asyncProperty(fc.nat(bytes.length), fc.nat(3), patch, (at, length, inserted) =>
    expectSoundOrRefused(Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + length)])),
  )
  await fc.assert(property, { numRuns: 200 })
})

test('any JSON in place of any field of the file', async () => {
  const property = fc.asyncProperty(fc.constantFrom(...Object.keys(history)), fc.jsonValue(), (key, value) =>
    expectSoundOrRefused(JSON.stringify({ ...history, [key]: value })),
  )
  await fc.assert(property, { numRuns: 100 })
})

test('twenty levels of nesting are read, and one more is refused', async () => {
  const nested = (depth) => `${START}${'['.repeat(depth - 2)}${']'.repeat(depth - 2)}]}`
  expect(await read(nested(20))).toMatchObject({ invalid: 1 })
  await expect(read(nested(21))).rejects.toMatchObject({ code: 'importTooDeep', params: { limit: 20 } })
})

test('40 MB of brackets are refused within a heap of 128 MB', async () => {
  const script = await bundleScript('tests/main/transfer-reader-child.ts', temporaryFolder())
  const fill = (piece) => piece.repeat((40 << 20) / piece.length)
  const paths = [fill('['), START + fill('['), `{"a":${fill('{"a":')}`, `${START}[${fill('[],')}`].map(
    fileWith,
  )
  const output = execFileSync(process.execPath, ['--max-old-space-size=128', script, ...paths])
  expect(String(output).trim().split('\n')).toEqual([
    'notAnExport',
    'importTooDeep',
    'importTooDeep',
    'importDamaged',
  ])
}, 120_000)
