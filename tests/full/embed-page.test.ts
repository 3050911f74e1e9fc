// The site owner's page.
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { formatPosition, variants } from '../../src/engine.js';
import { serve } from '../../tools/server.js';
import { PHONE } from '../support/site.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';

const AWKWARD_SEED = `"><b id=stray>é &amp; #1+1'</script>`;

const { site, openPage } = useSite();
const root = mkdtempSync(join(tmpdir(), 'canfield-embed-'));
let server, address;

beforeAll(async () => {
  for (const folder of ['dist', 'www']) cpSync(folder, join(root, 'some/where'), { recursive: true });
  server = await serve([root]);
  address = `${server.url}/some/where/embed/`;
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

async function unfold(page: Page) {
  const folded = page.locator('details:not([open]) summary');
  while (await folded.count()) await folded.first().click();
}

async function choose({ page }: Table, choices: Record<string, string>) {
  for (const [name, value] of Object.entries(choices)) {
    const field = page.locator(`form [name="${name}"]`);
    await unfold(page);
    await (name === 'seed' ? field.fill(value).then(() => field.press('Enter')) : field.selectOption(value));
  }
}

async function copy({ page }: Table) {
  await page.getByRole('button', { name: 'Copy snippet' }).click();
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
  page.on('request', (request) => request.url().startsWith(server.url) || faults.push(request.url()));
  const table = await visit(address, page);
  await table.expectShown();
  const { y, height } = await table.element.boundingBox();
  expect(y + height).toBeLessThanOrEqual(options.viewport.height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(options.viewport.width);
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await globalThis.axe.run()).violations)).toEqual([]);
  expect(faults).toEqual([]);
});

