// npm run mutate: how much of the engine the rule book pins by itself. docs/rule-book.md has the score.
const RULE_FILES = ['automatic', 'building', 'cards', 'deal', 'finish', 'moves', 'position', 'progress', 'shuffle'];

export default {
  mutate: RULE_FILES.map((name) => `src/engine/${name}.ts`),
  testRunner: 'cucumber',
  // Chapters 13 and 14 are about the solver, and take far longer than all the others.
  cucumber: { features: ['features/0*.feature', 'features/1[0-2]-*.feature'] },
  coverageAnalysis: 'perTest',
  concurrency: 1,
  // Generous, so that a busy machine does not turn a survivor into a timeout.
  timeoutMS: 20_000,
  ignorePatterns: ['/*', '!/src', '!/features', '!/package.json', '!/tsconfig.json'],
  tempDirName: '.build/stryker',
  reporters: ['progress', 'clear-text', 'html', 'json'],
  clearTextReporter: { logTests: false, reportTests: false },
  htmlReporter: { fileName: '.build/reports/mutation.html' },
  jsonReporter: { fileName: '.build/reports/mutation.json' },
  thresholds: { high: 95, low: 95, break: 95 },
};
