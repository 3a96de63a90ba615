// A page that stops answering looks like any other timeout. This tells whose fault it is.
import type { TestInfo } from '@playwright/test'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import type { App } from './driver'

const PATIENCE_MS = 10_000
const IDLE_CPU_SECONDS = 0.5

/** A retry runs in another worker, so it learns of the first try from a file. */
const excuseFile = ({ project, testId }: TestInfo) => join(project.outputDir, `${testId}.stalled`)

const cpuSecondsOfPage = (app: App) =>
  app.inMain(({ app, webContents }) => {
    const pageId = webContents.getAllWebContents()[0].getOSProcessId()
    return app.getAppMetrics().find(({ pid }) => pid === pageId).cpu.cumulativeCPUUsage
  })

const askThroughMain = (app: App) =>
  app.inMain(({ webContents }) => webContents.getAllWebContents()[0].executeJavaScript('true'))

/** An error is an answer too. */
const isAnswered = (question: Promise<unknown>) =>
  Promise.race([question.catch(() => true), delay(PATIENCE_MS, false)])

/** The app's script cannot block without running. So a silent page that is idle waits in Chromium or in Playwright. */
export async function examineAfterFailure(app: App, testInfo: TestInfo) {
  if (testInfo.status === testInfo.expectedStatus || !app.running) return
  if (await isAnswered(app.page.evaluate('true'))) return

  const before = await cpuSecondsOfPage(app)
  const [answersMain] = await Promise.all([isAnswered(askThroughMain(app)), delay(PATIENCE_MS)])
  const cpuSeconds = (await cpuSecondsOfPage(app)) - before
  const isStalled = cpuSeconds < IDLE_CPU_SECONDS
  const { pageErrors } = app
  if (isStalled && pageErrors.length === 0) writeFileSync(excuseFile(testInfo), '')
  const findings = JSON.stringify({ cpuSeconds, inSeconds: PATIENCE_MS / 1000, answersMain, pageErrors })
  throw new Error(`The page does not answer the test, and is ${isStalled ? 'stalled' : 'busy'}: ${findings}`)
}

/** Any other failure must stand, or a fault that comes and goes would pass. */
export function refuseRetryUnlessStalled(testInfo: TestInfo) {
  if (testInfo.retry > 0 && !existsSync(excuseFile(testInfo)))
    throw new Error('Only a stall, with no other fault, is tried again. The first try tells what failed.')
}
