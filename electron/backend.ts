import { app } from 'electron'
import { AppError } from '../shared/errors'
import { createHandlers } from './handlers'
import { History } from './history/history'
import { offerOverIpc } from './ipc'
import { jobsInWorker } from './worker/runner'
import { Packs } from './puzzles/packs'
import type { Context } from './calls/context'
import { applySettings, desktop } from './window/desktop'
import { systemLanguage } from './bundle/messages'
import { notify, reportError } from './reporting/notices'
import { bundled } from './bundle/paths'
import { ARCHIVE_SIZES } from './store/archive'
import { Store } from './store/store'

const INSPECT_AFTER_MS = 1500

function openContext(): Context {
  const store = new Store(app.getPath('userData'), notify)
  applySettings(store.state.settings)
  app.on('will-quit', () => store.flush())
  // A file that cannot be mended now is reported when it is needed.
  const inspect = () => store.inspect().catch((error) => error instanceof AppError || reportError(error))
  setTimeout(inspect, INSPECT_AFTER_MS).unref()
  return {
    store,
    history: new History(store),
    packs: new Packs(bundled('packs')),
    jobs: jobsInWorker(bundled('main', 'worker.cjs'), bundled('packs')),
    sizes: ARCHIVE_SIZES,
    systemLanguage: systemLanguage(),
    now: () => new Date(),
    random: Math.random,
    onError: reportError,
  }
}

export function startBackend(): void {
  let context: Context | undefined
  const open = (): Context => (context ??= openContext())
  offerOverIpc(createHandlers(open, desktop))
  try {
    open()
  } catch {
    // The renderer's first call tries again, and shows the player why it fails.
    applySettings()
  }
}
