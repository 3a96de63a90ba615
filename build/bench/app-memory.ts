import { mkdtempSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { RunningApp } from './app-driver'
import { memoryOf } from './app-linux'
import { playRounds, withApp, type Launch } from './app-play'
import { printComparison, printSkipped, sampleInTurns } from './comparing'

/** The fewest whose median has a 95% interval. */
const TURNS = 6
const PLAYED_ROUNDS = 500
const REST_MS = 2500
const LONG_REST_MS = 30_000

const MEASURES = [
  { name: 'memory, beside the bare app' },
  { name: `the same, straight after ${PLAYED_ROUNDS} rounds` },
  { name: `the same, ${LONG_REST_MS / 1000} s later`, goal: 1.1 },
]

const memoryAfter = (ms: number, app: RunningApp): Promise<number> => sleep(ms).then(() => memoryOf(app.pid))

/** Gives one figure for each of the measures. */
async function memoryThroughPlay(app: RunningApp): Promise<number[]> {
  const atLaunch = await memoryAfter(REST_MS, app)
  await playRounds(app, PLAYED_ROUNDS)
  return [atLaunch, await memoryAfter(REST_MS, app), await memoryAfter(LONG_REST_MS - REST_MS, app)]
}

/** Otherwise each turn would find the rounds of the turns before it. */
const onNewFolder = (launch: Launch): Launch => ({ ...launch, data: mkdtempSync(launch.data) })

export async function compareMemory(guesswork: Launch, bare: Launch): Promise<void> {
  if (process.platform !== 'linux') return printSkipped('memory', 'only Linux reports PSS')
  const { ours, beside } = await sampleInTurns(TURNS, {
    ours: () => withApp(onNewFolder(guesswork), memoryThroughPlay),
    beside: () => withApp(onNewFolder(bare), (app) => memoryAfter(REST_MS, app)),
  })
  for (const [at, { name, goal }] of MEASURES.entries())
    printComparison(name, { ours: ours.map((turn) => turn.slice(at, at + 1)), beside, unit: 'MB', goal })
}
