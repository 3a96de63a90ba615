// Whatever a guard should stop is aimed at a server or a file of the test's own.
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { CALL_NAMES } from '../../shared/api'
import { test as base, expect } from './app'

const PAGE = 'app://guesswork/index.html'

/** A server that fails the test if it is asked for anything but /control. */
const test = base.extend<{ outside: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern.
  outside: async ({}, use) => {
    const requests = []
    const server = createServer((request, response) => response.end(String(requests.push(request.url))))
    await new Promise((done) => server.listen(0, '127.0.0.1', done))
    const url = `http://127.0.0.1:${server.address().port}/`
    await use(url)
    await fetch(`${url}control`)
    server.close().closeAllConnections()
    expect([...new Set(requests)]).toEqual(['/control'])
  },
})

const shownPages = (app) =>
  app.inMain(({ webContents }) => webContents.getAllWebContents().map((one) => one.getURL()))

/** For a page that Playwright has lost track of, as it does after a crash or a cancelled navigation. */
const inPage = (app, script) =>
  app.electron.evaluate(
    ({ webContents }, script) => webContents.getAllWebContents()[0].executeJavaScript(script, true),
    script,
  )

const mainLog = (app) => readFileSync(join(app.dataFolder, 'logs', 'main.log'), 'utf8')

test('the page has the named calls and nothing of Node', async ({ app }) => {
  const globals = await app.page.evaluate(() =>
    ['require', 'process', 'Buffer'].filter((name) => name in window),
  )
  expect(globals).toEqual([])
  expect(await app.page.evaluate(() => Object.keys(window.guesswork))).toEqual([...CALL_NAMES, 'onEvent'])
  expect(
    await app.inMain(({ webContents }) => webContents.getAllWebContents()[0].getLastWebPreferences()),
  ).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  })
})

test('the protocol serves the bundle and nothing beside it', async ({ app }) => {
  writeFileSync(join(app.scratch, 'private.html'), 'private')
  const privatePath = pathToFileURL(join(app.scratch, 'private.html')).pathname
  const statusOf = (url) => app.inMain(async ({ net }, url) => (await net.fetch(url)).status, url)

  expect(await shownPages(app)).toEqual([PAGE])
  expect(await statusOf(PAGE)).toBe(200)
  for (const url of [
    'app://elsewhere/index.html',
    'app://guesswork/licenses.json',
    'app://guesswork/../main/main.cjs',
    'app://guesswork/..%2f..%2frenderer/index.html',
    'app://guesswork/..%5c..%5crenderer%5cindex.html',
    'app://guesswork/%2e%2e/%2e%2e/renderer/index.html',
    `app://guesswork${privatePath}`,
    `app://guesswork/${privatePath}`,
  ]) {
    expect(await statusOf(url), url).toBe(404)
  }
})

test('the content security policy stops foreign and inline content', async ({ app, outside }) => {
  await app.page.evaluate((url) => {
    window.violations = new Set()
    document.addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
      window.violations.add(`${effectiveDirective} ${blockedURI.split(':')[0]}`),
    )
    const add = (tag, properties) =>
      document.body.append(Object.assign(document.createElement(tag), properties))
    add('script', { textContent: 'window.ran = true' })
    add('script', { src: url })
    add('style', { textContent: 'body { display: none }' })
    add('img', { src: url })
    add('iframe', { src: url })
    setTimeout('window.ran = true')
    fetch(url).catch(() => undefined)
  }, outside)

  await expect
    .poll(() => app.page.evaluate(() => [...window.violations].sort()))
    .toEqual([
      'connect-src http',
      'frame-src http',
      'img-src http',
      'script-src eval',
      'script-src-elem http',
      'script-src-elem inline',
      'style-src-elem inline',
    ])
  expect(await app.page.evaluate(() => window.ran)).toBeUndefined()
})

test('a request that no policy covers is cancelled too', async ({ app, outside }) => {
  const file = pathToFileURL(resolve('package.json')).href
  for (const url of [outside, file]) {
    const load = ({ BrowserWindow }, url) =>
      new BrowserWindow({ show: false }).loadURL(url).catch(({ code }) => code)
    expect(await app.electron.evaluate(load, url), url).toBe('ERR_BLOCKED_BY_CLIENT')
  }
})

test('permissions are denied', async ({ app }) => {
  for (const name of ['geolocation', 'camera', 'microphone', 'notifications', 'clipboard-read', 'midi']) {
    const state = await app.page.evaluate(
      async (name) => (await navigator.permissions.query({ name })).state,
      name,
    )
    expect(state, name).toBe('denied')
  }
  expect(await app.page.evaluate(() => Notification.requestPermission())).toBe('denied')
})

test('the page can neither open a window nor leave', async ({ app, outside }) => {
  for (const url of [outside, PAGE]) expect(await inPage(app, `window.open('${url}') === null`)).toBe(true)

  for (const url of [outside, 'app://guesswork/icon.svg']) {
    const wasStopped = await app.electron.evaluate(({ webContents }, url) => {
      const [contents] = webContents.getAllWebContents()
      void contents.executeJavaScript(`location.href = '${url}'`, true)
      return new Promise((done) =>
        contents.once('will-frame-navigate', (event) => done(event.defaultPrevented)),
      )
    }, url)
    expect(wasStopped, url).toBe(true)
  }
  expect(await shownPages(app)).toEqual([PAGE])
})

test('a dropped file is read as a word list, and never opened as a page', async ({ app, outside }) => {
  const file = join(app.scratch, 'dropped.html')
  writeFileSync(file, `<img src="${outside}">`)
  const session = await app.page.context().newCDPSession(app.page)
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    const data = { items: [], files: [file], dragOperationsMask: 1 }
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
  }
  await expect(app.page.getByRole('dialog')).toBeVisible()
  expect(await shownPages(app)).toEqual([PAGE])
})

