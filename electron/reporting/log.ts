import { app } from 'electron'
import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { inspect } from 'node:util'

const MAX_BYTES = 1024 * 1024

/** Appends an error to the local log, and returns the log's path. */
export function logError(error: unknown): string {
  const path = join(app.getPath('userData'), 'logs', 'main.log')
  const entry = `${new Date().toISOString()} ${app.getVersion()} ${inspect(error)}\n`
  try {
    mkdirSync(dirname(path), { recursive: true })
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_BYTES) renameSync(path, `${path}.old`)
    appendFileSync(path, entry)
  } catch {
    console.error(entry)
  }
  return path
}
