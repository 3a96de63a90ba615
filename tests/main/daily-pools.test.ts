import { createHash } from 'node:crypto'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Packs } from '../../electron/packs/packs'
import { LANGUAGES } from '../../shared/language/languages'
import { openApp, temporaryFolder } from './harness'
import { secretOf } from './playing'

const PACKS = 'electron/packs/data'

test('the pools are those of the first release', () => {
  const packs = new Packs(PACKS)
  const texts = LANGUAGES.flatMap((language) =>
    ['letters', 'words', 'phrases'].flatMap((pool) =>
      packs
        .dailyPool(language, pool)
        .map(({ text }) => text)
        .sort(),
    ),
  )
  expect(createHash('sha256').update(texts.join('\n')).digest('hex')).toBe(
    'a03ace7192e1eeb55fcbcbbc3202df0ddf4fcbee9e61b378fed09f3de5ddd13d',
  )
})

test("editing a pack does not move a day's puzzle", async () => {
  const edited = temporaryFolder()
  cpSync(PACKS, edited, { recursive: true })
  const pack = JSON.parse(readFileSync(join(edited, 'en.json'), 'utf8'))
  pack.categories.shift()
  pack.categories[0].entries.push({ text: 'quokka', difficulty: 'hard' })
  writeFileSync(join(edited, 'en.json'), JSON.stringify(pack))

  const dailyFrom = async (folder) => {
    const app = openApp(temporaryFolder(), { packs: new Packs(folder) })
    return secretOf(
      app,
      await app.handlers.startRound('guest', 'hangman', { kind: 'daily', timeZone: 'UTC' }, true),
    )
  }
  expect(await dailyFrom(edited)).toBe(await dailyFrom(PACKS))
})
