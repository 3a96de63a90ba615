import { readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from './app'
import { expectAccessible } from './axe'
import { openNewList, pagesOf, PRACTICE, savePdf, saveSheet, showSheet, TEST } from './paper'

const SIZES = { A4: [210, 297], Letter: [216, 279] }
const letter = (at) => String.fromCharCode(97 + (Math.floor(at) % 26))
const words = (length) => Array.from({ length }, (_, at) => `zo${letter(at / 26)}${letter(at)}`)
const wordsOn = ({ texts }) => texts.filter((text) => /^zo..$/.test(text))

for (const [paper, size] of Object.entries(SIZES))
  test(`a long list's practice sheet is saved on ${paper} as it is shown`, async ({ app }) => {
    const path = join(app.scratch, 'sheet.pdf')
    await openNewList(app, '<i>Week</i> 3', 'en', words(40))
    await showSheet(app, PRACTICE, paper)
    const shown = await app.page
      .getByTestId('paper')
      .evaluateAll((pages) => pages.map((page) => page.innerText.match(/zo../g)))
    await savePdf(app, path)

    const pages = await pagesOf(path)
    expect(pages.map((page) => page.size)).toEqual(Array(4).fill(size))
    expect(pages.map(wordsOn)).toEqual(shown)
    expect(shown.flat()).toEqual(words(40))
    for (const { texts } of pages) {
      expect(texts[0]).toBe('<i>Week</i> 3')
      expect(texts).toEqual(expect.arrayContaining(['Name', 'Date', 'Word or phrase', 'Write', 'Check']))
      expect(texts).not.toContain('Print')
    }
  })

test('lines are 18 mm apart, whatever the window, the zoom and the theme', async ({ app }) => {
  const path = join(app.scratch, 'sheet.pdf')
  await app.call('setSettings', { theme: 'dark' })
  await openNewList(app, 'Week 3', 'en', words(11))
  await app.resize(800, 600)
  await app.zoom(1.5)
  await showSheet(app, PRACTICE, 'A4')
  await expect(app.page.getByRole('cell', { name: 'zoaa' })).toHaveCSS('color', 'rgb(0, 0, 0)')
  await expectAccessible(app)
  await savePdf(app, path)

  const pages = await pagesOf(path)
  expect(pages).toHaveLength(1)
  expect((pages[0].placeOf('zoaa').y - pages[0].placeOf('zoak').y) / 10).toBeCloseTo(18, 1)
})

test('the pupil’s test has only numbers, and the reader’s copy has the words in order', async ({ app }) => {
  const path = join(app.scratch, 'test.pdf')
  const entries = words(20).map((text) => ({ text, clue: `Now spell ${text}.` }))
  await openNewList(app, 'Words with zo', 'en', entries.reverse())
  await showSheet(app, TEST, 'Letter')
  await expectAccessible(app)
  await savePdf(app, path)

  const [pupils, ...readers] = await pagesOf(path)
  const numbers = entries.map((_, at) => String(at + 1))
  expect(pupils.texts).toEqual(['Spelling test', 'Name', 'Date', '/ 20', ...numbers])
  expect(readers).toHaveLength(1)
  expect(readers[0].texts.slice(-60)).toEqual(
    entries.flatMap(({ text, clue }, at) => [numbers[at], text, clue]),
  )
})

test('a Hebrew sheet starts at the right', async ({ app }) => {
  const path = join(app.scratch, 'sheet.pdf')
  await openNewList(app, 'Week 3', 'he', ['ילד', 'מים'])
  await showSheet(app, PRACTICE)
  await expect(app.page.getByRole('cell', { name: 'ילד' })).toHaveAttribute('lang', 'he')
  await savePdf(app, path)
  const [page] = await pagesOf(path)
  expect(page.placeOf('Word or phrase').x).toBeGreaterThan(page.placeOf('Check').x + 100)
})

test('a sheet’s paper is not that of the next page to be printed', async ({ app }) => {
  await openNewList(app, 'Week 3', 'en', ['cat'])
  await saveSheet(app, join(app.scratch, 'sheet.pdf'), PRACTICE, 'Letter')
  await expect(app.button('Back')).toBeFocused()
  await app.answerFileDialogs(join(app.scratch, 'results.pdf'))
  const [page] = await pagesOf((await app.call('savePdf', 'Results', 'A4')).path)
  expect(page.size).toEqual(SIZES.A4)
  expect(page.texts).toContain('Results of Guest')
})

test('saving offers a safe name, is quiet when cancelled, and names a missing folder', async ({ app }) => {
  await openNewList(app, 'Week 3/4: ie?', 'en', ['cat'])
  await showSheet(app, PRACTICE)
  await app.electron.evaluate(({ dialog }) => {
    dialog.showSaveDialog = async (_window, { defaultPath }) => {
      globalThis.offered = defaultPath
      return { canceled: true }
    }
  })
  await app.button('Save as PDF').click()
  await expect
    .poll(async () => basename(await app.electron.evaluate(() => globalThis.offered ?? '')))
    .toMatch(/^Week 3 4 ie - practice\.pdf$/)
  await expect(app.field('Paper size')).toBeEnabled()
  await expect(app.page.getByRole('status')).toHaveText('')

  await app.answerFileDialogs(join(app.scratch, 'gone', 'sheet.pdf'))
  await app.button('Save as PDF').click()
  await expect(app.page.getByRole('alert')).toContainText(/folder.*gone/s)
  expect(readdirSync(app.scratch)).not.toContain('gone')
})

test('printing asks for the chosen paper, and tells how it went', async ({ app }) => {
  async function print(isSent, reason) {
    await app.electron.evaluate(
      ({ BrowserWindow }, answer) => {
        globalThis.options = undefined
        BrowserWindow.getAllWindows()[0].webContents.print = (options, done) => {
          globalThis.options = options
          done(...answer)
        }
      },
      [isSent, reason],
    )
    await app.button('Print').click()
    await expect.poll(() => app.electron.evaluate(() => globalThis.options?.pageSize)).toBe('Letter')
    await expect(app.field('Paper size')).toBeEnabled()
    return app.page.getByRole('status').innerText()
  }
  await openNewList(app, 'Week 3', 'en', ['cat'])
  await showSheet(app, PRACTICE, 'Letter')
  expect(await print(true, '')).toContain('Sent to the printer')
  expect(await print(false, 'Print job canceled')).toBe('')
  expect(await print(false, 'Failed to enumerate printers')).toContain('No printer was found')
  expect(await print(false, 'Invalid printer settings')).toContain(
    'Could not print (Invalid printer settings)',
  )
})

test('a list past the limit is refused', async ({ app }) => {
  await openNewList(app, 'Everything', 'en', words(501))
  await app.button('Print').click()
  await app.button(TEST).click()
  await expect(app.page.getByRole('alert')).toContainText('at most 500 words')
  await expect(app.page.getByTestId('paper')).toHaveCount(0)
})

test('an open sheet goes out of reach for a player under test, and in pupils’ view', async ({ app }) => {
  async function printedWords() {
    await app.answerFileDialogs(join(app.scratch, 'view.pdf'))
    return (await pagesOf((await app.call('savePdf', 'View', 'A4')).path)).flatMap(wordsOn)
  }
  const ada = await app.call('addPlayer', { userName: 'Ada' })
  await app.call('selectPlayer', 'guest')
  const list = await openNewList(app, 'Week 3', 'en', words(3))
  const task = await app.call('setTask', { listId: list.id, game: 'spell', for: 'everyone', isTest: true })
  const round = await app.call('startRound', ada.id, 'spell', { kind: 'task', id: task.id }, true)
  await app.call('guess', round.id, 0, 'wrong')
  await showSheet(app, TEST)
  expect(await printedWords()).toEqual(words(3))

  await app.call('selectPlayer', ada.id)
  await expect(app.button('Back to Today')).toBeVisible()
  expect(await printedWords()).toEqual([])

  await app.call('selectPlayer', 'guest')
  await showSheet(app, TEST)
  await app.call('setSettings', { pupilsView: true })
  await expect(app.round).toBeVisible()
  expect(await printedWords()).toEqual([])
})
