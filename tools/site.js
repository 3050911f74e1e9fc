// Writes the demo and Storybook as one static folder, which works under any path. dist/ must be built.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './run.js';

const SITE = '.build/site';

rmSync(SITE, { recursive: true, force: true });
cpSync('www', SITE, { recursive: true });
for (const name of ['canfield-game.js', 'canfield-game.iife.js', 'lang']) {
  cpSync(join('dist', name), join(SITE, name), { recursive: true });
}
await run('storybook', ['build', '--quiet', '--config-dir', 'stories/config', '--output-dir', join(SITE, 'storybook')]);
console.log(`The site is in ${SITE}/`);
