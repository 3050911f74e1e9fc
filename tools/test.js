// npm test: installs, builds and runs every check but those of `npm run test:full`.
import { installAndBuild } from './install.js';
import { run } from './run.js';

await installAndBuild();
// Imported only now, since it needs the dependencies.
const { ensureChromium } = await import('./browser.js');
process.env.CHROME_PATH = ensureChromium();

// The scripts of one stage run side by side.
for (const stage of [['lint', 'test:unit', 'test:rules'], ['test:browser']]) {
  await Promise.all(stage.map((script) => run('npm', ['run', script])));
}
