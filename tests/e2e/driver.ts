import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { electronPath, sandboxFlags } from '../../build/run/runtime'
import { hasVirtualDisplays } from '../../build/run/virtual-display'
import { moveToNewFolder } from './new-folder'

/** A virtual display has no graphics card, and each launch would look for one. */
const displayFlags = hasVirtualDisplays() ? ['--disable-gpu'] : []
/** Main's code is compiled once for all launches. */
const compileCache = { NODE_COMPILE_CACHE: resolve('node_modules/.cache/electron-main') }

/** The built app in real Electron, on a data folder of its own. */
export class App {
  #electron!: ElectronApplication
  #boundsAtLaunch
  #isReusable = false
  page!: Page
  running = false
  /** Animations take a third of a test's time, so only the tests of play ask for them. */
  hasMotion = false
  readonly pageErrors = []
  /** For files that a test exports or imports. */
  readonly scratch = mkdtempSync(join(tmpdir(), 'guesswork-'))
  readonly dataFolder = join(this.scratch, 'data')
  /** Keeps tests off the desktop's speech service. On Linux there is no voice unless a test starts one here. */
  readonly ownSpeech = {
    SPEECHD_ADDRESS: `unix_socket:${join(this.scratch, 'speech')}`,
    SPEECHD_CMD: '/bin/false',
  }

  /** With `locale: null`, the app follows the system. */
  async launch(options = {}) {
    const { entry = '.', args = [], env = {}, locale = 'en-US', playable = true } = options
    if (Object.keys(options).length > 0) this.endWithTest()
    const language = locale ? [`--lang=${locale}`] : []
    this.#electron = await _electron.launch({
      executablePath: electronPath(),
      args: [
        entry,
        ...sandboxFlags,
        ...displayFlags,
        ...language,
        `--user-data-dir=${this.dataFolder}`,
        ...args,
      ],
      env: { ...process.env, ...compileCache, ...this.ownSpeech, ...env },
      colorScheme: null,
    })
    this.running = true
    await this.#attach(await this.#electron.firstWindow())
    if (playable) await expect(this.round).toBeVisible()
  }

  async #attach(page) {
    this.page = page
    page.removeAllListeners('pageerror').on('pageerror', (error) => this.pageErrors.push(error.message))
    await page.emulateMedia({ colorScheme: null, reducedMotion: this.hasMotion ? null : 'reduce' })
  }

  /** For what only reads, or what a new folder undoes. */
  inMain(script, argument?) {
    return this.#electron.evaluate(script, argument)
  }

  /** For what may change main for good. */
  get electron() {
    this.endWithTest()
    return this.#electron
  }

  /** No other test takes this process over. A test that leaves a clock or a script on the page calls it. */
  endWithTest() {
    this.#isReusable = false
  }

  async launchForReuse() {
    await this.launch()
    this.#boundsAtLaunch = await this.bounds()
    this.#isReusable = true
  }

  async takeOver(earlier: App) {
    earlier.running = false
    this.running = true
    this.#electron = earlier.#electron
    this.#boundsAtLaunch = earlier.#boundsAtLaunch
    await this.#attach(earlier.page)
    await moveToNewFolder(this.#electron, this.page, this.dataFolder, this.#boundsAtLaunch)
    await expect(this.round).toBeVisible()
    this.#isReusable = true
  }

  /** Notices, an emulated size and the shared folder's timer would reach the next test. */
  async canBeTakenOver() {
    if (!this.running || !this.#isReusable || this.page.isClosed() || this.page.viewportSize()) return false
    return (await this.call('getSession')).notices.length === 0 && (await this.call('getSharing')) === null
  }

  async quit() {
    if (this.running) await this.#electron.close()
    this.running = false
  }

  async restart(options = {}) {
    await this.quit()
    await this.launch(options)
  }

  async dispose() {
    await this.quit()
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 5 })
  }

  get round() {
    return this.page.getByTestId('round')
  }
  get board() {
    return this.page.getByTestId('board')
  }
  get guessed() {
    return this.page.getByTestId('guessed')
  }
  get message() {
    return this.page.getByTestId('message')
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true })
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true })
  }

  async tab(name) {
    await this.page.getByRole('tab', { name, exact: true }).click()
  }

  /** Calls the Api as the page does, and returns the value. The page does not learn of it until it reloads. */
  async call(name, ...args) {
    const result = await this.page.evaluate(([name, args]) => window.guesswork[name](...args), [name, args])
    if (!result.ok) throw new Error(`${name}: ${result.error.message}`)
    return result.value
  }

  async withFriends(name) {
    await this.button('Friends').click()
    await this.button(name).click()
  }

  async toggleSounds() {
    await this.button('Settings').click()
    await this.field('Sounds').click()
    await this.button('Close').click()
  }

  /** Starts a round in the game in view, which must have no open round with guesses. */
  async setSecret(secret, { missesAllowed, language } = {}) {
    await this.withFriends('Set a secret')
    if (language) await this.page.getByRole('dialog').getByLabel('Language').selectOption(language)
    await this.field('Secret').fill(secret)
    if (missesAllowed !== undefined) await this.field('Misses allowed').fill(String(missesAllowed))
    await this.button('Start').click()
    await expect(this.page.getByRole('dialog')).toHaveCount(0)
  }

  async type(keys) {
    await this.page.keyboard.type(keys)
  }

  async addPlayer(userName) {
    await this.tab('Players')
    await this.button('Add player').click()
    await this.field('User name').fill(userName)
    await this.button('Save').click()
    await expect(this.page.getByRole('dialog')).toHaveCount(0)
  }

  /** The system's file dialogs answer with this path from now on. */
  async answerFileDialogs(path) {
    await this.inMain(({ dialog }, path) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path].flat() })
    }, path)
  }

  bounds() {
    return this.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())
  }

  async zoom(factor) {
    await this.electron.evaluate(
      ({ webContents }, factor) => webContents.getAllWebContents()[0].setZoomFactor(factor),
      factor,
    )
  }

  async resize(width, height) {
    const { fits, inside } = await this.inMain(
      ({ BrowserWindow, screen }, { width, height }) => {
        const [window] = BrowserWindow.getAllWindows()
        const [outer, inner] = [window.getBounds(), window.getContentBounds()]
        const area = screen.getPrimaryDisplay().workArea
        window.setBounds({ x: area.x, y: area.y, width, height })
        return {
          fits: width <= area.width && height <= area.height,
          inside: { width: width - outer.width + inner.width, height: height - outer.height + inner.height },
        }
      },
      { width, height },
    )
    // Windows and macOS keep a window within the screen. Once the page's size is emulated, it stays so.
    if (!fits || this.page.viewportSize()) await this.page.setViewportSize(inside)
    await expect
      .poll(() => this.page.evaluate(() => Math.round(innerWidth * devicePixelRatio)))
      .toBeGreaterThan(width - 30)
    await expect.poll(() => this.page.evaluate(() => innerWidth)).toBeLessThanOrEqual(width)
  }

  async menu(id) {
    await this.inMain(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id)
  }

  /** Waits until nothing moves. */
  async settle() {
    await expect
      .poll(() =>
        this.page.evaluate(
          () => document.getAnimations().filter((one) => one.playState === 'running').length,
        ),
      )
      .toBe(0)
  }
}
