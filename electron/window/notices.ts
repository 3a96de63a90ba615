import { app, dialog } from 'electron'
import type { Notice } from '../../shared/notices'
import { logError } from '../reporting/log'
import { mainWindow, sendEvent } from './window'

/** Shown until the player dismisses them. */
export const notices: Notice[] = []

export function notify(notice: Notice): void {
  if (notices.some((shown) => JSON.stringify(shown) === JSON.stringify(notice))) return
  notices.push(notice)
  sendEvent({ type: 'notices', notices })
}

export function reportError(error: unknown): void {
  const path = logError(error)
  notify({ code: 'unexpected', params: { path } })
  if (mainWindow() || (process.platform === 'darwin' && app.isReady())) return
  // With no window there is nowhere to show a notice, and nothing left to run for.
  dialog.showErrorBox('Guesswork', `Something unexpected went wrong. The details are in ${path}`)
  app.exit(1)
}
