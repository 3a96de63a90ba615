import { ESLint } from 'eslint'
import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { LAYERS } from '../../build/config/layers.js'

const eslint = new ESLint({ overrideConfigFile: 'build/config/eslint.config.js' })

async function faultsOf(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath })
  return messages.filter(({ ruleId }) => ruleId === 'layers/imports-point-down').map((one) => one.messageId)
}

test.each([
  ['electron/play/a.ts', "import '../store/store'", []],
  ['electron/store/a.ts', "import '../play/rounds'", ['upwards']],
  ['electron/store/a.ts', "export type { Context } from '../context'", ['upwards']],
  ['electron/store/a.ts', "export type A = import('../context').Context", ['upwards']],
  ['electron/store/a.ts', "void import('../lists/lists')", ['upwards']],
  ['electron/exchange/files/a.ts', "import '../identity/roll'", ['upwards']],
  ['electron/ipc.ts', "import './calls'", []],
  ['electron/backend.ts', "import './calls/playing'", ['door']],
  ['electron/puzzle-box/a.ts', '', ['unlisted']],
  ['shared/games/a.ts', "import '../round/replay'", ['upwards']],
])('in %s, `%s` has the faults %j', async (path, code, faults) => {
  expect(await faultsOf(path, code)).toEqual(faults)
})

test('each layer exists, and the architecture names each folder', () => {
  const layout = readFileSync('docs/architecture.md', 'utf8')
  const paths = Object.entries(LAYERS).flatMap(([process, names]) =>
    names.map((name) => `${process}/${name}`),
  )
  expect(paths.filter((path) => !['', '.ts', '.vue'].some((end) => existsSync(path + end)))).toEqual([])
  expect(paths.filter((path) => existsSync(path) && !layout.includes(`\`${path}/\``))).toEqual([])
})
