// The player's page, as `npm run build:site` writes it, under a sub-path.
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { solve } from '../../src/solver.js';
import { writeApp } from '../../tools/app.js';
import { serve } from '../../tools/server.js';
import released from '../fixtures/release-8431c27.json';
import { PHONE } from '../support/site.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';

const DRAW = { type: 'draw' } as const;
const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 660 } };

const { site } = useSite();
const root = mkdtempSync(join(tmpdir(), 'canfield-site-'));
let server, address;

beforeAll(async () => {
  await writeApp(join(root, 'some/where'));
  server = await serve([root]);
  address = `${server.url}/some/where/`;
});

afterAll(() => {
  server?.close();
  rmSync(root, { recursive: true });
});

async function visit(url = address, page?: Page) {
  page ??= await site().newPage(SHORT_PHONE);
  await page.goto(url);
  const table = new Table(page);
  await page.waitForURL(({ search }) => !search);
  await table.settled();
  return table;
}

const gameOf = (table: Table) => table.state().then(({ seed, position, moves }) => ({ seed, position, moves }));

async function win(table: Table) {
  const { moves } = solve((await table.state()).position);
  await table.element.evaluate((game, line) => Promise.all(line.map((move) => game.play(move))), moves);
}

async function linkFrom(table: Table, ...buttons: string[]) {
  await table.call('showPanel', 'share');
  await table.press(...buttons);
  return (await table.element.locator('textarea').inputValue()).split('\n').at(-1);
}

test.each([
  ['a desktop', { viewport: { width: 1440, height: 900 }, colorScheme: 'light' }],
  ['a dark phone', { ...PHONE, colorScheme: 'dark' }],
  ['a phone held sideways', { ...PHONE, viewport: { width: 780, height: 340 } }],
] as const)('on %s today’s deal fills the screen, the rules are below, and the page is sound', async (_, options) => {
  const page = await site().newPage(options);
  const faults = [];
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(address) || faults.push(request.url()));
  const table = await visit(address, page);
  expect((await table.expectShown()).day).not.toBe(null);
  expect(await table.element.boundingBox()).toEqual({ x: 0, y: 0, ...options.viewport });
  expect(await page.getByRole('article').textContent()).toContain('base rank');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(options.viewport.width);
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await globalThis.axe.run()).violations)).toEqual([]);
  expect(faults).toEqual([]);
});

test('the game speaks the browser’s language, until the player picks another', async () => {
  const table = await visit(address, await site().newPage({ locale: 'de-AT' }));
  await table.button('Neues Spiel').waitFor();
  await table.page.getByRole('link', { name: 'Canfield lernen (auf Englisch)' }).waitFor();
  await table.page.getByLabel('The game’s language').selectOption('fr');
  await table.page.reload();
  await table.button('Nouvelle partie').waitFor();
});

