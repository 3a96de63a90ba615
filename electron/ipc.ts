import { ipcMain, type IpcMainInvokeEvent } from 'electron'
import { CALL_NAMES, type CallName } from '../shared/api'
import { AppError, type Result } from '../shared/errors'
import { ARGUMENTS } from './arguments'
import type { Handlers } from './handlers'
import { logError } from './reporting/log'
import { errorData } from './bundle/messages'
import { isAppPage } from './window/protocol'
import { mainWindow } from './window/window'

function isFromApp({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return (
    sender === mainWindow()?.webContents && senderFrame === sender.mainFrame && isAppPage(senderFrame.url)
  )
}

export function offerOverIpc(handlers: Handlers): void {
  async function answer(
    name: CallName,
    event: IpcMainInvokeEvent,
    args: unknown[],
  ): Promise<Result<unknown>> {
    try {
      if (!isFromApp(event)) throw new AppError('badSender')
      const checked = ARGUMENTS[name].safeParse(args)
      if (!checked.success) throw new AppError('badArguments', { call: name })
      const handler = handlers[name] as (...args: unknown[]) => unknown
      return { ok: true, value: await handler(...checked.data) }
    } catch (error) {
      const known = error instanceof AppError ? error : new AppError('unexpected', { path: logError(error) })
      return { ok: false, error: errorData(known) }
    }
  }

  for (const name of CALL_NAMES)
    ipcMain.handle(name, (event, ...args: unknown[]) => answer(name, event, args))
}
