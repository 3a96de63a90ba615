// Ubuntu 24.04 denies programs the user namespaces that Chromium's sandbox is built from. Electron then needs
// its helper to belong to root, which npm cannot arrange, and aborts.
import { spawn, type SpawnOptions } from 'node:child_process'
import { dirname, join } from 'node:path'

const ABORT = /SUID sandbox helper|No usable sandbox/

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`

export function sandboxAdvice(electron: string, errorOutput: string): string | undefined {
  if (!ABORT.test(errorOutput)) return undefined
  const helper = quoted(join(dirname(electron), 'chrome-sandbox'))
  return [
    '',
    'This system lets Electron start its sandbox only through a helper that belongs to root. Run this once, then start again:',
    '',
    `  sudo chown root ${helper} && sudo chmod 4755 ${helper}`,
    '',
  ].join('\n')
}

/** Runs a command that starts Electron. If the sandbox stops it, prints the command that mends that. */
export function runElectron(electron: string, [program = '', ...args]: string[], options: SpawnOptions = {}) {
  const child = spawn(program, args, { ...options, stdio: ['inherit', 'inherit', 'pipe'] })
  let advice: string | undefined
  child.stderr?.on('data', (text: Buffer) => {
    process.stderr.write(text)
    advice ??= sandboxAdvice(electron, String(text))
  })
  child.on('error', (error) => console.error(`Could not run ${program}: ${error.message}`))
  child.on('close', (status) => {
    if (advice) console.error(advice)
    process.exitCode = status ?? 1
  })
}
