import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'

test('settings and the window persist, and the picture belongs to the player', async ({ app }) => {
  await app.addPlayer('Sam')
  await app.button('Settings').click()
  await app.field('Theme').selectOption('dark')
  await expect(app.page.locator('html')).toHaveCSS('background-color', 'rgb(23, 22, 43)')
  await app.field('Keys on screen').selectOption('keyboard')
  await app.page.getByRole('radio', { name: 'Balloons' }).check()
  await app.page.keyboard.press('Escape')
  await app.toggleSounds()
  expect((await app.call('getSession')).settings.sound).toBe(false)
  await app.resize(900, 700)

  await app.restart()
  expect(await app.bounds()).toMatchObject({ width: 900, height: 700 })
  const background = ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBackgroundColor()
  expect(await app.inMain(background)).toBe('#17162B')
  expect((await app.call('getSession')).settings.sound).toBe(false)
  await expect(app.page.getByRole('toolbar').getByRole('button').first()).toHaveText('Q')
  await expect(app.page.getByRole('img', { name: 'Balloons' })).toBeVisible()
  await app.setSecret('safe')
  await app.type('bcdijkl')
  await expect(app.round).toHaveAttribute('data-status', 'lost')
  expect(await app.round.ariaSnapshot()).not.toMatch(/hang|gallows|rope/i)

  await app.button('Playing as Sam').click()
  await app.button('Guest').click()
  await expect(app.page.getByRole('img', { name: 'Gallows' })).toBeVisible()
})

test('a window remembered on a screen that is gone opens in view', async ({ closedApp: app }) => {
  mkdirSync(app.dataFolder)
  writeFileSync(
    join(app.dataFolder, 'window.json'),
    JSON.stringify({ bounds: { x: 9000, y: -4000, width: 820, height: 610 } }),
  )
  await app.launch()
  const area = await app.inMain(({ screen }) => screen.getPrimaryDisplay().workArea)
  const { x, y, width } = await app.bounds()
  expect(width).toBe(820)
  expect(x + width).toBeLessThanOrEqual(area.x + area.width)
  expect(y).toBeGreaterThanOrEqual(area.y)
})

test('a guess makes a sound, unless muted', async ({ app }) => {
  await app.page.evaluate(() => {
    window.tones = 0
    const { start } = OscillatorNode.prototype
    OscillatorNode.prototype.start = function (when) {
      window.tones++
      start.call(this, when)
    }
  })
  const tones = () => app.page.evaluate(() => window.tones)
  await app.setSecret('safe')
  await app.toggleSounds()
  expect((await app.call('getSession')).settings.sound).toBe(false)
  await app.type('a')
  await expect(app.guessed).toHaveAttribute('data-text', 'a')
  await app.toggleSounds()
  expect((await app.call('getSession')).settings.sound).toBe(true)
  await app.type('x')
  // A miss is one tone; the muted hit would have added two.
  await expect.poll(tones).toBe(1)
})

test('the interface, the menu and the words follow the system language, with its plurals', async ({
  closedApp: app,
}) => {
  await app.launch({ locale: 'ru-RU' })
  await expect(app.page.getByRole('tab', { name: 'История' })).toBeVisible()
  await expect(app.page.getByRole('toolbar').getByRole('button')).toHaveCount(33)
  const menus = ({ Menu }) => Menu.getApplicationMenu().items.map((item) => item.label)
  expect(await app.inMain(menus)).toContain('Игра')

  await app.call('startRound', 'guest', 'hangman', { kind: 'secret', secret: 'кот' }, true)
  await app.page.reload()
  const caption = app.page.locator('figcaption')
  await expect(caption).toHaveText(/7 промахов/)
  for (const letter of 'АБВ') await app.button(letter).click()
  await expect(caption).toHaveText(/4 промаха/)
  for (const letter of 'ГДЕ') await app.button(letter).click()
  await expect(caption).toHaveText(/1 промах$/)
})

test('without --lang, the language and the region are the system’s own', async ({ closedApp: app }) => {
  test.skip(process.platform !== 'linux', 'Only Linux takes them from the environment.')
  await app.launch({ locale: null, env: { LANGUAGE: 'fr_CA', LC_ALL: 'C' } })
  expect(await app.call('getSession')).toMatchObject({ systemLanguage: 'fr', systemLocales: ['fr-CA'] })
  expect(await app.call('getUsualPaper')).toBe('Letter')
})

test('About lists the licences of the data, the fonts and the libraries', async ({ app }) => {
  await app.menu('about')
  for (const name of [/SCOWL/, /CLDR/, /^Andika$/, /^lowdb$/, /^pinia$/]) {
    await expect(app.page.locator('summary').filter({ hasText: name }).first()).toBeVisible()
  }
})
