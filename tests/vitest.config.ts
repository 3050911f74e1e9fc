import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    dir: import.meta.dirname,
    // Those are for `npm run test:full`.
    exclude: ['full/**', '**/node_modules/**'],
    maxWorkers: 2,
    // Each test has a browser context of its own, and loading Playwright again for every file is slow.
    isolate: false,
    // These only end a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
  },
});
