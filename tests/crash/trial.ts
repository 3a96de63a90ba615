import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { basename, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { bundleScript } from '../../build/bench/store-bundle'
import { openContext } from '../../build/bench/store-context'
import type { Context } from '../../electron/context'
import { seededRandom } from '../../shared/round/random'
import { isOpen } from '../../shared/round/replay'
import { perform } from './perform'
import { after, EMPTY, scriptFor, SIZES, type Model } from './script'

export const bundleChild = (scratch: string) => bundleScript('tests/crash/child.ts', scratch)

/** Runs the child until it dies, and gives the number of steps that it acknowledged. */
async function runChild(script: string, options: object) {
  const child = spawn(process.execPath, [script, JSON.stringify(options)])
  let [acknowledged, errors] = [0, '']
  child.stderr.on('data', (text) => (errors += text))
  child.stdout.on('data', (dots) => (acknowledged += dots.length))
  const [status] = await once(child, 'close')
  assert.equal(errors, '')
  return { acknowledged, killed: status !== 0 }
}

const namesIn = (folder: string) => fs.readdirSync(folder, { recursive: true }) as string[]

const sorted = ({ players, open, finished, lists }: Model) => ({
  players: players.toSorted(),
  open: open.map((round) => Object.values(round).join(' ')).sort(),
  finished: finished.map((round) => Object.values(round).join(' ')).sort(),
  lists,
})

async function stored({ store, history }: Context) {
  const names = new Map(store.state.players.map(({ id, userName }) => [id, userName]))
  const brief = ({ playerId, puzzle, guesses }) => ({
    player: names.get(playerId),
    secret: puzzle.secret,
    guesses: guesses.map(({ text }) => text).join(''),
  })
  const wordOf = (id: string) => store.list(id).entries[0].text
  return sorted({
    players: [...names.values()],
    finished: await history.collect({}, brief, () => undefined),
    open: store.state.current.filter(isOpen).map(brief),
    lists: Object.fromEntries(store.state.lists.map(({ id, name }) => [name, wordOf(id)])),
  })
}

function assertNoTrace(folder: string, names: string[]): void {
  for (const file of fs.readdirSync(folder, { recursive: true }).map((name) => join(folder, name))) {
    const text = fs.statSync(file).isFile() ? fs.readFileSync(file, 'utf8') : ''
    for (const name of names) assert.ok(!text.includes(name), `${file} still holds ${name}`)
  }
}

/** Kills one run and checks what it left. Gives the work that the kill interrupted. */
export async function trial(script: string, scratch: string, seed: number, unsafe = false): Promise<string> {
  const folder = fs.mkdtempSync(join(scratch, 'data-'))
  const steps = scriptFor(seed)
  const random = seededRandom(~seed)
  const below = (limit: number) => Math.floor(random() * limit)
  const options = { folder, seed, steps: steps.length, unsafe }
  const { acknowledged, killed } = await runChild(script, { ...options, killAtCall: below(500) })

  const wasStaging = namesIn(folder).some((name) => name.includes('.new'))
  // The launch that tidies up after a crash can crash too.
  if (random() < 0.4) await runChild(script, { ...options, steps: 0, killAtCall: below(12) })

  // This throws at any notice: a crash alone must not look like damage.
  const context = openContext(folder, SIZES)
  await context.store.inspect()
  const found = await stored(context)
  const modelAfter = (count: number) => sorted(steps.slice(0, count).reduce(after, EMPTY))
  // The step that had no reply yet may have happened, but only as a whole.
  const done = isDeepStrictEqual(found, modelAfter(acknowledged)) ? acknowledged : acknowledged + 1
  assert.deepEqual(found, modelAfter(done))
  const deleted = steps.slice(0, done).flatMap((step) => (step.kind === 'delete' ? step.player : []))
  assertNoTrace(folder, deleted)
  const { segments, lists } = context.store.state
  assert.deepEqual(
    namesIn(folder)
      .filter((name) => /^(history|lists)./.test(name))
      .map((name) => basename(name))
      .sort(),
    [...segments, ...lists].map(({ file }) => file).sort(),
  )

  for (const step of steps.slice(done, done + 5)) await perform(context, step)
  await new Promise(setImmediate)
  assert.deepEqual(await stored(context), modelAfter(done + 5))
  await context.store.exclusive(() => context.store.flush())
  fs.rmSync(folder, { recursive: true })

  if (!killed) return 'not killed in time'
  const kind = steps[acknowledged]?.kind
  if (kind === 'import' || kind === 'delete' || kind === 'list') return kind
  return wasStaging ? 'roll-over' : 'play'
}
