// npm run test:full: installs, builds and runs every test that `npm test` does not. Arguments pick files of tests/full.
import { installAndBuild } from './install.js';
import { playRuleBook } from './rule-book.js';
import { run } from './run.js';

await installAndBuild();
// Imported only now, since they need the dependencies.
const { ensureChromium } = await import('./browser.js');
const { ensurePrograms } = await import('../tests/full/support/programs.js');
process.env.CHROME_PATH = ensureChromium();
ensurePrograms();
await run('npm', ['ci', '--prefix', 'tests/full', '--include=dev', '--ignore-scripts', '--prefer-offline']);

const picked = process.argv.slice(2);
if (!picked.length) await playRuleBook('not @quick');
await run('vitest', ['run', '--config', 'tests/full/vitest.config.ts', ...picked]);
