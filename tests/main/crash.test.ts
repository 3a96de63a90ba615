import { beforeAll, expect, test } from 'vitest'
import { bundleChild, trial } from '../crash/trial'
import { temporaryFolder } from './harness'

const scratch = temporaryFolder()
let script
beforeAll(async () => void (script = await bundleChild(scratch)), 180_000)

test('36 runs that are killed lose nothing, count nothing twice and leave nothing half done', async () => {
  const interrupted = []
  for (let seed = 1; seed <= 36; seed++) {
    const work = await trial(script, scratch, seed).catch((cause) => {
      throw new Error(`Repeat it with: npm run crash -- 1 ${seed}`, { cause })
    })
    interrupted.push(work)
  }
  expect(interrupted).toEqual(expect.arrayContaining(['play', 'roll-over', 'import', 'delete', 'list']))
}, 600_000)

test('the trials catch a store that overwrites its files in place', async () => {
  const run = async () => {
    for (let seed = 1; seed <= 36; seed++) await trial(script, scratch, seed, true)
  }
  await expect(run()).rejects.toThrow(/stateRecovered|statePartlyRecovered|fileRestored/)
})