describe('a link', () => {
  const said = (table: Table) => table.notice().textContent();

  test('to a won game is a challenge that outlasts a reload, and leaves the friend’s own game alone', async () => {
    const mine = await visit();
    await mine.press('New game', 'Winnable', 'Draw 1', 'Deal');
    await mine.call('play', DRAW);
    await mine.call('undo');
    const start = await gameOf(mine);
    await win(mine);
    const link = await linkFrom(mine);
    expect(link).not.toContain('%');

    const friend = await visit();
    await friend.press('New game', 'Storehouse', 'Deal');
    await friend.call('play', DRAW);
    const own = await gameOf(friend);
    await visit(link, friend.page);
    expect([await gameOf(friend), await said(friend)]).toEqual([start, expect.stringContaining('Your friend: Won')]);
    await friend.call('hint');
    await friend.page.reload();
    await win(friend);
    await friend.button('Send yours back').waitFor();
    expect(await said(friend)).toMatch(/friend did better.*You: .*Hints 1 · Undos 0.*friend: .*Hints 0 · Undos 1/s);
    await friend.press('Menu', 'My games', 'Resume');
    expect(await gameOf(friend)).toEqual(own);
  });

  test('to a daily deal counts in the friend’s calendar', async () => {
    const mine = await visit();
    const friend = await visit(await linkFrom(mine));
    await win(friend);
    expect(await friend.call('getCalendar')).toMatchObject({ days: [{ date: (await mine.state()).day }] });
  });

  test('to a position opens there, and later where the friend has got to', async () => {
    const mine = await visit();
    await mine.press('New game', 'Casino', 'Any', 'Deal');
    await mine.call('play', DRAW);
    const link = await linkFrom(mine, 'This position');
    const friend = await visit(link);
    expect(await gameOf(friend)).toEqual(await gameOf(mine));
    await friend.call('play', DRAW);
    await friend.page.reload();
    expect(await friend.state()).toMatchObject({ moves: 2, score: expect.any(Number) });
    expect((await gameOf(await visit(link, friend.page))).moves).toBe(2);
  });

  test('to a game that is stuck is a challenge only once its player could know that', async () => {
    const mine = await visit(`${address}?seed=2026-12-20`);
    await mine.call('play', DRAW);
    expect((await mine.state()).status).toBe('stuck');
    expect((await gameOf(await visit(await linkFrom(mine, 'This position')))).moves).toBe(1);
    for (let draws = 0; draws < 11; draws++) await mine.call('play', DRAW);
    const friend = await visit(await linkFrom(mine));
    expect([(await gameOf(friend)).moves, await said(friend)]).toEqual([0, expect.stringContaining('Moves 12')]);
  });

  test('to a game that was won with help does not give the friend the credit', async () => {
    const mine = await visit();
    await mine.call('hint');
    await win(mine);
    expect(await said(await visit(await linkFrom(mine)))).toMatch(/Your friend: Won · .*help/i);
  });

  test('from release 3 opens as it did: a position, a replay or a challenge', async () => {
    const mine = await visit(`${address}?seed=21`);
    for (let draws = 0; draws < 3; draws++) await mine.call('play', DRAW);
    const oldLink = async () => `${address}?game=${encodeURIComponent(await mine.call('save'))}`;
    expect(await gameOf(await visit(await oldLink()))).toEqual(await gameOf(mine));

    const watcher = await visit(`${await oldLink()}&replay`);
    const { y, height } = await watcher.button('Play').boundingBox();
    expect(y + height).toBeLessThanOrEqual(SHORT_PHONE.viewport.height);

    await win(mine);
    const friend = await visit(await oldLink());
    expect([await gameOf(friend), await said(friend)]).toMatchObject([
      { seed: '21', moves: 0 },
      expect.stringContaining('Your friend: Won'),
    ]);
  });

  test.each([
    ['is cut off', (link) => link.slice(0, -4), /missing/],
    ['has a rule that does not exist', () => `${address}?seed=42&draw=7`, /damaged/],
  ])('that %s says so, and gives the player their own game', async (_, damage, message) => {
    const mine = await visit();
    const friend = await visit(damage(await linkFrom(mine)));
    expect(await said(friend)).toMatch(message);
    expect(await gameOf(friend)).toEqual(await gameOf(mine));
  });

  test('that names a seed and rules deals them', async () => {
    const table = await visit(`${address}?seed=42&draw=1&redeals=1`);
    expect(await gameOf(table)).toMatchObject({ seed: '42', position: { rules: { draw: 1, redeals: 1 } } });
  });
});

test('a backup file takes the games to another browser, and a wrong file changes nothing', async () => {
  const [mine, other] = [await visit(), await visit()];
  await mine.call('play', DRAW);
  const download = mine.page.waitForEvent('download');
  await mine.page.getByRole('button', { name: 'Save a backup' }).click();
  const restore = async (file) => {
    const chooser = other.page.waitForEvent('filechooser');
    await other.page.getByRole('button', { name: 'Restore a backup' }).click();
    await (await chooser).setFiles(file);
  };
  await restore('README.md');
  await other.page.getByText('This file is not a Canfield backup').waitFor();
  await restore(await (await download).path());
  await other.page.getByText('Restored.').waitFor();
  expect(await gameOf(other)).toEqual(await gameOf(mine));
});

test('what the first site stored opens whole: its games from links, and its looks', async () => {
  const page = await site().newPage();
  const items = Object.entries(released.storage).map(([name, text]) => [
    name.replace('my%20site', 'demo-shared'),
    text,
  ]);
  await page.goto(`${address}favicon.svg`);
  await page.evaluate(
    (all) => all.forEach(([name, text]) => localStorage.setItem(name, text)),
    [...items, ['canfield-demo-settings', 'draw=1&cards=large&lang=de']],
  );
  const table = await visit(address, page);
  const unfinished = async () => (await table.call('getHistory')).filter(({ outcome }) => outcome === 'playing').length;
  await expect.poll(unfinished).toBe(10);
  expect(await table.call('getStatistics')).toEqual(expect.arrayContaining(released.statistics));
  expect(await table.element.evaluate(({ cards, lang }) => [cards, lang])).toEqual(['large', 'de']);
});

