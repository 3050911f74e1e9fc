import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

async function find(path, folders) {
  const file = path.endsWith('/') ? `${path}index.html` : path;
  for (const folder of folders) {
    const body = await readFile(join(folder, normalize(file))).catch(() => undefined);
    if (body) return { body, type: TYPES[extname(file)] ?? 'application/octet-stream' };
  }
}

/**
 * Serves folders on localhost; the first that has a file wins. Port 0 takes any free one.
 * `pages` maps a path to `{ body, type?, headers? }`, for what is made up on the spot.
 */
export async function serve(folders, port = 0) {
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const found = pages.get(pathname) ?? (await find(pathname, folders));
    const headers = { 'content-type': found?.type ?? TYPES['.html'], 'access-control-allow-origin': '*' };
    response.writeHead(found ? 200 : 404, { ...headers, 'cache-control': 'no-store', ...found?.headers });
    response.end(found?.body ?? 'Not found');
  });
  await new Promise((listening, fail) => server.on('error', fail).listen(port, '127.0.0.1', listening));
  return {
    url: `http://localhost:${server.address().port}`,
    pages,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
