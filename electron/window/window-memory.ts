// The window's place and theme, read before the store so that the window can open at once in the right colour.
// Losing this file loses nothing that matters: it is neither synced nor backed up, and failures are let pass.
import { app, nativeTheme, type BrowserWindow, type Rectangle } from 'electron'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { THEMES, type Theme } from '../../shared/choices'

interface WindowMemory {
  bounds?: Rectangle
  maximized?: boolean
  theme?: Theme
}

const file = (): string => join(app.getPath('userData'), 'window.json')

export function recallWindow(): WindowMemory {
  try {
    const { bounds, maximized, theme } = JSON.parse(readFileSync(file(), 'utf8')) as WindowMemory
    const isWhole = bounds && [bounds.x, bounds.y, bounds.width, bounds.height].every(Number.isInteger)
    return {
      bounds: isWhole ? bounds : undefined,
      maximized: maximized === true,
      theme: THEMES.find((one) => one === theme),
    }
  } catch {
    return {}
  }
}

export function rememberWindow(window: BrowserWindow): void {
  const memory = {
    bounds: window.getNormalBounds(),
    maximized: window.isMaximized(),
    theme: nativeTheme.themeSource,
  }
  try {
    writeFileSync(file(), JSON.stringify(memory))
  } catch {
    // See above.
  }
}
