import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [vue()],
  test: {
    include: ['tests/{rules,main,renderer}/**/*.test.ts'],
    setupFiles: ['tests/seed.ts'],
    // Nothing asserts on time; the limits only end a test that hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
})
