// The example in stories/daily-page, page and server together.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import axe from 'axe-core';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { createSave, deal, readSave, shuffle } from '../../src/engine.js';
import { dailySeed, solve } from '../../src/solver.js';
import { handleWin } from '../../stories/daily-page/handler.js';
import { snippets } from '../support/snippets.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';

/** In London it is still the 20th, whose own deal cannot be won. In Tokyo it is the 21st. */
const NOW = new Date('2026-12-20T22:00Z');
const TYPES = { html: 'text/html', js: 'text/javascript', css: 'text/css' };

const { site } = useSite();
let submissions = 0;
let isDown = false;
let hangs = false;
let address;
const server = createServer((request, response) => {
  if (request.method === 'POST') {
    submissions++;
    if (hangs) return;
    return isDown ? response.writeHead(503).end('Down') : handleWin(request, response);
  }
  const file = request.url.replace(/^\/package/, 'dist').replace(/^\/daily-page/, 'stories/daily-page');
  response.writeHead(200, { 'content-type': TYPES[file.split('.').at(-1)] }).end(readFileSync(file));
});

beforeAll(async () => {
  vi.useFakeTimers({ now: NOW, toFake: ['Date'] });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  address = `http://localhost:${server.address().port}/daily-page/`;
});

afterAll(() => {
  vi.useRealTimers();
  server.closeAllConnections();
  server.close();
});

async function post(body, text = JSON.stringify(body)) {
  const response = await fetch(`${address}wins`, { method: 'POST', body: text });
  return [response.status, (await response.json()).message];
}

test('a reader plays an archive day, wins today’s once, shares it, and no forgery of it passes', async () => {
  const page = await site().newPage({ timezoneId: 'Asia/Tokyo', permissions: ['clipboard-read', 'clipboard-write'] });
  await page.clock.setFixedTime(NOW);
  await page.goto(`${address}index.html`);
  const table = new Table(page);
  const { seed, position } = await table.state();
  expect(seed).toBe(dailySeed('2026-12-20'));
  expect((await table.events()).map(({ name }) => name)).toEqual(['deal', 'change']);

  await page.getByLabel('Deal of').selectOption('2026-12-19');
  await table.settled();
  await table.drag({ type: 'draw' });
  expect(await table.state()).toMatchObject({ seed: dailySeed('2026-12-19'), moves: 1 });
  await page.getByLabel('Deal of').selectOption('2026-12-20');

  const { moves } = solve(position);
  await table.element.evaluate((game, line) => Promise.all(line.map((move) => game.play(move))), moves);
  await page.getByText(`Checked: a win in ${moves.length} moves.`).waitFor();
  for (const method of ['undo', 'redo']) await table.call(method);
  expect(await page.getByRole('option', { name: /won|started/ }).allTextContents()).toEqual([
    '20 Dec 2026 ✓ won',
    '19 Dec 2026 – started',
  ]);
  await page.getByText('Days won in a row: 1').waitFor();
  await table.press('Close');
  await page.getByRole('button', { name: 'Share my result' }).click();
  await page.getByText('Copied:').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^The Daily Demon, 2026-12-20: .* ↩$/);
  expect([submissions, await table.call('getStatistics')]).toMatchObject([1, [{ played: 1, won: 1 }]]);
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await globalThis.axe.run()).violations)).toEqual([]);

  const [date, save] = ['2026-12-20', await table.call('save')];
  const forgeries = [
    [{ date: '2026-12-19', save }, 'not the deal of 2026-12-19'],
    [{ date: '2026-12-21', save }, 'not open'],
    [{ date, save: save.replace(/moves=[^;]*;at=\d+/, 'moves=f;at=1') }, 'move 1, "f", is refused'],
    [{ date, save: save.replace(/at=\d+/, 'at=3') }, 'not won'],
    [{ date, save: save.replace('unlimited', '99') }, 'not the deal of'],
    [{ date, save: createSave(readSave(save).position) }, 'not the deal of'],
    [{ date, save: createSave(deal(shuffle(seed))) }, 'not won'],
  ];
  for (const [body, reason] of forgeries) expect(await post(body)).toEqual([422, expect.stringContaining(reason)]);
  expect(await post({ date, save: save.padEnd(30_000) })).toEqual([413, 'That game is too long.']);
});

test.each(['', '{"date":', 'null', '[]', '{"date":"2026-12-20"}', '{"date":7,"save":[]}'])(
  'the body %j gets a plain answer',
  async (text) => {
    expect(await post(undefined, text)).toEqual([
      400,
      'The body must be JSON with a "date" and a "save", both as text.',
    ]);
  },
);

async function openWithClock(time?: number) {
  // Playwright works out a running clock from this process's own.
  vi.useRealTimers();
  const page = await site().newPage();
  await page.clock.install({ time });
  await page.goto(`${address}index.html`);
  return new Table(page);
}

test('a win that meets a server error is sent again, on a later visit too, until it is checked', async () => {
  const table = await openWithClock();
  const { page } = table;
  isDown = true;
  const { moves } = solve((await table.state()).position);
  await table.element.evaluate((game, line) => Promise.all(line.map((move) => game.play(move))), moves);
  await page.getByText('could not be sent yet').waitFor();
  await page.reload();
  await page.getByText('could not be sent yet').waitFor();
  isDown = false;
  await page.clock.fastForward(20_000);
  await page.getByText('Checked: a win').waitFor();
  const sent = submissions;
  await page.reload();
  await table.settled();
  expect(submissions).toBe(sent);
});

test('a server that hangs is given up on, and a late verdict names its day', async () => {
  const table = await openWithClock(NOW.getTime());
  const { page } = table;
  hangs = true;
  const { moves } = solve((await table.state()).position);
  await table.element.evaluate((game, line) => Promise.all(line.map((move) => game.play(move))), moves);
  await page.locator('#archive').selectOption({ index: 1 });
  await page.clock.fastForward(10_000);
  await page.getByText(/^20 Dec 2026: Your win could not be sent yet/).waitFor();
  hangs = false;
  await page.clock.fastForward(20_000);
  await page.getByText(/^20 Dec 2026: Checked: a win/).waitFor();
});

test('a page left open overnight offers the new day, and keeps the old one’s game', async () => {
  const table = await openWithClock(NOW.getTime());
  await table.call('play', { type: 'draw' });
  await table.page.clock.fastForward('09:00:00');
  expect((await table.state()).day).toBe('2026-12-20');
  await table.page.getByRole('button', { name: /^A new day/ }).click();
  expect(await table.state()).toMatchObject({ seed: dailySeed('2026-12-21'), moves: 0 });
  await table.page.getByLabel('Deal of').selectOption('2026-12-20');
  expect((await table.state()).moves).toBe(1);
});

test('the walk-through quotes the example as it is', () => {
  const squeezed = (text) => text.replace(/\s+/g, '');
  const source = ['index.html', 'page.js', 'check-win.js'].map((name) =>
    readFileSync(`stories/daily-page/${name}`, 'utf8'),
  );
  const quoted = ['The day’s deal', 'Sending a win in'].flatMap((heading) => snippets('docs/daily-game.md', heading));
  const lines = quoted.flatMap((text) => text.split('\n'));
  expect(lines.filter((line) => !squeezed(source.join('')).includes(squeezed(line)))).toEqual([]);
});