test('every field starts on the element’s default, and offers only what the element accepts', async () => {
  const table = await visit();
  const { attributes } = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8')).modules[0].declarations[0];
  const withoutField =
    'deal game position moves at marks goal max-moves reveal replay paused storage-key card-images share-url';
  const offered = attributes.filter(({ name }) => !withoutField.split(' ').includes(name));
  await unfold(table.page);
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

test('the snippet, pasted into a page of another origin, gives the configured game', async () => {
  const table = await visit();
  const choices = { seed: AWKWARD_SEED, redeals: '2', winnable: 'true', lang: 'de', '--canfield-felt': '#1d3a66' };
  await choose(table, choices);
  const pasted = new Table(await openPage(await copy(table)));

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

test('the snippet deals the same cards in a page of another encoding, and says what it needs', async () => {
  const table = await visit();
  await choose(table, { seed: 'café 🂡', lang: 'fr' });
  const pasted = await openPage(await copy(table), {}, { 'content-type': 'text/html; charset=windows-1252' });
  expect(await gameOf(new Table(pasted))).toMatchObject({ seed: 'café 🂡' });
  expect(await table.page.locator('a[download]').allTextContents()).toEqual(['canfield-game.iife.js', 'lang/fr.js']);
  expect(await table.page.getByText('works only on your own computer').isVisible()).toBe(true);
});

test('each rule shows its real value, and the snippet names only those that differ from the variant’s', async () => {
  const table = await visit();
  await choose(table, { variant: 'storehouse', redeals: '1' });
  const valueOf = (name) => table.page.locator(`form [name="${name}"]`).inputValue();
  expect(await Promise.all(['draw', 'build', 'start'].map(valueOf))).toEqual(['1', 'suit', 'twos']);
  expect(await copy(table)).toContain('<canfield-game variant="storehouse" redeals="1" storage-key="canfield">');
});

test.each([
  ['New game', {}, ['New game', 'Casino', 'Draw 3', 'Deal']],
  ['New game under a seed', { seed: '42' }, ['New game', 'Draw 1', 'Deal']],
  ['today’s deal', { seed: '42' }, ['New game', 'Today’s deal', 'Deal']],
  ['a past day', {}, ['Menu', 'My games', 'Previous month', / 9, /]],
  ['a setting', { seed: '42' }, ['Menu', 'Settings', 'Left-handed table', 'Close']],
])('after %s in the preview, the snippet, a reload and the form all agree with it', async (_, choices, buttons) => {
  const table = await visit();
  await choose(table, choices);
  await table.press(...buttons);
  const isRandom = (await table.state()).day === null && !choices.seed;
  const sightOf = async (each) => {
    const { seed, position, score } = await each.state();
    const [stock, reserve] = await Promise.all(['stock', 'reserve'].map((pile) => each.pile(pile).boundingBox()));
    return [isRandom || seed, position.rules, score === null, stock.x < reserve.x];
  };
  const shown = await sightOf(table);
  expect(await sightOf(new Table(await openPage(await copy(table))))).toEqual(shown);
  expect(await sightOf(await visit(table.page.url()))).toEqual(shown);

  await choose(table, { variant: 'canfield', hand: 'right', seed: '42' });
  expect(await sightOf(table)).toEqual([isRandom || '42', variants.canfield, true, false]);
});

test('the preview stores nothing', async () => {
  const table = await visit();
  await table.drag({ type: 'draw' });
  await choose(table, { draw: '1' });
  expect(await table.page.evaluate(async () => [localStorage.length, await indexedDB.databases()])).toEqual([0, []]);
  await table.page.getByRole('button', { name: 'Reset choices' }).click();
  expect(await table.element.evaluate((game) => game.getAttributeNames())).toEqual([]);
});

test('a snippet opens the preview’s game as a replay, or to play on from', async () => {
  const mine = await visit(`${address}?seed=21`);
  for (let draws = 0; draws < 3; draws++) await mine.call('play', { type: 'draw' });
  for (const [opening, moves] of [
    ['game', 3],
    ['replay', 0],
  ]) {
    await mine.page.getByLabel('What the snippet opens').selectOption(opening);
    expect(await gameOf(new Table(await openPage(await copy(mine))))).toMatchObject({ seed: '21', moves });
  }
});

test('the preview’s position, moves and picture become markup that an author can edit', async () => {
  const mine = await visit(`${address}?seed=21&variant=rainfall&cards=large`);
  for (let draws = 0; draws < 2; draws++) await mine.call('play', { type: 'draw' });
  const { position } = await mine.state();
  const snippetOf = async (opening) => {
    await mine.page.getByLabel('What the snippet opens').selectOption(opening);
    return copy(mine);
  };

  const written = await snippetOf('position');
  expect(written).toContain(`position="${formatPosition(position)}"`);
  expect(await gameOf(new Table(await openPage(written)))).toEqual({ seed: null, position, moves: 0 });

  const replay = await snippetOf('replay');
  expect(replay).toContain('moves="draw draw"');
  const replayed = new Table(await openPage(replay));
  await replayed.call('seek', 2);
  expect((await replayed.state()).position).toEqual(position);

  const picture = await openPage(await snippetOf('diagram'));
  await picture.locator(`canfield-diagram [data-card="${position.waste.at(-1)}"] .face-large`).waitFor();
});

test('a damaged link says what it ignores, and deals the rest', async () => {
  const table = await visit(`${address}?seed=42&draw=7&redeals=1&lang=xx`);
  expect(await table.page.getByRole('alert').textContent()).toMatch(/“draw” is ignored.*3, 1.*“lang” is ignored/);
  expect(await gameOf(table)).toMatchObject({ seed: '42', position: { rules: { draw: 3, redeals: 1 } } });
});

test('a change of looks keeps a game that was dealt and played in the preview', async () => {
  const table = await visit();
  await table.press('New game', 'Draw 1', 'Deal');
  await table.call('play', { type: 'draw' });
  const played = await gameOf(table);
  await choose(table, { '--canfield-felt': '#1d3a66', theme: 'dark', hand: 'left' });
  expect(await gameOf(table)).toEqual(played);
});

test('the form says that a seed is not made winnable, and a reload leaves storage off', async () => {
  const table = await visit(`${address}?seed=10&difficulty=easy`);
  await table.page.getByText('may be impossible to win').waitFor();
  await table.page.getByLabel('Keep each player’s games').uncheck();
  await table.page.reload();
  expect(await copy(table)).not.toContain('storage-key');
});

test('the form takes back a look that was chosen in the preview, and the played game stays', async () => {
  const table = await visit(`${address}?seed=21`);
  await table.call('play', { type: 'draw' });
  await table.press('Menu', 'Settings', 'Dark', 'Close');
  await table.element.locator('.theme-dark').waitFor();
  await choose(table, { theme: 'auto', winnable: 'true' });
  await table.element.locator('.theme-auto').waitFor();
  expect((await table.state()).moves).toBe(1);
});
