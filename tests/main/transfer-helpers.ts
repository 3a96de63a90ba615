import fs from 'node:fs'
import { join } from 'node:path'
import { temporaryFolder, type App } from './harness'

export const readJson = (path: string) => JSON.parse(fs.readFileSync(path, 'utf8'))

export async function exported(app: App, format = 'json', filter = {}): Promise<string> {
  app.dialogs.path = join(temporaryFolder(), `history.${format}`)
  return (await app.handlers.exportHistory(format, filter)).path
}

export function fileWith(content: string | Uint8Array): string {
  const path = join(temporaryFolder(), 'history.json')
  fs.writeFileSync(path, content)
  return path
}

export function preview(app: App, path: string) {
  app.dialogs.path = path
  return app.handlers.beginImport()
}

export async function importFile(app: App, path: string, join: string[] = []) {
  await preview(app, path)
  return app.handlers.finishImport(join)
}
