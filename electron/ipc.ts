import { ipcMain, type IpcMainInvokeEvent } from 'electron'
import { isDeepStrictEqual } from 'node:util'
import { CALL_NAMES, type CallName, type Session } from '../shared/api'
import { AppError, type Result } from '../shared/errors'
import type { Answer } from '../shared/ipc/events'
import { errorData } from './bundle/messages'
import { performerOf } from './calls/perform'
import { PLAYING } from './calls/playing'
import type { Context } from './context'
import { logError } from './reporting/log'
import { getSession } from './session/session'
import { isAppPage } from './window/protocol'
import { mainWindow } from './window/window'

function isFromApp({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return (
    sender === mainWindow()?.webContents && senderFrame === sender.mainFrame && isAppPage(senderFrame.url)
  )
}

export function offerOverIpc(context: Context, isOpen: () => boolean): void {
  let announced: Session | undefined

  function changedSession(): Session | undefined {
    const session = isOpen() ? getSession(context) : undefined
    return isDeepStrictEqual(session, announced) ? undefined : (announced = session)
  }

  async function resultOf(name: CallName, args: unknown[]): Promise<Result<unknown>> {
    try {
      const perform = name in PLAYING ? performerOf(PLAYING) : (await import('./calls')).perform
      return { ok: true, value: await perform(context, name, args) }
    } catch (error) {
      const known = error instanceof AppError ? error : new AppError('unexpected', { path: logError(error) })
      return { ok: false, error: errorData(known) }
    }
  }

  for (const name of CALL_NAMES) {
    ipcMain.handle(name, async (event, ...args: unknown[]): Promise<Answer> => {
      if (!isFromApp(event)) return { ok: false, error: errorData(new AppError('badSender')) }
      return { ...(await resultOf(name, args)), session: changedSession() }
    })
  }
}
