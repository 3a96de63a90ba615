// The menus that drop down work by keyboard alone.
import { join } from 'node:path'
import { App, expect, test } from './app'

const playingAs = (app, name) => app.button(`Playing as ${name}`)

test('the arrows move through a few players, and Escape returns to the button', async ({ app }) => {
  await app.call('addPlayers', [{ userName: 'Ann' }, { userName: 'Bo' }], 'gallows')
  await app.page.reload()
  const press = (key) => app.page.keyboard.press(key)
  const names = app.page.locator('#player-menu')
  await playingAs(app, 'Guest').press('Enter')
  await expect(names.getByRole('button', { name: 'Guest' })).toBeFocused()
  await press('Escape')
  await expect(playingAs(app, 'Guest')).toBeFocused()

  await press('Enter')
  await expect(names.getByRole('button', { name: 'Guest' })).toBeFocused()
  await press('ArrowDown')
  await press('Enter')
  await expect(playingAs(app, 'Ann')).toBeVisible()
})

test('after the file of a small class, a pupil types their name', async ({ app }) => {
  await app.call('addPlayers', [{ userName: 'Ann' }, { userName: 'Bo' }], 'gallows')
  await app.answerFileDialogs(join(app.scratch, 'class.json'))
  const { path } = await app.call('exportClass')
  const laptop = new App()
  await laptop.launch()
  try {
    await laptop.answerFileDialogs(path)
    await laptop.tab('Players')
    await laptop.button('Open a file').click()
    await expect(laptop.page.locator('#player-menu input')).toBeFocused()
    await laptop.page.keyboard.type('bo\n')
    await expect(playingAs(laptop, 'Bo')).toBeVisible()
  } finally {
    await laptop.dispose()
  }
})

test("the arrows move through a list's exports", async ({ app }) => {
  await app.call('saveList', { name: 'Week 1', language: 'en', entries: [{ text: 'otter' }] })
  await app.page.reload()
  await app.tab('Word lists')
  await app.page.getByRole('button', { name: /Week 1/ }).click()
  await app.button('Export').press('Enter')
  const items = app.page.locator(':popover-open button')
  await expect(items.first()).toBeFocused()
  await app.page.keyboard.press('ArrowDown')
  await expect(items.nth(1)).toBeFocused()
})
