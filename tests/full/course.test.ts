// "Learn Canfield" on a phone, played with a finger from the first step to the last.
import axe from 'axe-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parseMoves } from '../../src/notation/moves.js';
import { serve } from '../../tools/server.js';
import { PHONE } from '../support/site.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';

/** The moves that each step's own text leads to. */
const SOLUTIONS = {
  columns: '7H>2 6C>2',
  foundations: '9S>home TS>home',
  corner: 'KH>1 AD>home',
  stock: 'draw 9S>1 7H>home',
  joining: '9H>2 6S>2',
  bridges: '9C>1 8H>1 7S>1',
  keeping: '8S>1 7S>home 8S>home',
  counting: 'draw 9C>home draw draw redeal draw draw 6S>home',
  winning: '8S>4 finish',
};

const { site } = useSite();
let server;
beforeAll(async () => {
  server = await serve(['www', 'dist']);
});
afterAll(() => server?.close());

test('the help leads to the course, and each of its puzzles can be solved by hand', async () => {
  const page = await site().newPage(PHONE);
  await page.goto(`${server.url}/`);
  await new Table(page).press('Menu', 'How to play');
  await page
    .locator('[slot="help"]')
    .and(page.getByRole('link', { name: /Learn Canfield/ }))
    .tap();
  await page.getByRole('heading', { name: 'Learn Canfield' }).waitFor();

  for (const [id, moves] of Object.entries(SOLUTIONS)) {
    const table = new Table(page, `#${id} canfield-game`);
    await table.element.evaluate((game) => game.scrollIntoView({ block: 'center' }));
    for (const move of parseMoves(moves).turns) {
      await (move.type === 'finish' ? table.press('Auto finish') : table.tap(move));
    }
    await table.element.locator('[part~="notice"]').getByText('Goal reached!').waitFor();
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await globalThis.axe.run()).violations)).toEqual([]);
});

test('a solved step leads to the next, and is still solved after Back', async () => {
  const page = await site().newPage(PHONE);
  await page.goto(`${server.url}/learn/`);
  const [[id, moves], [next]] = Object.entries(SOLUTIONS);
  const table = new Table(page, `#${id} canfield-game`);
  await table.element.scrollIntoViewIfNeeded();
  for (const move of parseMoves(moves).turns) await table.tap(move);
  await table.element.getByRole('link', { name: 'Next step' }).tap();
  await page.waitForURL(({ hash }) => hash === `#${next}`);
  await page.getByRole('link', { name: 'Back to the game' }).first().tap();
  await page.waitForURL(`${server.url}/`);
  await page.goBack();
  await table.element.scrollIntoViewIfNeeded();
  await table.element.locator('[part~="notice"]').getByText('Goal reached!').waitFor();
});

test.each([
  [360, 640],
  [390, 664],
  [320, 568],
])('at %d×%d every step lays out its piles as the game does', async (width, height) => {
  const page = await site().newPage({ ...PHONE, viewport: { width, height } });
  const isReserveBesideStock = async (selector?: string) => {
    const table = new Table(page, selector);
    await table.element.scrollIntoViewIfNeeded();
    await table.settled();
    const [reserve, stock] = await Promise.all([
      table.pile('reserve').boundingBox(),
      table.pile('stock').boundingBox(),
    ]);
    return reserve.y === stock.y;
  };
  await page.goto(`${server.url}/`);
  const inGame = await isReserveBesideStock();
  await page.goto(`${server.url}/learn/`);
  for (const id of Object.keys(SOLUTIONS)) {
    expect([id, await isReserveBesideStock(`#${id} canfield-game`)]).toEqual([id, inGame]);
  }
});
