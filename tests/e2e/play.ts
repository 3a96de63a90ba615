// What the tests of play share.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { electronPath, sandboxFlags } from '../../build/run/runtime'
import { expect } from './app'

export const expectStatus = (app, status) => expect(app.round).toHaveAttribute('data-status', status)
export const expectMisses = (app, count) => expect(app.round).toHaveAttribute('data-misses', String(count))
export const expectBoard = (app, text) => expect(app.board).toHaveAttribute('data-text', text)
export const expectGuessed = (app, text) => expect(app.guessed).toHaveAttribute('data-text', text)

export const dialogOf = (app) => app.page.getByRole('dialog')

export const screenKey = (app, letter) =>
  app.page.getByRole('toolbar', { name: 'Keys' }).getByText(letter, { exact: true }).locator('..')

export async function press(app, ...keys) {
  for (const key of keys) await app.page.keyboard.press(key)
}

/**
 * Presses keys without waiting for the page, as fingers do. Their time stamps are `gap` ms apart from `start`,
 * however busy the machine is. `^` before a key holds Ctrl; an object is passed to Chromium as it is.
 */
export async function burst(app, keys, { start = Date.now(), gap = 1 } = {}) {
  const cdp = await app.page.context().newCDPSession(app.page)
  const events = keys.flatMap((key, index) => {
    const event = { ...keyEvent(key), timestamp: (start + index * gap) / 1000 }
    return [
      { ...event, type: 'keyDown' },
      { ...event, type: 'keyUp' },
    ]
  })
  await Promise.all(events.map((event) => cdp.send('Input.dispatchKeyEvent', event)))
  await cdp.detach()
}

function keyEvent(key) {
  if (typeof key !== 'string') return key
  if (key === 'Enter') return { key, code: key, text: '\r', windowsVirtualKeyCode: 13 }
  if (!key.startsWith('^')) return { key, text: key }
  const name = key.slice(1)
  return { key: name, code: /\d/.test(name) ? `Digit${name}` : `Key${name.toUpperCase()}`, modifiers: 2 }
}

export async function addPlayerFromMenu(app, name) {
  await app.page.getByRole('button', { name: /^Playing as/ }).click()
  await app.button('Add player').click()
  await app.field('User name').pressSequentially(name)
  await press(app, 'Enter')
  await expect(dialogOf(app)).toHaveCount(0)
}

export async function switchPlayer(app, name) {
  await app.page.getByRole('button', { name: /^Playing as/ }).click()
  await app.button(name).click()
  await expect(app.button(`Playing as ${name}`)).toBeVisible()
  await expect(app.button(name)).toBeHidden()
}

export async function choose(app, choices) {
  await app.page.getByTitle('Choose what to play').click()
  for (const [name, label] of Object.entries(choices)) await app.field(name).selectOption({ label })
  await app.button('Play').click()
  await expect(dialogOf(app)).toHaveCount(0)
}

export const readClipboard = (app) => app.inMain(({ clipboard }) => clipboard.readText())

/** Starts the app a second time on the same data folder, and resolves to that process's exit code. */
export async function launchAgain(app, env = {}, args = []) {
  const flags = ['.', ...sandboxFlags, `--user-data-dir=${app.dataFolder}`, ...args]
  const second = spawn(electronPath(), flags, {
    env: { ...process.env, ...env },
    stdio: 'ignore',
    timeout: 60_000,
  })
  const [code] = await once(second, 'exit')
  return code
}

/** Main holds the open round's secret, and only its file tells it. */
export const secretOnDisk = (app) =>
  JSON.parse(readFileSync(join(app.dataFolder, 'state.json'), 'utf8'))
    .records.filter(({ kind, value }) => kind === 'current' && value)
    .sort((a, b) => b.revision - a.revision)[0].value.puzzle.secret

export async function solve(app, answer) {
  await app.button('Solve').click()
  await app.field('Answer').fill(answer)
  await press(app, 'Enter')
}

export async function spellList(app, language, entries) {
  const { id } = await app.call('saveList', { name: 'Week 1', language, entries })
  await app.call('setPreferences', 'guest', { decks: { phrase: 'all', hangman: 'all', spell: `list:${id}` } })
  await app.call('startRound', 'guest', 'spell', { kind: 'deal' }, true)
  await app.page.reload()
}

export async function expectNoScrolling(app) {
  expect(await app.page.locator('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0)
}

/** Stops the page's timers. The clock cannot go back, so it stops a minute ahead. */
export async function pauseClock(app) {
  app.endWithTest()
  await app.page.clock.install()
  await app.page.clock.pauseAt(Date.now() + 60_000)
}

export async function setClock(app, instant) {
  await app.page.clock.setSystemTime(instant)
  await app.electron.evaluate((_electron, instant) => {
    const RealDate = (globalThis.RealDate ??= Date)
    globalThis.Date = new Proxy(RealDate, {
      // A method: tsx wraps a named arrow function in a helper that the app does not have.
      construct(_target, args) {
        return new RealDate(...(args.length > 0 ? args : [instant]))
      },
    })
  }, instant)
}

/** Gives the number of real clicks since it was last asked. Choosing from a drop-down list takes two. */
export async function countClicks({ page }) {
  await page.evaluate(() => {
    const add = (count) => (window.clicks = (window.clicks ?? 0) + count)
    addEventListener('pointerdown', () => add(1), true)
    addEventListener('change', ({ target }) => target.matches('select') && add(2), true)
  })
  return () => page.evaluate(() => [window.clicks, (window.clicks = 0)][0])
}
