// npm run test:everywhere: installs what it needs, builds, and checks the package in frameworks and three engines.
import { installAndBuild } from '../../tools/install.js';
import { run } from '../../tools/run.js';

await installAndBuild();
// Imported only now, since they need the dependencies.
const { ensureChromium } = await import('../../tools/browser.js');
const { ensurePrograms } = await import('./support/programs.js');
process.env.CHROME_PATH = ensureChromium();
ensurePrograms();

await run('npm', ['ci', '--prefix', 'tests/everywhere', '--include=dev', '--ignore-scripts', '--prefer-offline']);
await run('vitest', ['run', '--config', 'tests/everywhere/vitest.config.ts', ...process.argv.slice(2)]);
