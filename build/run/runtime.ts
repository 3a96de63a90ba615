// How the project's scripts and tests find and start Electron, on any system.
import { spawnSync, type SpawnSyncOptions } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

const require = createRequire(import.meta.url)

/** Fetches the binary on first use, unless ELECTRON_OVERRIDE_DIST_PATH names a folder that holds one. */
export const electronPath = (): string => require('electron') as string

/** Chromium refuses to start its sandbox as root. Nobody else should run without it. */
export const isRoot = process.getuid?.() === 0
export const sandboxFlags = isRoot ? ['--no-sandbox'] : []

/** The command line of a package's own program, without the shell that Windows would need for its .cmd file. */
export function tool(packageName: string, program = packageName): string[] {
  const manifest = join('node_modules', packageName, 'package.json')
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8')) as { bin: string | Record<string, string> }
  return [process.execPath, join(dirname(manifest), typeof bin === 'string' ? bin : (bin[program] ?? ''))]
}

export const isHeadless = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY

/** On Linux without a display, the command gets a virtual one. */
export function withDisplay(command: string[]): string[] {
  return isHeadless ? ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24', ...command] : command
}

/** Runs a command, and ends this script with its exit code if it fails. */
export function run([program = '', ...args]: string[], options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', ...options })
  if (error) console.error(`Could not run ${program}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}
