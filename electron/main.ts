import { app, Menu } from 'electron'
import { join } from 'node:path'
import { reportError } from './window/notices'
import { DEV_SERVER, registerScheme, serveBundle } from './window/protocol'
import { lockDown } from './window/security'
import { allowSpeech, slimChromium } from './window/switches'
import { showWindow } from './window/window'

let backend: Promise<() => void> | undefined

/** A file of its own, so that the window does not wait for it. */
const loadBackend = (): Promise<() => void> =>
  (backend ??= import('./backend').then(({ startBackend }) => startBackend()))

async function start(): Promise<void> {
  process.on('uncaughtException', reportError)
  process.on('unhandledRejection', reportError)
  // Chromium's caches go in a folder of their own, so that the data folder shows what matters.
  app.setPath('sessionData', join(app.getPath('userData'), 'browser'))
  // Spares building the default menu; ours follows once the language is known.
  Menu.setApplicationMenu(null)
  slimChromium()
  allowSpeech()
  registerScheme()
  app.on('window-all-closed', () => process.platform === 'darwin' || app.quit())

  await app.whenReady()
  lockDown()
  serveBundle(loadBackend)
  showWindow()
  app.on('second-instance', showWindow)
  app.on('activate', showWindow)
  if (DEV_SERVER) (await loadBackend())()
}

// Two processes writing one data folder would lose each other's rounds.
if (app.requestSingleInstanceLock()) void start()
else void import('./reporting/no-lock').then(({ quitWithoutLock }) => quitWithoutLock()).catch(reportError)
