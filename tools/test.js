// npm test: installs, builds and runs the quick tests. `npm run test:full` runs all the others.
import { installAndBuild } from './install.js';
import { playRuleBook } from './rule-book.js';
import { run } from './run.js';

await installAndBuild();
// Imported only now, since it needs the dependencies.
const { ensureChromium } = await import('./browser.js');
process.env.CHROME_PATH = ensureChromium();

await Promise.all(['lint', 'test:unit', 'test:rules'].map((script) => run('npm', ['run', script])));
await playRuleBook('@quick');
await run('npm', ['run', 'test:browser']);
