import { defineConfig } from '@playwright/test'
import base from '../../build/config/playwright.config'

export default defineConfig({
  ...base,
  testDir: '.',
  globalSetup: undefined,
  fullyParallel: false,
  workers: 1,
  retries: 0,
  reporter: [['list', { printSteps: true }]],
  // The limits only end a run that hangs.
  timeout: 20 * 60_000,
  expect: { timeout: 90_000 },
})
