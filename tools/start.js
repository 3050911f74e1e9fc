// Serves the site for `npm start`. dist/ must be built.
import { fork } from 'node:child_process';
import { serve } from './server.js';

const WAITING = `<!doctype html><html lang="en"><meta http-equiv="refresh" content="2"><title>Canfield</title>
<meta name="color-scheme" content="light dark"><link rel="icon" href="../favicon.svg">
<p style="margin: 40vh 1em; font: italic 1.3em Georgia, serif; text-align: center">The rule book is being built…</p>`;

const folders = ['www', 'dist', '.build/site'];
const { url, pages } = await serve(folders, Number(process.env.PORT ?? 3333)).catch(() => serve(folders));

// An empty service worker, since the real one would go on serving an earlier build.
pages.set('/sw.js', { body: '// Only `npm run build:site` works offline.', type: 'text/javascript' });

// Storybook is built when it is first asked for, so that the game need not wait for it.
let building;
pages.set('/storybook/', {
  get body() {
    building ??= fork('tools/site.js').on('exit', () => pages.delete('/storybook/'));
    return WAITING;
  },
});
console.log(`\nThe game is at ${url}/`);
