// The tests in src/.
import { defineConfig } from 'vitest/config';

/** This one replaces a module of the engine, so it cannot share its modules with the others. */
const MOCKING = '**/plain-search.test.ts';

export default defineConfig({
  test: {
    dir: 'src',
    maxWorkers: 2,
    testTimeout: 180_000,
    tags: [{ name: 'slow', description: 'Left to `npm run test:full`.' }],
    projects: [
      { extends: true, test: { name: 'shared', exclude: [MOCKING], isolate: false } },
      { extends: true, test: { name: 'isolated', include: [MOCKING] } },
    ],
  },
});
