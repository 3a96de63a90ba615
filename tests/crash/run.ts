// npm run crash -- [trials] [first seed]
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { bundleChild, trial } from './trial'

const [trials = 1000, firstSeed = 1] = process.argv.slice(2).map(Number)
const scratch = mkdtempSync(join(tmpdir(), 'guesswork-crash-'))
const script = await bundleChild(scratch)
const interrupted: Record<string, number> = {}

for (let count = 1; count <= trials; count++) {
  const seed = firstSeed + count - 1
  const work = await trial(script, scratch, seed).catch((cause) => {
    throw new Error(`The trial with seed ${seed} failed. Its data is in ${scratch}`, { cause })
  })
  interrupted[work] = (interrupted[work] ?? 0) + 1
  if (count % 100 === 0) console.log(`${count} of ${trials}`)
}

rmSync(scratch, { recursive: true })
console.log(`All ${trials} trials passed. The kills came during:`, interrupted)
