// npm run test:full: installs what it needs, builds, and checks the package in frameworks and three engines.
import { installAndBuild } from './install.js';
import { run } from './run.js';

await installAndBuild();
// Imported only now, since they need the dependencies.
const { ensureChromium } = await import('./browser.js');
const { ensurePrograms } = await import('../tests/full/support/programs.js');
process.env.CHROME_PATH = ensureChromium();
ensurePrograms();

await run('npm', ['ci', '--prefix', 'tests/full', '--include=dev', '--ignore-scripts', '--prefer-offline']);
for (const input of ['drag', 'tap', 'keyboard']) await run('npm', ['run', 'test:rules', '--', '--profile', input]);
await run('vitest', ['run', '--config', 'tests/full/vitest.config.ts', ...process.argv.slice(2)]);
