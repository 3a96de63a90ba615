import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: '../../tests/e2e',
  outputDir: '../../test-results',
  // One display has one keyboard focus and one clipboard.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
})
