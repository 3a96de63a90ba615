// Where the app meets the system: file dialogs, the clipboard, and the moment a screen reader starts on the page.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from './app'

/** The save dialog gives these answers in turn. Returns what it was asked. */
async function saveWith(app, button, ...answers) {
  await app.electron.evaluate(({ dialog }, answers) => {
    globalThis.asked = []
    dialog.showSaveDialog = async (_window, options) => {
      const filePath = answers[globalThis.asked.push(options) - 1]
      return { canceled: !filePath, filePath }
    }
  }, answers)
  await app.button(button).click()
  const asked = () => app.electron.evaluate(() => globalThis.asked)
  await expect.poll(asked).toHaveLength(answers.length)
  return asked()
}

test('a save gets its extension, replaces nothing unasked, and starts in the last folder', async ({
  app,
}) => {
  await app.setSecret('ox')
  await app.type('ox')
  await app.tab('History')
  const home = await app.electron.evaluate(({ app }) => {
    const getPath = app.getPath.bind(app)
    app.getPath = (name) => getPath(name === 'documents' ? 'no such folder' : name)
    return getPath('home')
  })
  const folder = join(app.scratch, 'class')
  mkdirSync(folder)

  const [first] = await saveWith(app, 'Export xlsx', join(folder, 'week 3.2'))
  expect(dirname(first.defaultPath)).toBe(home)
  expect(first.filters).toEqual([{ name: 'XLSX', extensions: ['xlsx'] }])
  await expect(app.page.getByText('week 3.2.xlsx')).toBeVisible()
  expect(readFileSync(join(folder, 'week 3.2.xlsx'), 'latin1')).toMatch(/^PK/)

  await app.restart()
  await app.tab('History')
  writeFileSync(join(folder, 'kept.csv'), 'mine')
  const [again, whole] = await saveWith(app, 'Export CSV', join(folder, 'kept'), join(folder, 'other.CSV'))
  expect(dirname(again.defaultPath)).toBe(folder)
  expect(whole.defaultPath).toBe(join(folder, 'kept.csv'))
  await expect(app.page.getByText('other.CSV')).toBeVisible()
  expect(existsSync(join(folder, 'other.CSV'))).toBe(true)
  expect(readFileSync(join(folder, 'kept.csv'), 'utf8')).toBe('mine')

  rmSync(folder, { recursive: true })
  const [gone] = await saveWith(app, 'Export JSON', undefined)
  expect(dirname(gone.defaultPath)).not.toBe(folder)
})

test('a copy that fails says so', async ({ app }) => {
  await app.setSecret('ox')
  await app.type('ox')
  await app.electron.evaluate(({ clipboard }) => {
    clipboard.writeText = () => Promise.reject(new Error('The clipboard is held'))
  })
  await app.button('Challenge a friend').click()
  await app.button('Copy code').click()
  await expect(app.button('Not copied. Try again')).toBeVisible()
})

test('the page counts as loaded only once the board has the focus', async ({ app }) => {
  app.endWithTest()
  await app.page.addInitScript(() =>
    addEventListener('load', () => (window.focusAtLoad = document.activeElement.ariaLabel)),
  )
  await app.page.reload()
  expect(await app.page.evaluate(() => window.focusAtLoad)).toBe('Your guess')
})
