import fs from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { readExport } from '../../electron/exchange/files/read-export'
import { openApp, temporaryFolder } from './harness'
import { addPlayer, failureOf, filesIn, play, roundsOf } from './store-helpers'
import { exported, fileWith, importFile, preview } from './transfer-helpers'

let source, text
beforeAll(async () => {
  source = openApp()
  await play(source, await addPlayer(source, 'Zoë 🦊'), 'café 🦊', 'cafe')
  text = fs.readFileSync(await exported(source), 'utf8')
})

const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value
const utf16 = () => Buffer.from(`\ufeff${text}`, 'utf16le')

test.each([
  ['a BOM', () => `\ufeff${text}`],
  ['CRLF', () => text.replaceAll('\n', '\r\n')],
  ['indents', () => JSON.stringify(JSON.parse(text), null, '\t')],
  ['one line', () => JSON.stringify(JSON.parse(text))],
  ['reordered keys', () => JSON.stringify(JSON.parse(text), reversed)],
  ['escaped characters', () => text.replace(/[\u0080-\uffff]/g, escaped)],
  ['unknown fields', () => text.replace('"version":1', '"version":1,"note":{"format":"x","rounds":[1]}')],
  ['much space around it', () => `${' '.repeat(70_000)}${text}${'\r\n'.repeat(70_000)}`],
  ['version 2', () => text.replace('"version":1', '"version":2')],
  ['UTF-16LE', utf16],
  ['UTF-16BE', () => utf16().swap16()],
])('an export with %s is fine', async (_, content) => {
  const app = openApp()
  await importFile(app, fileWith(content()))
  expect(await roundsOf(app)).toEqual(await roundsOf(source))
  expect(app.context.store.state.players).toEqual(source.context.store.state.players)
})

test('a character may straddle two pieces of the file', async () => {
  for (const content of [text, text.replace(/[\u0080-\uffff]/g, escaped)]) {
    const at = Buffer.from(content).indexOf('Zo')
    for (let shift = 0; shift < 24; shift++) {
      const { players } = await readExport(
        fileWith(' '.repeat(65_536 - at - shift) + content),
        () => undefined,
      )
      expect(players[1].userName).toBe('Zoë 🦊')
    }
  }
})

function sparse(bytes) {
  // The spaces keep the NULs out of the part from which the encoding is told.
  const path = fileWith(text + ' '.repeat(70_000))
  fs.truncateSync(path, bytes)
  return path
}

const newer = () => text.replace('"version":1', '"version":99')

test.each([
  ['empty', () => '', 'importEmpty'],
  ['only a BOM and space', () => '\ufeff \n', 'importEmpty'],
  ['NUL-filled', () => '\0'.repeat(500), 'notAnExport'],
  ['{}', () => '{}', 'notAnExport'],
  ['[]', () => '[]', 'notAnExport'],
  ['null', () => 'null', 'notAnExport'],
  ['a CSV', () => 'id,player\r\n1,Sam\r\n', 'notAnExport'],
  ['a picture', () => Buffer.from('89504e470d0a1a0a', 'hex'), 'notAnExport'],
  ['rich text', () => '{\\rtf1 Hello}', 'notAnExport'],
  ['other JSON', () => '{"name":"x","version":9,"rounds":[1]}', 'notAnExport'],
  ['state.json', () => fs.readFileSync(join(source.folder, 'state.json')), 'notAnExport'],
  ['newer', newer, 'importNewer'],
  ['newer, with the version last', () => JSON.stringify(JSON.parse(newer()), reversed), 'importNewer'],
  ['newer, of another shape', () => '{"format":"guesswork-history","version":99,"games":{}}', 'importNewer'],
  ['without rounds', () => '{"format":"guesswork-history","version":1,"players":[]}', 'importDamaged'],
  ['holed', () => text.replace('"puzzle":', '\0'.repeat(9)), 'importDamaged'],
  [
    'broken in one letter, far from its start',
    () => Buffer.from(' '.repeat(70_000) + text, 'latin1'),
    'importDamaged',
  ],
  ['saved as Latin-1', () => Buffer.from(text, 'latin1'), 'importDamaged'],
  ['two exports in one', () => text + text, 'importDamaged'],
])('a file that is %s is refused with its cause, and changes nothing', async (_, content, code) => {
  const app = openApp()
  await preview(app, fileWith(text))
  expect(await failureOf(() => preview(app, fileWith(content())))).toBe(code)
  expect(await failureOf(() => app.handlers.finishImport([]))).toBe('noImport')
  expect(filesIn(app.folder)).toEqual({})
})

test('an export that is cut at any byte is cut short', async () => {
  const bytes = Buffer.from(text.trimEnd())
  const path = fileWith(bytes)
  for (let length = bytes.length - 1; length > 0; length--) {
    fs.truncateSync(path, length)
    expect([length, await failureOf(() => readExport(path, () => undefined))]).toEqual([
      length,
      'importCutShort',
    ])
  }
})

test('a file over 500 MB is refused unread', async () => {
  const limit = 500 * 1024 * 1024
  await expect(preview(openApp(), sparse(limit + 1))).rejects.toMatchObject({
    code: 'fileTooLarge',
    params: { limit: 500 },
  })
  expect(await failureOf(() => preview(openApp(), sparse(limit)))).toBe('importDamaged')
})

test('a missing file, a folder and a cancelled dialog', async () => {
  const app = openApp()
  expect(await failureOf(() => preview(app, join(temporaryFolder(), 'gone.json')))).toBe('readFailed')
  expect(await failureOf(() => preview(app, temporaryFolder()))).toBe('readFailed')
  expect(await preview(app, undefined)).toBeNull()
})
