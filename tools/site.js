// Writes the site and Storybook as one static folder, which works under any path. dist/ must be built.
import { execSync } from 'node:child_process';
import { writeApp } from './app.js';

const SITE = '.build/site';

await writeApp(SITE);
execSync(`npx --no -- storybook build --quiet --config-dir stories/config --output-dir ${SITE}/storybook`, {
  stdio: 'inherit',
});
console.log(`The site is in ${SITE}/`);
