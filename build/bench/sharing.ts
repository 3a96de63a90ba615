// A year of thirty laptops in one shared folder. `BENCH_SCALE=0.1` makes the school and the samples a tenth, for a trial.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { copyFolder } from '../run/copy-folder'
import { stopSharing } from '../../electron/exchange/sharing'
import { run, tool } from '../run/runtime'
import { ensureDisplay } from './app-linux'
import { sampleSides } from './comparing'
import { median, printRow, quantile, shown, verdict } from './figures'
import { LARGE_SCHOOL, type SchoolSize } from './sample-school'
import { inApp, settle, timeKeysAndIntakes, timeToMarks } from './sharing-app'
import { addRound, LAPTOPS, seedFolder } from './sharing-folder'
import { bundleScript, inChild } from './store-bundle'
import { openContext } from './store-context'
import { DIGESTS_MS } from './term-app'

const SCALE = Number(process.env.BENCH_SCALE ?? 1)
const scaled = (count: number, by = SCALE): number => Math.ceil(count * by)

const JOINS = scaled(3)
const RESTARTS = scaled(7)
const LAUNCHES = scaled(60)
const MARKS = scaled(9, Math.max(SCALE, 1 / 3))
const ARRIVE_EVERY_MS = 1500
const MARKS_GOAL_S = 10

// During play the app puts off taking in for up to 30 s, so a turn with arrivals must last longer than that.
const KEY_RUNS = [
  { label: 'the folder quiet', keys: 150, turns: 4, isSettled: true, hasArrivals: false },
  { label: 'rounds arriving', keys: 330, turns: 2, isSettled: true, hasArrivals: true },
  { label: 'right after launch', keys: 60, turns: 8, isSettled: false, hasArrivals: false },
]

type Folder = Awaited<ReturnType<typeof seedFolder>>
type Figures = Record<string, number>
/** Data folders of one laptop, which differ only in whether it shares. */
type Sides = [sharing: string, without: string]

const schoolAt = (share: number): SchoolSize => ({
  players: scaled(LARGE_SCHOOL.players, share),
  lists: scaled(LARGE_SCHOOL.lists, share),
  rounds: scaled(LARGE_SCHOOL.rounds, share),
})

const valuesOf = (samples: readonly Figures[], figure: string): number[] =>
  samples.map((sample) => sample[figure] ?? NaN)

function compare(label: string, [value = NaN, beside = NaN]: readonly number[], goal?: number): void {
  printRow([label, shown(value), shown(beside), `${shown(value / beside)}x`, verdict(value / beside, goal)])
}

const state = (label: string, value: number, goal = ''): void => printRow([label, shown(value), '', '', goal])

const goalOf = (text: string, isMet: boolean): string => `${text}, ${isMet ? 'met' : 'missed'}`

/** Leaves each laptop's data as its last intake has made it. */
async function compareJoins(script: string, sides: { data: string; folder: Folder; size: SchoolSize }[]) {
  const joins = await sampleSides(sides, JOINS, async ({ data, folder, size }) => {
    rmSync(data, { recursive: true, force: true })
    const figures = inChild(script, 'join', data, folder.path)
    if (figures['join rounds'] !== size.rounds) throw new Error('A laptop did not take in every round')
    return figures
  })
  const medians = (figure: string) => joins.map((samples) => median(valuesOf(samples, figure)))
  compare(
    'Files in the folder, beside a tenth of the school',
    sides.map(({ folder }) => folder.files),
  )
  compare(
    'Their size, MB',
    sides.map(({ folder }) => folder.megabytes),
  )
  compare('An empty computer takes them in, ms', medians('join time'), 12)
  compare('Its peak memory, MB', medians('join memory'))
  compare('Its longest block, ms', medians('join block'))
}

function measureRestarts(script: string, data: string, { path }: Folder): void {
  const samples = Array.from({ length: RESTARTS }, () => inChild(script, 'restart', data, path))
  for (const [figure, label] of [
    ['idle reads', 'Files read when nothing is new'],
    ['first reads', 'The same, after a restart'],
  ] as const) {
    const reads = valuesOf(samples, figure).reduce((sum, count) => sum + count)
    state(label, reads, goalOf('none', reads === 0))
  }
  for (const [name, label] of Object.entries({
    idle: 'An idle exchange',
    first: 'The first exchange after a launch',
    send: 'Sending one round',
    take: 'Taking in one round',
  })) {
    state(`${label}, ms`, median(valuesOf(samples, `${name} time`)))
    state(`${label}, longest block, ms`, median(valuesOf(samples, `${name} block`)))
  }
}

