import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * Serves folders on localhost; the first that has a file wins. Port 0 takes any free one.
 * `pages` maps a path to `{ body, type?, headers? }`, for what is made up on the spot.
 */
export async function serve(folders, port = 0) {
  const pages = new Map();
  const notFound = (_, response) => response.writeHead(404).end('Not found');
  const files = folders
    .map((folder) => sirv(folder, { dev: true, dotfiles: true }))
    .reduceRight(
      (next, first) => (request, response) => first(request, response, () => next(request, response)),
      notFound,
    );
  const server = createServer((request, response) => {
    response.setHeader('access-control-allow-origin', '*');
    const page = pages.get(new URL(request.url, 'http://localhost').pathname);
    if (!page) return files(request, response);
    const headers = { 'content-type': page.type ?? 'text/html; charset=utf-8', 'cache-control': 'no-store' };
    response.writeHead(200, { ...headers, ...page.headers }).end(page.body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${server.address().port}`,
    pages,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
