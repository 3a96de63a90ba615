// A page that stops answering looks like any other timeout. This tells whose fault it is.
import type { TestInfo } from '@playwright/test'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import type { App } from './driver'

const PATIENCE_MS = 10_000
const IDLE_CPU_SECONDS = 1

/** A retry runs in another worker, so it learns of the first try from a file. */
const excuseFile = ({ project, testId }: TestInfo) => join(project.outputDir, `${testId}.stalled`)

const cpuSecondsOfPage = (app: App) =>
  app.inMain(({ app }) => app.getAppMetrics().find(({ type }) => type === 'Tab').cpu.cumulativeCPUUsage)

/** An error is an answer too. */
const answers = ({ page }: App) =>
  Promise.race([page.evaluate(() => true).catch(() => true), delay(PATIENCE_MS, false)])

/** The app's script cannot block without running. So a silent page that is idle waits in Chromium or in Playwright. */
export async function examineAfterFailure(app: App, testInfo: TestInfo) {
  if (testInfo.status === testInfo.expectedStatus || !app.running || (await answers(app))) return
  const before = await cpuSecondsOfPage(app)
  await delay(PATIENCE_MS)
  const used = (await cpuSecondsOfPage(app)) - before
  const isStalled = used < IDLE_CPU_SECONDS
  if (isStalled) writeFileSync(excuseFile(testInfo), '')
  throw new Error(
    `The page is ${isStalled ? 'stalled' : 'busy'}: it does not answer, and used ${used.toFixed(1)} s of CPU in ${PATIENCE_MS / 1000} s.`,
  )
}

/** Any other failure must stand, or a fault that comes and goes would pass. */
export function refuseRetryUnlessStalled(testInfo: TestInfo) {
  if (testInfo.retry > 0 && !existsSync(excuseFile(testInfo)))
    throw new Error('Not tried again, since the page had not stalled. The first try tells what failed.')
}
