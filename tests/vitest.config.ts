import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    dir: import.meta.dirname,
    // Those need more than Chromium, and have a command of their own.
    exclude: ['everywhere/**', '**/node_modules/**'],
    maxWorkers: 2,
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 15_000, interval: 25 } },
  },
});
