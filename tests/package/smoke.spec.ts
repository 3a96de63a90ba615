import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { expect, test } from '@playwright/test'
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { readSheet } from 'read-excel-file/node'
import { resourcesOf } from '../../build/package/paths'
import { LANGUAGES } from '../../shared/language/languages'
import { App } from '../e2e/app'
import { pdf, rowsAt } from '../fixtures/word-lists/documents'
import { PACKAGES } from './install'
import { InstalledApp, isSandboxed } from './installed'

const FUSES = {
  RunAsNode: false,
  EnableCookieEncryption: false,
  EnableNodeOptionsEnvironmentVariable: false,
  EnableNodeCliInspectArguments: false,
  EnableEmbeddedAsarIntegrityValidation: true,
  OnlyLoadAppFromAsar: true,
  LoadBrowserProcessSpecificV8Snapshot: false,
  GrantFileProtocolExtraPrivileges: false,
}

for (const { name, install, uninstall, args } of PACKAGES) {
  test.describe.serial(`the ${name} package`, () => {
    let app
    let program

    test.beforeAll(() => {
      app = new InstalledApp()
      app.executable = install(app.folder)
      program = realpathSync(app.executable)
    })

    test.afterAll(async () => {
      app.child?.kill('SIGKILL')
      if (existsSync(app.executable)) uninstall?.(app.folder)
      await app.dispose()
      expect(app.pageErrors).toEqual([])
    })

    async function expectRoundInHistory() {
      await app.tab('History')
      await expect(app.page.getByRole('row').filter({ hasText: 'safe' })).toContainText('Won')
    }

    test('has its fuses set', async () => {
      const wire = await getCurrentFuseWire(program)
      const isOn = (fuse) => String.fromCharCode(wire[FuseV1Options[fuse]]) === '1'
      expect(Object.fromEntries(Object.keys(FUSES).map((fuse) => [fuse, isOn(fuse)]))).toEqual(FUSES)
    })

    test('holds the build and the licences, and nothing for development', () => {
      const resources = resourcesOf(program)
      const archive = join(resources, 'app.asar')
      const files = listPackage(archive, { isPack: false }).map((path) => path.replaceAll('\\', '/'))
      expect(files.filter((path) => !path.startsWith('/out'))).toEqual(['/package.json'])
      expect(files.filter((path) => /node_modules|wordlist\.cjs|\.(map|ts|vue)$/.test(path))).toEqual([])
      expect(statSync(archive).size).toBeLessThan(15e6)
      expect(readdirSync(resources).filter((file) => file.includes('.asar'))).toEqual(['app.asar'])

      const notices = readFileSync(join(resources, 'THIRD-PARTY-LICENSES.txt'), 'utf8').split('\n')
      expect(notices).toEqual(expect.arrayContaining(['Electron', 'Andika', 'lowdb', 'pinia', 'pdfjs-dist']))

      if (process.platform === 'darwin') return
      const locales = readdirSync(join(dirname(program), 'locales')).map((file) => file.split(/[-.]/)[0])
      expect(new Set(locales)).toEqual(new Set(LANGUAGES))
    })

    test('wins a round, and finds it in History after a restart', async () => {
      await app.launch({ args })
      await app.setSecret('safe')
      await app.type('etasyf')
      await expect(app.round).toHaveAttribute('data-status', 'won')
      await app.restart({ args })
      await expectRoundInHistory()
    })

    test('runs its page in the sandbox', async () => {
      test.skip(process.platform !== 'linux', 'Only Linux shows this in /proc.')
      test.skip(!isSandboxed, 'This machine gives no sandbox to a user other than root.')
      const session = await app.browser.newBrowserCDPSession()
      const { processInfo } = await session.send('SystemInfo.getProcessInfo')
      const { id } = processInfo.find(({ type }) => type === 'renderer')
      const status = (pid) => readFileSync(`/proc/${pid}/status`, 'utf8')
      const namespaces = (pid) => /^NSpid:(.*)/m.exec(status(pid))[1].trim().split(/\s+/).length
      expect(status(id)).toMatch(/^Seccomp:\s+2/m)
      expect(namespaces(id)).toBeGreaterThan(namespaces(app.child.pid))
    })

    test('runs the worker thread from inside the archive', async () => {
      const round = await app.call('startRound', 'guest', 'hangman', { kind: 'deal' }, true)
      expect((await app.call('getHint', round.id, 0)).letter).toMatch(/^[a-z]$/)
      expect(JSON.stringify(await app.call('readList', 'otter\nbadger\n', {}))).toContain('badger')
      const { value } = await app.page.evaluate(
        (bytes) => window.guesswork.readList(new Uint8Array(bytes), {}),
        [...pdf([rowsAt(80, ['otter', 'badger'])], { packings: 1 })],
      )
      expect(value.reading.entries.map(({ text }) => text)).toEqual(['otter', 'badger'])
      await app.quit()
      expect(existsSync(join(app.dataFolder, 'logs'))).toBe(false)
    })

    // The fuses leave no way to answer a file dialog, so the plain Electron runs the package's archive.
    test('exports a workbook from inside the archive', async () => {
      const plain = new App()
      try {
        await plain.launch({ entry: join(resourcesOf(program), 'app.asar') })
        await plain.setSecret('a')
        await plain.type('a')
        await expect(plain.round).toHaveAttribute('data-status', 'won')
        await plain.answerFileDialogs(join(plain.scratch, 'history.xlsx'))
        const { path } = await plain.call('exportHistory', 'xlsx', {})
        const [header, row] = await readSheet(path)
        expect(row[header.indexOf('secret')]).toBe('a')
      } finally {
        await plain.dispose()
      }
    })

    if (uninstall) {
      test('keeps the history through an upgrade and a removal', async () => {
        install(app.folder)
        await app.launch({ args })
        await expectRoundInHistory()
        await app.quit()

        const state = join(app.dataFolder, 'state.json')
        const before = readFileSync(state, 'utf8')
        uninstall(app.folder)
        await expect.poll(() => existsSync(program)).toBe(false)
        expect(readFileSync(state, 'utf8')).toBe(before)
      })
    }
  })
}
