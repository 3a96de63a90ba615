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
 * `prepare` runs just after the page is handed over, while its process is still starting.
 * The page gets no script until that is done.
 */
export function serveBundle(prepare: () => Promise<void>): void {
  // Deprecated, but `protocol.handle` loads all of Node's fetch first, which delays the launch by a tenth.
  protocol.registerBufferProtocol('app', async ({ url }, answer) => {
    if (url === ORIGIN + STILL_LOADING) return
    if (isAppPage(url)) setTimeout(prepare, HANDOVER_MS)
    else await prepare()
    answer(responseTo(url))
  })
}
