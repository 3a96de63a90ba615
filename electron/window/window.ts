import { BrowserWindow, nativeTheme, screen } from 'electron'
import { EVENT_CHANNEL } from '../../shared/ipc/events'
import type { AppEvent } from '../../shared/api'
import { logError } from '../reporting/log'
import { bundled } from '../bundle/paths'
import { MIN_SIZE, placeWindow } from './placement'
import { START_URL } from './protocol'
import { guardUnsavedWork } from './unsaved'
import { recallWindow, rememberWindow } from './window-memory'
import { zoomFromDigitKeys } from './zoom-keys'

const CRASH_LOOP_MS = 2000

let window: BrowserWindow | undefined

export const mainWindow = (): BrowserWindow | undefined => window

export function sendEvent(event: AppEvent): void {
  window?.webContents.send(EVENT_CHANNEL, event)
}

/** `--page` of the design tokens, which the window shows until the page has painted. */
const pageColor = (): string => (nativeTheme.shouldUseDarkColors ? '#17162b' : '#faf6ee')

/** Every guess is on disk, so a fresh page shows the round as it was. */
function reloadAfterCrashes({ webContents }: BrowserWindow): void {
  let lastCrash = 0
  webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return
    logError(new Error(`The renderer ended: ${reason}`))
    const delay = Date.now() - lastCrash < CRASH_LOOP_MS ? CRASH_LOOP_MS : 0
    lastCrash = Date.now() + delay
    setTimeout(() => webContents.isDestroyed() || webContents.reload(), delay)
  })
}

function createWindow(): BrowserWindow {
  const { bounds, maximized, theme } = recallWindow()
  if (theme) nativeTheme.themeSource = theme
  const areas = screen.getAllDisplays().map((display) => display.workArea)
  const created = new BrowserWindow({
    ...placeWindow(bounds, screen.getPrimaryDisplay().workArea, areas),
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
    title: 'Guesswork',
    backgroundColor: pageColor(),
    icon: process.platform === 'linux' ? bundled('icon.png') : undefined,
    webPreferences: {
      preload: bundled('preload', 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
      navigateOnDragDrop: false,
    },
  })
  void created.loadURL(START_URL).catch(logError)
  if (maximized) created.maximize()

  const recolor = (): void => created.setBackgroundColor(pageColor())
  nativeTheme.on('updated', recolor)
  reloadAfterCrashes(created)
  zoomFromDigitKeys(created.webContents)
  guardUnsavedWork(created, () => sendEvent({ type: 'closing' }))
  created.on('close', () => rememberWindow(created))
  created.on('closed', () => {
    nativeTheme.off('updated', recolor)
    window = undefined
  })
  return created
}

export function showWindow(): void {
  if (!window) {
    window = createWindow()
    return
  }
  if (window.isMinimized()) window.restore()
  window.show()
  window.focus()
}
