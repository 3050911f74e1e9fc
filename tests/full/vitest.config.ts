import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    dir: import.meta.dirname,
    globalSetup: `${import.meta.dirname}/support/pack.ts`,
    maxWorkers: 2,
    // These only end a hang. An install from git fetches the toolchain and builds.
    hookTimeout: 600_000,
    testTimeout: 600_000,
    expect: { poll: { timeout: 15_000, interval: 25 } },
  },
});
