import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    dir: import.meta.dirname,
    // Those are for `npm run test:full`.
    exclude: ['full/**', '**/node_modules/**'],
    tags: [{ name: 'slow', description: 'Left to `npm run test:full`.' }],
    maxWorkers: 2,
    // A worker keeps its browser from file to file. Each test has a context of its own.
    isolate: false,
    // These only end a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
  },
});