describe('as an app', () => {
  async function kept(url = address) {
    const table = await visit(url);
    await table.page.waitForFunction(() => navigator.serviceWorker.controller);
    return table;
  }

  test('its manifest stays under the sub-path, and names icons of the sizes that it says', async () => {
    const { page } = await visit();
    const { url, data, errors } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
    const { start_url, display, icons } = JSON.parse(data);
    expect([errors, new URL(start_url, url).href, display]).toEqual([[], address, 'standalone']);
    const sizes = icons
      .filter(({ type }) => type === 'image/png')
      .map(({ src, sizes }) => {
        const png = readFileSync(join(root, 'some/where', src));
        expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
        return sizes;
      });
    expect(sizes).toEqual(expect.arrayContaining(['192x192', '512x512']));
  });

  test('it plays with its server gone: hints, links and other languages too', async () => {
    const own = await serve([root]);
    const url = `${own.url}/some/where/`;
    const table = await kept(url);
    await table.call('play', DRAW);
    const link = await linkFrom(table, 'This position');
    own.close();
    expect((await gameOf(await visit(url, table.page))).moves).toBe(1);
    expect(await table.call('hint')).not.toBe(null);
    await visit(`${link}&replay`, table.page);
    await table.page.getByLabel('The game’s language').selectOption('de');
    await table.button('Abspielen').waitFor();
    await table.page.goto(`${url}learn`);
    await table.page.waitForURL(`${url}learn/`);
    await table.page.goto(`${url}storybook/`);
    await table.page.getByRole('link', { name: 'The game' }).click();
    await table.page.waitForURL(url);
  });

  async function withNewVersion(name: string) {
    const [folder, pages] = [join(root, name), join(root, `${name}-pages`)];
    await writeApp(folder);
    const table = await kept(`${server.url}/${name}/`);
    await table.call('play', DRAW);
    cpSync('www', pages, { recursive: true });
    appendFileSync(join(pages, 'index.html'), '<p>Newer</p>');
    await writeApp(folder, pages);
    return table;
  }

  test('an app that is left open finds an update, offers it in view, and keeps the game', async () => {
    const table = await withNewVersion('left-open');
    const { page } = table;
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    const update = page.getByRole('button', { name: 'Load the new version' });
    await update.waitFor();
    expect((await update.boundingBox()).y).toBeLessThan(100);
    await table.call('play', DRAW);
    expect(await page.getByText('Newer').count()).toBe(0);
    await update.click();
    await page.getByText('Newer').waitFor();
    expect((await gameOf(table)).moves).toBe(2);
  });

  test('a reload brings the new version', async () => {
    const table = await withNewVersion('reloaded');
    await table.page.reload();
    await table.page.getByText('Newer').waitFor();
    expect((await gameOf(table)).moves).toBe(1);
  });

  test('it asks for persistent storage once it is installed, and not before', async () => {
    const page = await site().newPage();
    await page.addInitScript(() => {
      globalThis.asked = 0;
      navigator.storage.persist = async () => globalThis.asked++;
    });
    await visit(address, page);
    expect(await page.evaluate('asked')).toBe(0);
    await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
    expect(await page.evaluate('asked')).toBe(1);
  });
});

test('without storage the table says so, and still plays', async () => {
  const page = await site().newPage();
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  });
  const table = await visit(address, page);
  expect(await table.notice().textContent()).toMatch(/not being saved/);
  await table.drag(DRAW);
  expect((await table.state()).moves).toBe(1);
});

test('a newcomer can tap the course on the first screen', async () => {
  const { page } = await visit();
  await page.locator('[slot="tip"]').tap();
  await page.getByRole('heading', { name: 'Learn Canfield' }).waitFor();
});

test.each([
  [320, 568],
  [667, 331],
])('at %d×%d the win of a friend’s daily deal shows all its buttons', async (width, height) => {
  const mine = await visit();
  await win(mine);
  const friend = await visit(await linkFrom(mine), await site().newPage({ ...PHONE, viewport: { width, height } }));
  await win(friend);
  await friend.element.locator('.day-won').waitFor();
  expect(await friend.notice().evaluate((card) => card.scrollHeight - card.clientHeight)).toBeLessThanOrEqual(1);
});
