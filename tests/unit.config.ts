// The tests in src/.
import { defineConfig } from 'vitest/config';

/** These add a rule to the engine, so they cannot share its modules with the others. */
const ADDING_A_RULE = ['**/plain-search.test.ts', '**/new-rule.test.ts'];

export default defineConfig({
  test: {
    dir: 'src',
    maxWorkers: 2,
    testTimeout: 180_000,
    restoreMocks: true,
    tags: [{ name: 'slow', description: 'Left to `npm run test:full`.' }],
    projects: [
      { extends: true, test: { name: 'shared', exclude: ADDING_A_RULE, isolate: false } },
      { extends: true, test: { name: 'isolated', include: ADDING_A_RULE } },
    ],
  },
});
