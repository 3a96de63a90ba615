import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/{rules,main}/**/*.test.ts'],
    setupFiles: ['tests/seed.ts'],
    // Nothing asserts on time; the limit only ends a test that hangs.
    testTimeout: 180_000,
  },
})
