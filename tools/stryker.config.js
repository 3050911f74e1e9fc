// npm run mutate: how much of the engine the rule book pins by itself. docs/figures.md has the score.
// It takes about 20 minutes with `-- --concurrency 2`. A change that crashes an example counts neither way, and one that hangs it counts as caught.
// Most survivors change a search's speed or its choice among useful moves (`legalMoves`, `progress`), which the unit
// tests pin. The others reword an error that never comes (`playLegal`), alter about one deck in a hundred million
// (`shuffle`), or alter steps that only a unit test sees (`autoFinish`).
import { readFileSync } from 'node:fs';

const RULE_FILES = [
  'automatic',
  'building',
  'cards',
  'deal',
  'finish',
  'moves',
  'position',
  'progress',
  'shuffle',
  'variants',
];

/** The lines of those files that turn away what is not a seed or a move at all. They state no rule of the game. */
const INPUT_CHECK = /typeof seed|MAX_SEED_LENGTH|CanfieldError|p{Cs}|move\?\.type/;

/** The file as the ranges of lines between its input checks. */
function withoutInputChecks(path) {
  const lines = readFileSync(path, 'utf8').split('\n');
  const gaps = [0, ...lines.flatMap((line, index) => (INPUT_CHECK.test(line) ? [index + 1] : [])), lines.length + 1];
  return gaps
    .slice(1)
    .flatMap((gap, index) => (gap - gaps[index] > 1 ? [`${path}:${gaps[index] + 1}-${gap - 1}`] : []));
}

export default {
  mutate: RULE_FILES.flatMap((name) => withoutInputChecks(`src/engine/${name}.ts`)),
  testRunner: 'cucumber',
  // These chapters wait on long searches, which a mutant can make endless.
  cucumber: {
    features: [
      'features/*/!(*-winnable-deals|*-a-daily-page|*-fair-hints|*-reviewing-a-game|*-graded-deals|*-old-ones|*-sharing|*-puzzles).feature',
    ],
  },
  coverageAnalysis: 'perTest',
  concurrency: 1,
  // Enough that a busy machine does not turn a survivor into a timeout.
  timeoutMS: 8000,
  ignorePatterns: ['/*', '!/src', '!/features', '!/tests/support', '!/package.json', '!/tsconfig.json'],
  tempDirName: '.build/stryker',
  reporters: ['progress', 'clear-text', 'html', 'json'],
  clearTextReporter: { logTests: false, reportTests: false },
  htmlReporter: { fileName: '.build/reports/mutation.html' },
  jsonReporter: { fileName: '.build/reports/mutation.json' },
  thresholds: { high: 95, low: 95, break: 95 },
};
