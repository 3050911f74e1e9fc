// npm run mutate:conform: how many mutants of our engine `canfield-game conform` catches. docs/figures.md has the score.
// It takes about 15 minutes. The mutant gives only the position and `won`, so survivors are expected: they change a
// reason or a step, or a function that `deal`, `play` and `isWon` never call. Read any new one in the report.
import { resolve } from 'node:path';
import ruleBook from './stryker.config.js';

/** These files hold no part of a deal, a move or a win. A request spells out its deck and its rules. */
const NEVER_ASKED = /\/(finish|progress|shuffle|variants)\.ts/;

/** The built command, whose own copy of the engine is not mutated. */
const CONFORM = `node "${resolve('dist/command.js')}" conform --all-rules --bail --timeout 4`;

export default {
  ...ruleBook,
  mutate: ruleBook.mutate.filter((range) => !NEVER_ASKED.test(range)),
  testRunner: 'command',
  buildCommand:
    'esbuild src/command/conform/testing/our-engine.ts --bundle --platform=node --format=esm --outfile=engine.mjs',
  commandRunner: { command: `${CONFORM} -- node engine.mjs` },
  coverageAnalysis: 'off',
  // The command has its own limit for an engine that hangs.
  timeoutMS: 120_000,
  thresholds: { high: 83, low: 83, break: 83 },
  htmlReporter: { fileName: '.build/reports/mutation-conform.html' },
  jsonReporter: { fileName: '.build/reports/mutation-conform.json' },
};
