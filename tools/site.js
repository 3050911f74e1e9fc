// Writes the site and Storybook as one static folder, which works under any path. dist/ must be built.
import { join } from 'node:path';
import { writeApp } from './app.js';
import { run } from './run.js';

const SITE = '.build/site';

await writeApp(SITE);
await run('storybook', ['build', '--quiet', '--config-dir', 'stories/config', '--output-dir', join(SITE, 'storybook')]);
console.log(`The site is in ${SITE}/`);
