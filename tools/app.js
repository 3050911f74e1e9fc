import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { generateSW } from 'workbox-build';

const FROM_DIST = ['canfield-game.js', 'canfield-game.iife.js', 'engine.js', 'solver.js', 'chunks', 'lang'];

/** Writes the site's own pages into an empty folder, with the service worker that keeps them for offline use. */
export async function writeApp(folder, pages = 'www') {
  rmSync(folder, { recursive: true, force: true });
  cpSync(pages, folder, { recursive: true });
  for (const name of FROM_DIST) cpSync(join('dist', name), join(folder, name), { recursive: true });
  await generateSW({
    globDirectory: folder,
    globPatterns: ['**/*.{html,css,js,json,svg,png,webmanifest}'],
    // Only other sites load it.
    globIgnores: ['canfield-game.iife.js'],
    swDest: join(folder, 'sw.js'),
    // A shared link is the same page with a query.
    ignoreURLParametersMatching: [/./],
    runtimeCaching: [
      {
        urlPattern: ({ request }) => request.mode === 'navigate',
        handler: 'NetworkOnly',
        options: { precacheFallback: { fallbackURL: 'offline.html' } },
      },
    ],
    // There is no `skipWaiting`, so a new version never reloads a page that is being played.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
  });
}
