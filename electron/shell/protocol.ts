import { app, protocol } from 'electron'
import { readFile } from 'node:fs/promises'
import { extname } from 'node:path'
import { bundled } from './paths'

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

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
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

export function serveBundle(): void {
  protocol.handle('app', async (request) => {
    const { host, pathname } = new URL(request.url)
    const type = TYPES[extname(pathname)]
    const isOurs = `app://${host}` === ORIGIN && BUNDLE_PATH.test(pathname)
    const body = type && isOurs && (await readFile(bundled('renderer', pathname)).catch(() => undefined))
    if (!body) return new Response(null, { status: 404 })
    const headers = {
      'content-type': type,
      'content-security-policy': POLICY,
      'x-content-type-options': 'nosniff',
    }
    return new Response(new Uint8Array(body), { headers })
  })
}
