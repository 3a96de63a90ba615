// The measures that need X11 or /proc.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { isHeadless } from '../run/runtime'
import { now } from './app-driver'

export const missing = (...programs: string[]): string[] =>
  programs.filter((program) => spawnSync('which', [program]).status !== 0)

/** Where there is no display, starts a virtual one with a window manager. Returns what ends them. */
export async function ensureDisplay(): Promise<() => void> {
  const started: ChildProcess[] = []
  if (isHeadless) {
    const lacking = missing('Xvfb', 'openbox')
    if (lacking.length > 0) throw new Error(`There is no display. Install ${lacking.join(' and ')}.`)
    const server = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', '1920x1200x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    })
    const [number] = await once(createInterface(server.stdout), 'line')
    process.env.DISPLAY = `:${number}`
    started.push(spawn('openbox', { stdio: 'ignore' }), server)
    await sleep(1000)
  }
  return () => started.forEach((child) => child.kill())
}

/** Milliseconds from the start of a program until the window manager lists one more window. */
export async function timeToWindow(program: string, env: NodeJS.ProcessEnv): Promise<number> {
  const spy = spawn('xprop', ['-root', '-spy', '_NET_CLIENT_LIST'], { timeout: 30_000 })
  let child: ChildProcess | undefined
  let windowsBefore = 0
  let startedAt = 0
  try {
    for await (const line of createInterface(spy.stdout as Readable)) {
      const windows = line.split('0x').length - 1
      if (child && windows > windowsBefore) return now() - startedAt
      windowsBefore = windows
      if (child) continue
      startedAt = now()
      child = spawn(program, { stdio: 'ignore', env: { ...process.env, ...env } })
    }
    throw new Error(`${program} showed no window`)
  } finally {
    spy.kill()
    // Lets it finish starting, so that it leaves nothing half written for its next launch.
    await sleep(700)
    if (child?.kill()) await once(child, 'exit')
  }
}

/** Empty for a process or thread that has ended meanwhile. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8')
  } catch {
    return ''
  }
}

/** The proportional set size of a process and all that it started, in MB. */
export function memoryOf(pid: number): number {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((name) => ({
      id: Number(name),
      parent: Number(/^PPid:\s+(\d+)/m.exec(readProc(`${name}/status`))?.[1]),
    }))
  const kilobytes = (id: number): number =>
    parents
      .filter(({ parent }) => parent === id)
      .reduce(
        (sum, child) => sum + kilobytes(child.id),
        Number(/^Pss:\s+(\d+)/m.exec(readProc(`${id}/smaps_rollup`))?.[1] ?? 0),
      )
  return (kilobytes(pid) * 1024) / 1e6
}
