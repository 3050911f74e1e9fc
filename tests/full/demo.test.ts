import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serve } from '../../tools/server.js';
import { PHONE } from '../support/site.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';

const AWKWARD_SEED = `"><b id=stray>é &amp; #1+1'</script>`;

const { site, openPage } = useSite();
const root = mkdtempSync(join(tmpdir(), 'canfield-demo-'));
let server, address;

beforeAll(async () => {
  for (const folder of ['dist', 'www']) cpSync(folder, join(root, 'some/where'), { recursive: true });
  server = await serve([root]);
  address = `${server.url}/some/where/`;
});

afterAll(() => {
  server?.close();
  rmSync(root, { recursive: true });
});

async function visit(url = address, page?: Page) {
  page ??= await site().newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.goto(url);
  const table = new Table(page);
  await table.settled();
  return table;
}

async function choose({ page }: Table, choices: Record<string, string>) {
  for (const [name, value] of Object.entries(choices)) {
    const field = page.locator(`form [name="${name}"]`);
    await (name === 'seed' ? field.fill(value).then(() => field.press('Enter')) : field.selectOption(value));
  }
}

async function copy({ page }: Table, what: string) {
  await page.getByRole('button', { name: `Copy ${what}` }).click();
  await page.getByText('Copied.').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

const gameOf = (table: Table) => table.state().then(({ seed, position, moves }) => ({ seed, position, moves }));

test.each([
  ['a light desktop', { viewport: { width: 1440, height: 900 }, colorScheme: 'light' }],
  ['a dark phone', { ...PHONE, colorScheme: 'dark' }],
] as const)('on %s the game is on the first screen, and the page is sound', async (_, options) => {
  const page = await site().newPage(options);
  const faults = [];
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(address) || faults.push(request.url()));
  const table = await visit(address, page);
  await table.expectShown();
  const { y, height } = await table.element.boundingBox();
  expect(y + height).toBeLessThanOrEqual(options.viewport.height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(options.viewport.width);
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await globalThis.axe.run()).violations)).toEqual([]);
  expect(faults).toEqual([]);
});

test('the game and the choices are kept across a reload, until the choices are reset', async () => {
  const table = await visit();
  await choose(table, { draw: '1', hand: 'left' });
  await table.pile('stock').scrollIntoViewIfNeeded();
  await table.drag({ type: 'draw' });
  const before = await gameOf(table);
  expect(before).toMatchObject({ moves: 1, position: { rules: { draw: 1 } } });

  await table.page.reload();
  expect(await gameOf(table)).toEqual(before);
  expect(await table.page.getByLabel('Hand').inputValue()).toBe('left');

  await table.page.getByRole('button', { name: 'Reset choices' }).click();
  expect(await table.element.evaluate((game) => game.getAttributeNames())).toEqual(['storage-key']);
});

test('every field starts on the element’s default, and offers only what the element accepts', async () => {
  const table = await visit();
  const { attributes } = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8')).modules[0].declarations[0];
  for (const { name, fieldName } of attributes.filter(({ name }) => !['deal', 'storage-key'].includes(name))) {
    const field = table.page.locator(`form [name="${name}"]`);
    const inForce = () => table.element.evaluate((game, property) => String(game[property] ?? ''), fieldName);
    expect(await field.inputValue()).toBe(await inForce());
    for (const value of await field.locator('option').evaluateAll((all) => all.map(({ value }) => value))) {
      await field.selectOption(value);
      expect(await inForce()).toBe(value);
    }
  }
});

test('the snippet, pasted into a page of another origin, gives the configured game', async () => {
  const table = await visit();
  const choices = { seed: AWKWARD_SEED, redeals: '2', winnable: 'true', lang: 'de', '--canfield-felt': '#1d3a66' };
  await choose(table, choices);
  const pasted = new Table(await openPage(await copy(table, 'snippet')));

  expect(await gameOf(pasted)).toEqual(await gameOf(table));
  for (const each of [table, pasted]) {
    expect(await gameOf(each)).toMatchObject({ seed: AWKWARD_SEED, position: { rules: { redeals: 2 } } });
    await each.button('Neues Spiel').waitFor();
    const felt = each.element.locator('[part="game"]').evaluate((node) => getComputedStyle(node).backgroundColor);
    expect(await felt).toBe('rgb(29, 58, 102)');
    expect(await each.element.evaluate((game) => game.winnable)).toBe(true);
    expect(await each.page.locator('#stray').count()).toBe(0);
  }
});

test('the link shares the deal and rules in force, and leaves the friend’s own game alone', async () => {
  const mine = await visit();
  await choose(mine, { seed: AWKWARD_SEED, 'auto-play': 'off' });
  await mine.button('Menu').click();
  await mine.button('Draw 1').click();
  const [link, deal] = [await copy(mine, 'link'), await gameOf(mine)];
  expect(deal).toMatchObject({ seed: AWKWARD_SEED, position: { rules: { draw: 1, autoPlay: 'off' } } });

  const friend = await visit();
  await friend.drag({ type: 'draw' });
  const ownGame = await gameOf(friend);
  await visit(link, friend.page);
  expect(await gameOf(friend)).toEqual(deal);
  expect(await friend.page.locator('#stray').count()).toBe(0);

  await friend.drag({ type: 'draw' });
  await choose(friend, { theme: 'dark' });
  await friend.page.reload();
  expect(await gameOf(friend)).toMatchObject({ seed: AWKWARD_SEED, moves: 1 });

  await friend.page.getByRole('link', { name: 'Go to your own game' }).click();
  await friend.page.waitForURL(address);
  expect(await gameOf(friend)).toEqual(ownGame);
});

test('a damaged link says what it ignores, and deals the rest', async () => {
  const table = await visit(`${address}?seed=42&draw=7&redeals=1&lang=xx`);
  expect(await table.page.getByRole('alert').textContent()).toMatch(/“draw” is ignored.*3, 1.*“lang” is ignored/);
  expect(await gameOf(table)).toMatchObject({ seed: '42', position: { rules: { draw: 3, redeals: 1 } } });
});

test('without storage the page says so, and still works', async () => {
  const page = await site().newPage();
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
  });
  const table = await visit(address, page);
  expect(await page.getByRole('alert').textContent()).toMatch(/stor/i);
  await choose(table, { draw: '1' });
  expect((await gameOf(table)).position.rules.draw).toBe(1);
});
