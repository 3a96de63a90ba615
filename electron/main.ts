import { app, Menu } from 'electron'
import { join } from 'node:path'
import { reportError } from './shell/notices'
import { registerScheme, serveBundle } from './shell/protocol'
import { lockDown } from './shell/security'
import { showWindow } from './shell/window'

async function start(): Promise<void> {
  process.on('uncaughtException', reportError)
  process.on('unhandledRejection', reportError)
  // Chromium's caches go in a folder of their own, so that the data folder shows what matters.
  app.setPath('sessionData', join(app.getPath('userData'), 'browser'))
  // Spares building the default menu; ours follows once the language is known.
  Menu.setApplicationMenu(null)
  registerScheme()
  app.on('window-all-closed', () => process.platform === 'darwin' || app.quit())

  await app.whenReady()
  lockDown()
  serveBundle()
  showWindow()
  app.on('second-instance', showWindow)
  app.on('activate', showWindow)

  // Loaded only now, so that it is read while the renderer's process starts.
  const { startBackend } = await import('./backend')
  startBackend()
}

// Two processes writing one data folder would lose each other's rounds.
if (app.requestSingleInstanceLock()) void start()
else app.quit()