test('every call refuses another window, and another page in our window', async ({ app }) => {
  const callAll = `Promise.all(${JSON.stringify(CALL_NAMES)}.map(async (name) => (await guesswork[name]()).error?.code))`
  const codes = await app.electron.evaluate(
    async ({ BrowserWindow }, { preload, page, callAll }) => {
      const [ours] = BrowserWindow.getAllWindows()
      const other = new BrowserWindow({ show: false, webPreferences: { preload } })
      await other.loadURL(page)
      await ours.loadURL('data:text/html,foreign')
      return Promise.all([other, ours].map(({ webContents }) => webContents.executeJavaScript(callAll)))
    },
    { preload: resolve('out/preload/preload.cjs'), page: PAGE, callAll },
  )
  expect(codes.flat()).toEqual(Array(2 * CALL_NAMES.length).fill('badSender'))
})

test('every call refuses arguments of the wrong kind, and changes nothing', async ({ app }) => {
  const state = () => readFileSync(join(app.dataFolder, 'state.json'), 'utf8')
  const before = state()
  const codesFor = (args) =>
    app.page.evaluate(
      ([names, args]) =>
        Promise.all(names.map(async (name) => [name, (await window.guesswork[name](...args)).error?.code])),
      [CALL_NAMES, args],
    )
  for (const args of [[42], [null, null], [{}, {}, {}, {}, {}]])
    expect(await codesFor(args), JSON.stringify(args)).toEqual(
      CALL_NAMES.map((name) => [name, 'badArguments']),
    )
  expect(state()).toBe(before)
})

test('nothing goes to the network from launch to quit, typing included', async ({
  closedApp: app,
  outside,
}) => {
  const netLog = join(app.scratch, 'net-log.json')
  // Only in a process of its own does the network service finish its log before the app is gone.
  await app.launch({ args: [`--log-net-log=${netLog}`, '--disable-features=NetworkServiceInProcess2'] })
  await app.setSecret('safe')
  await app.type('etasyf')
  await expect(app.round).toHaveAttribute('data-status', 'won')
  await app.tab('Players')
  await app.button('Add player').click()
  await app.field('User name').pressSequentially('Speling misteaks evrywhere ', { delay: 50 })
  await app.button('Save').click()
  for (const tab of ['History', 'Word lists', 'Phrase', 'Letter']) await app.tab(tab)
  // One request of the test's own, with the guard lifted, proves that the log would show any other.
  const control = `${outside}control`
  await app.electron.evaluate(async ({ session: { defaultSession } }, url) => {
    defaultSession.webRequest.onBeforeRequest(null)
    await defaultSession.fetch(url)
  }, control)
  await app.quit()

  // Only a log that ran to the end of the process is whole JSON.
  const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'))
  const kinds = Object.entries(constants.logSourceType)
    .filter(([name]) => /URL_REQUEST|SOCKET|HOST_RESOLVER|DNS/.test(name))
    .map(([, kind]) => kind)
  const outgoing = events.filter(({ source }) => kinds.includes(source.type))
  expect(outgoing[0].params.url).toBe(control)
  expect(new Set(events.flatMap(({ params }) => params?.url?.replace(/control$/, '') ?? []))).toEqual(
    new Set([outside]),
  )
})

test('a crashed renderer comes back with the round intact', async ({ app }) => {
  await app.setSecret('safe')
  await app.type('eta')
  await expect(app.guessed).toHaveAttribute('data-text', 'a, e, t')

  await app.electron.evaluate(({ webContents }) => {
    const [contents] = webContents.getAllWebContents()
    process.kill(contents.getOSProcessId(), 'SIGKILL')
    return new Promise((done) => contents.once('did-finish-load', () => done(true)))
  })
  const shown = (id) => () => inPage(app, `document.querySelector('[data-testid=${id}]')?.dataset.text`)
  await expect.poll(shown('board')).toBe('_ a _ e')
  await expect.poll(shown('guessed')).toBe('a, e, t')

  await app.electron.evaluate(({ webContents }) => {
    const [contents] = webContents.getAllWebContents()
    for (const type of ['keyDown', 'char', 'keyUp']) contents.sendInputEvent({ type, keyCode: 's' })
  })
  await expect.poll(shown('board')).toBe('s a _ e')
  expect(mainLog(app)).toContain('The renderer ended')
})

for (const [kind, fail] of Object.entries({
  'an uncaught error': (app) =>
    app.electron.evaluate(() => {
      setTimeout(() => {
        throw new Error('planted fault')
      })
    }),
  'an unhandled rejection': (app) =>
    app.electron.evaluate(() => void Promise.reject(new Error('planted fault'))),
  'an error inside a call': async (app) => {
    await app.electron.evaluate(({ dialog }) => {
      dialog.showOpenDialog = () => Promise.reject(new Error('planted fault'))
    })
    await app.tab('History')
    await app.button('Import history').click()
  },
})) {
  test(`${kind} in main is logged and told in plain words, and play goes on`, async ({ app }) => {
    await fail(app)
    const alert = app.page.getByRole('alert').filter({ hasText: 'Something unexpected went wrong' })
    await expect(alert).toContainText('main.log')
    await expect(alert).not.toContainText('planted fault')
    expect(mainLog(app)).toContain('Error: planted fault')

    await app.tab('Hangman')
    await app.type('e')
    await expect(app.guessed).toHaveAttribute('data-text', 'e')
  })
}