async function compareLaunches(sides: Sides): Promise<void> {
  // This leaves the digests and Chromium's code cache, as a user's earlier launches do.
  for (const data of sides) await inApp(data, (app) => settle(app).then(() => sleep(scaled(DIGESTS_MS))))
  const times = await sampleSides(sides, LAUNCHES, (data) => inApp(data, async (_app, ms) => ms))
  compare('Launch to a playable board, sharing beside not, ms', times.map(median), 1.05)
}

async function compareKeys(sides: Sides, folder: Folder, unwatched: string): Promise<void> {
  for (const { label, keys, turns, isSettled, hasArrivals } of KEY_RUNS) {
    const samples = await sampleSides(sides, scaled(turns), (data) =>
      inApp(data, async (app) => {
        if (isSettled) await settle(app)
        // The writing costs both sides the same.
        const target = data === sides[0] ? folder : { ...folder, path: unwatched }
        const arrive = () => addRound(target, folder.pupilIds[0] ?? '')
        const arrivals = hasArrivals ? setInterval(arrive, ARRIVE_EVERY_MS) : undefined
        const count = scaled(keys, Math.max(SCALE, 1 / 4))
        return timeKeysAndIntakes(app, count).finally(() => clearInterval(arrivals))
      }),
    )
    const at = (fraction: number) =>
      samples.map((runs) =>
        quantile(
          runs.flatMap(({ times }) => times),
          fraction,
        ),
      )
    compare(`Key to paint, ${label}, median, ms`, at(0.5), 1.05)
    compare('The same, p95', at(0.95), 1.05)
    compare('The same, worst', at(1))
    const intakes = samples.flat().reduce((sum, run) => sum + run.intakes, 0)
    if (hasArrivals) state('Times that rounds were taken in among those keys', intakes)
  }
}

async function measureMarks(teachersData: string, laptopsData: string, { pupilIds }: Folder): Promise<void> {
  // A covered window paints nothing, so the teacher's opens last.
  const times = await inApp(laptopsData, (laptop) =>
    inApp(teachersData, (teacher) => timeToMarks(teacher, laptop, pupilIds.slice(-MARKS))),
  )
  for (const [label, fraction] of [
    ["A round's end to the teacher's page of marks, median, s", 0.5],
    ['The same, worst', 1],
  ] as const) {
    const seconds = quantile(times, fraction) / 1000
    state(label, seconds, goalOf(`${MARKS_GOAL_S} s`, seconds < MARKS_GOAL_S))
  }
}

export async function benchSharing(): Promise<void> {
  if (!(SCALE > 0 && SCALE <= 1)) throw new Error('BENCH_SCALE must be above 0, and at most 1.')
  run([...tool('electron-vite'), 'build', '-c', 'build/config/electron.vite.config.ts', '--logLevel', 'warn'])
  const closeDisplay = await ensureDisplay()
  const scratch = mkdtempSync(join(tmpdir(), 'guesswork-bench-'))
  const at = (name: string): string => join(scratch, name)
  const seed = async (name: string, size: SchoolSize) => ({
    size,
    data: at(`${name} laptop`),
    folder: await seedFolder(at(name), at(`${name} teacher`), size),
  })
  try {
    const script = await bundleScript('build/bench/sharing-child.ts', scratch)
    const whole = await seed('whole', schoolAt(SCALE))
    const tenth = await seed('tenth', schoolAt(SCALE / 10))
    const { data, folder, size } = whole

    printRow([`${LAPTOPS} laptops, ${shown(size.rounds)} rounds`, 'Value', 'Beside', 'Ratio', 'Goal'])
    printRow(['---', '---:', '---:', '---:', '---:'])
    await compareJoins(script, [whole, tenth])
    measureRestarts(script, data, folder)

    const sides: Sides = [data, at('without')]
    copyFolder(...sides)
    const without = openContext(sides[1])
    stopSharing(without)
    without.store.flush()
    await compareLaunches(sides)
    mkdirSync(at('unwatched'))
    await compareKeys(sides, folder, at('unwatched'))
    await measureMarks(at('whole teacher'), data, folder)
  } finally {
    await closeDisplay()
    rmSync(scratch, { recursive: true, force: true })
  }
}
