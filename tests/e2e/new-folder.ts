// A launch costs more than a short test, so a running Electron can start over on another data folder.
import { mkdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { CALL_NAMES } from '../../shared/api'

/** Runs in main. The backend changes between the old page's last call and the new page's first. */
function startOver({ app, BrowserWindow, dialog, ipcMain }, { folder, backend, callNames, bounds }) {
  const [window] = BrowserWindow.getAllWindows()
  window.setBounds(bounds)
  dialog.showOpenDialog = dialog.showSaveDialog = () => Promise.reject(new Error('The test gave no answer'))
  window.webContents.once('did-navigate', () => {
    for (const name of callNames) ipcMain.removeHandler(name)
    app.setPath('userData', folder)
    // Each backend listens to the app.
    app.setMaxListeners(0)
    process.getBuiltinModule('node:module').createRequire(backend)(backend).startBackend()()
  })
}

/** Gives the app a new backend and a new page, on an empty folder. The old folder must stay until the app quits. */
export async function moveToNewFolder(electron, page, folder, bounds) {
  mkdirSync(folder)
  const backend = resolve('out/main/backend.cjs')
  await electron.evaluate(startOver, { folder, backend, callNames: CALL_NAMES, bounds })
  await page.mouse.move(0, 0)
  await page.reload()
}
