// The packaged app beside a bare Electron + Vue app and KHangMan. docs/performance.md describes the method.
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { executableIn, resourcesOf, unpackedFolder } from '../package/paths'
import { run, tool } from '../run/runtime'
import { packBaseline } from './app-baseline'
import { startApp, type RunningApp } from './app-driver'
import { ensureDisplay, memoryOf, missing, timeToWindow } from './app-linux'
import { playRounds, timeKeys, timeToBoard } from './app-play'
import { printRow, quantile } from './figures'
import { seedStore } from './sample-history'

const LAUNCHES = 21
const KHANGMAN_LAUNCHES = 7
const MEMORY_LAUNCHES = 3
const STORED_ROUNDS = 100_000
const PLAYED_ROUNDS = 500
const TIMED_KEYS = 120
const REST_MS = 2500
const LONG_REST_MS = 30_000
const FRAME_MS = 1000 / 60

const guesswork = resolve(executableIn(unpackedFolder))

/** The median of each measure. They take turns, so that a busy moment of the machine falls on all alike. */
async function medians<Name extends string>(turns: number, measures: Record<Name, () => Promise<number>>) {
  const samples = (Object.keys(measures) as Name[]).map((name) => ({ name, values: [] as number[] }))
  for (let turn = 0; turn < turns; turn++) {
    for (const { name, values } of turn % 2 ? samples.toReversed() : samples)
      values.push(await measures[name]())
  }
  return Object.fromEntries(samples.map(({ name, values }) => [name, quantile(values, 0.5)])) as Record<
    Name,
    number
  >
}

async function using<T>(
  program: string,
  data: string,
  work: (app: RunningApp, boardMs: number) => Promise<T>,
) {
  const app = startApp(program, data)
  try {
    return await work(app, await timeToBoard(app))
  } finally {
    await app.quit()
  }
}

const timeLaunch = (program: string, data: string) => using(program, data, async (_app, ms) => ms)

function report(measure: string, value: number, beside: number, unit: string, goal: number): void {
  const ratio = value / beside
  const figures = [value, beside].map((figure) => `${figure.toFixed(1)} ${unit}`)
  const cells = [measure, ...figures, `${ratio.toFixed(2)}x`, `${goal}x`, ratio <= goal ? 'met' : 'missed']
  printRow(cells)
}

const skip = (measure: string, reason: string): void =>
  console.log(`| ${measure} | skipped: ${reason} | | | | |`)

async function compareLaunches(baseline: string, scratch: string): Promise<void> {
  await seedStore(join(scratch, 'full'), STORED_ROUNDS)
  const launch = (program: string, data: string) => () => timeLaunch(program, join(scratch, data))
  const launches = {
    bare: launch(baseline, 'bare'),
    empty: launch(guesswork, 'empty'),
    full: launch(guesswork, 'full'),
  }
  // These fill the disk cache and Chromium's code cache, as a user's earlier launches do.
  await medians(2, launches)
  const { bare, empty, full } = await medians(LAUNCHES, launches)
  report('launch to a playable board, beside the bare app', empty, bare, 'ms', 1.15)
  report(`launch with ${STORED_ROUNDS.toLocaleString('en')} rounds, beside none`, full, empty, 'ms', 1.05)
}

async function compareWithKHangMan(scratch: string): Promise<void> {
  const measure = "launch to a playable board, beside KHangMan's window"
  if (process.platform !== 'linux' || !process.env.DISPLAY) return skip(measure, 'needs X11')
  const lacking = missing('khangman', 'xprop')
  if (lacking.length > 0) return skip(measure, `needs ${lacking.join(' and ')}`)
  const env = { QT_QPA_PLATFORM: 'xcb', XDG_CONFIG_HOME: join(scratch, 'config') }
  const launches = {
    ours: () => timeLaunch(guesswork, join(scratch, 'empty')),
    theirs: () => timeToWindow('khangman', env),
  }
  await medians(1, launches)
  const { ours, theirs } = await medians(KHANGMAN_LAUNCHES, launches)
  report(measure, ours, theirs, 'ms', 0.55)
}

async function compareMemory(baseline: string, scratch: string): Promise<void> {
  if (process.platform !== 'linux') return skip('memory', 'only Linux reports PSS')
  const atRest = async (app: RunningApp) => sleep(REST_MS).then(() => memoryOf(app.pid))
  const { bare, ours } = await medians(MEMORY_LAUNCHES, {
    bare: () => using(baseline, join(scratch, 'bare'), atRest),
    ours: () => using(guesswork, join(scratch, 'empty'), atRest),
  })
  report('memory, beside the bare app', ours, bare, 'MB', 1.2)
  await using(guesswork, join(scratch, 'empty'), async (app) => {
    await playRounds(app, PLAYED_ROUNDS)
    report(`memory after ${PLAYED_ROUNDS} rounds, beside the bare app`, await atRest(app), bare, 'MB', 1.2)
    await sleep(LONG_REST_MS - REST_MS)
    report(`the same, ${LONG_REST_MS / 1000} s after the last key`, memoryOf(app.pid), bare, 'MB', 1.2)
  })
}

export async function benchApp(): Promise<void> {
  run([...tool('electron-vite'), 'build', '-c', 'build/config/electron.vite.config.ts', '--logLevel', 'warn'])
  run([...tool('tsx'), 'build/package/dist.ts', '--dir'])
  const scratch = mkdtempSync(join(tmpdir(), 'guesswork-bench-'))
  const closeDisplay = await ensureDisplay()
  try {
    const baseline = await packBaseline(join(scratch, 'baseline'))
    console.log(`\nThe packaged app, on ${cpus().length} cores of ${cpus()[0]?.model}\n`)
    console.log('| measure | Guesswork | beside | ratio | goal | |\n|---|---|---|---|---|---|')
    await compareLaunches(baseline, scratch)
    await compareWithKHangMan(scratch)
    const keys = await using(guesswork, join(scratch, 'full'), (app) => timeKeys(app, TIMED_KEYS))
    report('key press to painted board, p95, beside a frame', quantile(keys, 0.95), FRAME_MS, 'ms', 1.5)
    await compareMemory(baseline, scratch)
    const resources = resourcesOf(guesswork)
    const ownFiles = readdirSync(resources).filter((file) => /\.(asar|txt)$/.test(file))
    const bytes = ownFiles.reduce((sum, file) => sum + statSync(join(resources, file)).size, 0)
    report('our own files, beside the limit', bytes / 1e6, 15, 'MB', 1)
  } finally {
    closeDisplay()
    rmSync(scratch, { recursive: true, force: true })
  }
}
