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
  const offered = attributes.filter(
    ({ name }) => !['deal', 'game', 'replay', 'paused', 'storage-key', 'card-images'].includes(name),
  );
  for (const { name, fieldName, default: written } of offered) {
    const field = table.page.locator(`form [name="${name}"]`);
    const inForce = () => table.element.evaluate((game, property) => String(game[property] ?? ''), fieldName);
    // An empty field leaves the attribute out.
    const meaning = (value) => value || String(JSON.parse(written) ?? '');
    expect(await inForce()).toBe(meaning(await field.inputValue()));
    const values = await field.locator('option').evaluateAll((all) => all.map(({ value }) => value));
    for (const value of values.toReversed()) {
      await field.selectOption(value);
      expect(await inForce()).toBe(meaning(value));
    }
  }
});

test('a variant picked in the game’s menu reaches the form, the snippet and the link', async () => {
  const table = await visit();
  for (const name of ['Menu', 'Variant: Canfield']) await table.button(name).click();
  await table.element.getByRole('button', { name: /^Casino/ }).click();
  await expect.poll(() => table.page.locator('#snippet').textContent()).toContain('variant="casino"');
  const theirs = await visit(await table.page.getByLabel('The link to this game').inputValue());
  expect(await theirs.state()).toMatchObject({ position: (await table.state()).position, score: -47 });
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

test.each(['snippet', 'link'])('Copy %s works at the first press after a long seed is typed', async (what) => {
  const table = await visit(
    address,
    await site().newPage({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] }),
  );
  const { page } = table;
  const seed = 'long'.repeat(40);
  await page.getByLabel('Seed', { exact: true }).fill(seed);
  const button = page.getByRole('button', { name: `Copy ${what}` });
  await button.scrollIntoViewIfNeeded();
  const { x, y } = await button.boundingBox();
  await page.mouse.click(x + 9, y + 9, { delay: 150 });
  await page.getByText('Copied.').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(seed);
});

test('the snippet deals the same cards in a page of another encoding, and says what it needs', async () => {
  const table = await visit();
  await choose(table, { seed: 'café 🂡', lang: 'fr' });
  const pasted = await openPage(
    await copy(table, 'snippet'),
    {},
    { 'content-type': 'text/html; charset=windows-1252' },
  );
  expect(await gameOf(new Table(pasted))).toMatchObject({ seed: 'café 🂡' });
  expect(await table.page.locator('a[download]').allTextContents()).toEqual(['canfield-game.iife.js', 'lang/fr.js']);
  expect(await table.page.getByText('works only on your own computer').isVisible()).toBe(true);
});

test('a choice in the game’s menu reaches the form and the snippet, and the form can take it back', async () => {
  const table = await visit();
  for (const name of ['Menu', 'Dark', 'Draw 1']) await table.button(name).click();
  await expect.poll(() => table.page.locator('#snippet').textContent()).toMatch(/draw="1"\s+theme="dark"/);
  expect(await table.page.getByLabel('Cards drawn').inputValue()).toBe('1');
  await choose(table, { draw: '' });
  await table.page.reload();
  expect((await gameOf(table)).position.rules.draw).toBe(3);
  expect(await table.page.locator('#snippet').textContent()).not.toContain('draw=');
});

test('shared links keep the visitor’s language and looks, and each other’s games', async () => {
  const table = await visit();
  await choose(table, { lang: 'de', '--canfield-felt': '#1d3a66' });
  for (const seed of [21, 172]) await (await visit(`${address}?seed=${seed}`, table.page)).drag({ type: 'draw' });
  await visit(`${address}?seed=21`, table.page);
  expect(await gameOf(table)).toMatchObject({ seed: '21', moves: 1 });
  expect(await table.element.evaluate(({ lang, style }) => [lang, style.cssText])).toEqual([
    'de',
    '--canfield-felt: #1d3a66;',
  ]);
});

test('a link and a snippet open the game as a replay, or to play on from', async () => {
  const mine = await visit();
  await choose(mine, { seed: '21' });
  for (let draws = 0; draws < 3; draws++) await mine.call('play', { type: 'draw' });
  for (const [opening, moves] of [
    ['position', 3],
    ['replay', 0],
  ]) {
    for (const what of ['link', 'snippet']) await mine.page.getByLabel(`What the ${what} opens`).selectOption(opening);
    const link = await mine.page.getByLabel('The link to this game').inputValue();
    const pasted = new Table(await openPage(await mine.page.locator('#snippet').textContent()));
    for (const each of [await visit(link), pasted]) expect(await gameOf(each)).toMatchObject({ seed: '21', moves });
  }
  const friend = await visit(await copy(mine, 'link'));
  await friend.call('redo');
  await friend.page.getByRole('link', { name: 'Play on from this move' }).click();
  await friend.page.waitForURL((url) => !url.searchParams.has('replay'));
  await friend.drag({ type: 'draw' });
  expect((await gameOf(friend)).moves).toBe(2);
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
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  });
  const table = await visit(address, page);
  expect(await page.getByRole('alert').textContent()).toMatch(/stor/i);
  await choose(table, { draw: '1' });
  expect((await gameOf(table)).position.rules.draw).toBe(1);
});
