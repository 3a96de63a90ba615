import { defineConfig } from '@playwright/test'
import { availableParallelism } from 'node:os'
import { hasVirtualDisplays } from '../run/virtual-display'

const MOST_WORKERS = 8

export default defineConfig({
  testDir: '../../tests/e2e',
  outputDir: '../../test-results',
  globalSetup: '../../tests/scratch.ts',
  fullyParallel: true,
  // A desktop has one keyboard focus and one clipboard, so each worker needs a display.
  // A test also waits, so there is one worker more than there are cores.
  workers: hasVirtualDisplays() ? Math.min(availableParallelism() + 1, MOST_WORKERS) : 1,
  forbidOnly: Boolean(process.env.CI),
  // Only after a stalled page: see tests/e2e/frozen-page.ts.
  retries: 1,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
})
