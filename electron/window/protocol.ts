import { app, protocol, type ProtocolResponse } from 'electron'
import { readFileSync } from 'node:fs'
import { extname } from 'node:path'
import { STILL_LOADING } from '../../shared/ipc/loading'
import { bundled } from '../bundle/paths'

const ORIGIN = 'app://guesswork'

/** Set by `npm run dev`. A packaged app ignores it, or the environment could choose its page. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
export const START_URL = `${DEV_SERVER ?? ORIGIN}/index.html`

export const isAppPage = (url: string): boolean => url.split('#')[0] === START_URL

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'img'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
].join('; ')

const HEADERS = { 'content-security-policy': POLICY, 'x-content-type-options': 'nosniff' }
const NOT_FOUND: ProtocolResponse = { statusCode: 404, data: Buffer.alloc(0) }

/** Chromium needs this thread for a moment more to pass a response on. */
const HANDOVER_MS = 5

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

// No dot segment, escape or backslash can pass this, so no path leaves the bundle.
const BUNDLE_PATH = /^(\/[\w-][\w.-]*)+$/

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

function responseTo(url: string): ProtocolResponse {
  const { host, pathname } = new URL(url)
  const mimeType = TYPES[extname(pathname)]
  if (!mimeType || `app://${host}` !== ORIGIN || !BUNDLE_PATH.test(pathname)) return NOT_FOUND
  try {
    return { data: readFileSync(bundled('renderer', pathname)), mimeType, charset: 'utf-8', headers: HEADERS }
  } catch {
    return NOT_FOUND
  }
}

/**
 * Main's share of the launch is done in two parts, while the page is busy. `prepare` runs once the page is handed over
 * and its process is starting; the page gets no script before that. What it returns runs while the script does.
 */
export function serveBundle(prepare: () => Promise<() => void>): void {
  let hasServedScript = false
  // Deprecated, but `protocol.handle` loads all of Node's fetch first, which delays the launch by a tenth.
  protocol.registerBufferProtocol('app', async ({ url }, answer) => {
    if (url === ORIGIN + STILL_LOADING) return
    if (isAppPage(url)) setTimeout(prepare, HANDOVER_MS)
    else {
      const finish = await prepare()
      if (!hasServedScript) setTimeout(finish, HANDOVER_MS)
      hasServedScript = true
    }
    answer(responseTo(url))
  })
}
