// The window's place and theme, read before the store so that the window can open at once in the right colour,
// and the folder that the file dialogs were last in.
// Losing this file loses nothing that matters: it is neither synced nor backed up, and failures are let pass.
import { app, nativeTheme, type BrowserWindow, type Rectangle } from 'electron'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { THEMES, type Theme } from '../../shared/choices'

interface WindowMemory {
  bounds?: Rectangle
  maximized?: boolean
  theme?: Theme
  folder?: string
}

const file = (): string => join(app.getPath('userData'), 'window.json')

export function recallWindow(): WindowMemory {
  try {
    const { bounds, maximized, theme, folder } = JSON.parse(readFileSync(file(), 'utf8')) as WindowMemory
    const isWhole = bounds && [bounds.x, bounds.y, bounds.width, bounds.height].every(Number.isInteger)
    return {
      bounds: isWhole ? bounds : undefined,
      maximized: maximized === true,
      theme: THEMES.find((one) => one === theme),
      folder: typeof folder === 'string' ? folder : undefined,
    }
  } catch {
    return {}
  }
}

function remember(change: WindowMemory): void {
  try {
    writeFileSync(file(), JSON.stringify({ ...recallWindow(), ...change }))
  } catch {
    // See above.
  }
}

export const rememberWindow = (window: BrowserWindow): void =>
  remember({
    bounds: window.getNormalBounds(),
    maximized: window.isMaximized(),
    theme: nativeTheme.themeSource,
  })

export const rememberFolder = (folder: string): void => remember({ folder })
