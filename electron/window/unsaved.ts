import { app, type BrowserWindow } from 'electron'

let hasUnsavedWork = false

export const setUnsavedWork = (has: boolean): void => void (hasUnsavedWork = has)

/** While the page holds typed work, it is asked to close the window itself, once the user agrees. */
export function guardUnsavedWork(window: BrowserWindow, askPage: () => void): void {
  const release = (): void => setUnsavedWork(false)
  window.on('close', (event) => {
    if (!hasUnsavedWork) return
    event.preventDefault()
    askPage()
  })
  // A page that cannot answer must not keep the window open.
  window.on('unresponsive', release)
  window.webContents.on('did-navigate', release).on('render-process-gone', release)
  // Off macOS, Quit in the menu closes the window: any other quitting is the system's, which waits for nobody.
  if (process.platform !== 'darwin') app.once('before-quit', release)
}
