// The fixtures that give each test its app.
import { test as base, expect } from '@playwright/test'
import { hasVirtualDisplays, startVirtualDisplay } from '../../build/run/virtual-display'
import { App } from './driver'
import { examineAfterFailure, refuseRetryUnlessStalled } from './frozen-page'

/**
 * `app` is playable on an empty folder, often in the process of an earlier test.
 * `closedApp` is for tests that launch it themselves, as those with a speech service or a second launch must.
 */
export const test = base.extend<
  { retryRule: undefined; hasMotion: boolean; closedApp: App; app: App },
  { workerDisplay: undefined; earlierApps: App[] }
>({
  // Tests that run side by side must not share a keyboard focus or a clipboard.
  workerDisplay: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern.
    async ({}, use) => {
      const display = hasVirtualDisplays() ? await startVirtualDisplay() : undefined
      Object.assign(process.env, display?.env)
      await use(undefined)
      await display?.stop()
    },
    { scope: 'worker', auto: true },
  ],
  // The newest comes first, and is still running.
  earlierApps: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    async ({}, use) => {
      const apps = []
      await use(apps)
      await disposeAll(apps)
    },
    { scope: 'worker' },
  ],
  retryRule: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    async ({}, use, testInfo) => {
      refuseRetryUnlessStalled(testInfo)
      await use(undefined)
    },
    { auto: true },
  ],
  hasMotion: [false, { option: true }],
  closedApp: async ({ hasMotion, earlierApps }, use, testInfo) => {
    await disposeAll(earlierApps)
    const app = Object.assign(new App(), { hasMotion })
    await use(app)
    await examineAfterFailure(app, testInfo).finally(() => app.dispose())
    expect(app.pageErrors).toEqual([])
  },
  app: async ({ hasMotion, earlierApps }, use, testInfo) => {
    const app = Object.assign(new App(), { hasMotion })
    const [earlier] = earlierApps
    earlierApps.unshift(app)
    await (earlier ? app.takeOver(earlier) : app.launchForReuse())
    await use(app)
    await examineAfterFailure(app, testInfo)
    if (!(await app.canBeTakenOver())) await disposeAll(earlierApps)
    expect(app.pageErrors).toEqual([])
  },
})

async function disposeAll(apps: App[]) {
  const ended = apps.splice(0)
  for (const app of ended) await app.dispose()
  expect(ended.flatMap(({ pageErrors }) => pageErrors)).toEqual([])
}

export { App, expect }
