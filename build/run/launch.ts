// `start` runs the built app, `dev` runs it with hot reload, and `e2e` and `screenshots` drive it.
import { electronPath, isRoot, run, sandboxFlags, tool, withDisplay } from './runtime'
import { runElectron } from './sandbox'

const [mode, ...args] = process.argv.slice(2)
const electron = electronPath()

if (mode === 'dev') {
  const flags = ['--watch', '-c', 'build/config/electron.vite.config.ts', ...(isRoot ? ['--noSandbox'] : [])]
  runElectron(electron, [...tool('electron-vite'), 'dev', ...flags, '--', ...args], {
    env: { ...process.env, ELECTRON_EXEC_PATH: electron },
  })
} else if (mode === 'e2e') {
  run(
    withDisplay([
      ...tool('@playwright/test', 'playwright'),
      'test',
      '-c',
      'build/config/playwright.config.ts',
      ...args,
    ]),
  )
} else if (mode === 'screenshots') {
  run(withDisplay([...tool('tsx'), 'tests/e2e/screenshots.ts']))
} else {
  runElectron(electron, [electron, '.', ...sandboxFlags, ...args])
}
