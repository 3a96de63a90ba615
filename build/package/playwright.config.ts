import { defineConfig } from '@playwright/test'
import base from '../config/playwright.config'

export default defineConfig({
  ...base,
  testDir: '../../tests/package',
  // A package is run from the disk, also by another user.
  globalSetup: undefined,
  fullyParallel: false,
  workers: 1,
  retries: 0,
})
