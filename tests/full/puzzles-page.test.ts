// The puzzles' page, as `npm run build:site` writes it, under a sub-path.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parseMoves } from '../../src/notation/moves.js';
import { writeApp } from '../../tools/app.js';
import { serve } from '../../tools/server.js';
import { puzzleOfDay } from '../../www/puzzles/progress.js';
import puzzles from '../../www/puzzles/puzzles.json';
import { PHONE } from '../support/site.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';

const { site, openPage } = useSite();
const root = mkdtempSync(join(tmpdir(), 'canfield-puzzles-'));
const [FIRST, SECOND] = puzzles.filter(({ level, maxMoves }) => level === 1 && maxMoves === 4);
let server, home;

beforeAll(async () => {
  await writeApp(join(root, 'some/where'));
  server = await serve([root]);
  home = `${server.url}/some/where/`;
});

afterAll(() => {
  server?.close();
  rmSync(root, { recursive: true });
});

async function visit(path: string, page?: Page) {
  page ??= await site().newPage();
  await page.goto(home + path);
  const table = new Table(page);
  await table.settled();
  return table;
}

async function shownOn(table: Table) {
  const position = await table.element.getAttribute('position');
  return puzzles.find((puzzle) => puzzle.position === position);
}

async function solve(table: Table, by: 'drag' | 'tap' | 'type' = 'drag', puzzle?) {
  for (const move of parseMoves((puzzle ?? (await shownOn(table))).solution).turns) await table[by](move);
  await table.notice().filter({ hasText: 'Goal reached!' }).waitFor();
}

/** The level, how many are solved, and how many are to come back. */
const progressOf = async ({ page }: Table) => (await page.locator('dd').allTextContents()).join(' ');

test.each([
  ['a desktop', { colorScheme: 'light' }, 'drag'],
  ['a small dark phone', { ...PHONE, viewport: { width: 320, height: 568 }, colorScheme: 'dark' }, 'tap'],
  ['a phone held sideways', { ...PHONE, viewport: { width: 780, height: 340 } }, 'tap'],
] as const)('on %s the day’s puzzle is solved and explained, and the next one follows', async (_, options, by) => {
  const page = await site().newPage({ ...options, timezoneId: 'UTC' });
  await page.clock.setSystemTime('2031-04-08T12:00Z');
  const table = await visit('puzzles/', page);
  const daily = await shownOn(table);
  expect(daily).toBe(puzzleOfDay(puzzles, new Date(2031, 3, 8)));
  expect(await page.locator('#title').textContent()).toBe('Puzzle of the day');
  await solve(table, by);
  const next = page.getByRole('button', { name: 'Next puzzle' });
  const [notice, button] = [await table.notice().boundingBox(), await next.boundingBox()];
  expect(button.y + button.height).toBeLessThan(notice.y + notice.height);
  await page.locator('canfield-diagram [part~="arrow"]').waitFor();
  for (const summary of await page.locator('summary').all()) await summary.click();
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await globalThis.axe.run()).violations)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  expect((await table.events()).filter(({ name }) => name === 'error')).toEqual([]);

  await next.click();
  await page.waitForURL(/id=/);
  expect([(await shownOn(table)).level, await progressOf(table)]).toEqual([1, '1 1 0']);
  expect(await shownOn(await visit('puzzles/', page))).not.toBe(daily);
});

test('the keyboard alone solves a puzzle, and goes on to the next', async () => {
  const table = await visit(`puzzles/?id=${FIRST.id}`);
  const { page } = table;
  await table.focus();
  await solve(table, 'type');
  const isOnNext = () => page.evaluate(() => document.activeElement.textContent === 'Next puzzle');
  for (let tabs = 0; tabs < 3 && !(await isOnNext()); tabs++) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.waitForURL(({ search }) => !search.includes(FIRST.id));
  await table.settled();
  await solve(table, 'type');
  expect(await progressOf(table)).toBe('1 2 0');
  await page.goBack();
  await expect.poll(async () => [await shownOn(table), (await table.state()).moves]).toEqual([FIRST, 0]);
});

test('a miss is to come back, though it is solved after a reload, and so is one whose solution was shown', async () => {
  let table = await visit(`puzzles/?id=${FIRST.id}`);
  for (let draws = 0; draws < FIRST.maxMoves; draws++) await table.call('play', { type: 'draw' });
  expect(await progressOf(table)).toBe('1 0 1');
  table = await visit(`puzzles/?id=${FIRST.id}`, table.page);
  await expect.poll(async () => (await table.state()).moves).toBe(0);
  await solve(table);
  expect(await progressOf(table)).toBe('1 1 1');
  table = await visit(`puzzles/?id=${SECOND.id}`, table.page);
  await table.press('Solution');
  await table.page.locator('#idea').waitFor();
  expect(await progressOf(table)).toBe('1 1 2');
});

test('two tabs keep each other’s results', async () => {
  const one = await visit(`puzzles/?id=${FIRST.id}`);
  const other = await visit(`puzzles/?id=${SECOND.id}`, await one.page.context().newPage());
  await solve(other);
  await one.page.bringToFront();
  await solve(one);
  await expect.poll(() => Promise.all([one, other].map(progressOf))).toEqual(['1 2 0', '1 2 0']);
});

test('an unknown id is named as text, and blocked storage is told, and play goes on', async () => {
  const page = await site().newPage();
  await page.addInitScript(`Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked'); } })`);
  const table = await visit('puzzles/?id=<b>x', page);
  expect(await page.locator('#banner').innerText()).toMatch(/no puzzle “<b>x”.*not saving your results/s);
  await solve(table);
  expect(await progressOf(table)).toBe('1 1 0');
});

test('the link, the markup and the game’s own Share each give the same puzzle', async () => {
  const table = await visit(`puzzles/?id=${FIRST.id}`);
  const [link, markup] = await table.page.locator('.code').allTextContents();
  expect(link).toBe(`${home}puzzles/?id=${FIRST.id}`);
  // My games would share it as a position with no goal.
  await table.call('showPanel', 'menu');
  expect(await table.element.getByRole('button', { name: /^(My games|Share)$/ }).allInnerTexts()).toEqual(['Share']);
  await table.call('showPanel', 'share');
  const friend = await visit((await table.element.locator('textarea').inputValue()).slice(home.length));
  await friend.page.waitForURL(({ search }) => !search);
  await friend.page.reload();
  for (const each of [friend, new Table(await openPage(markup))]) {
    await each.settled();
    expect(await each.element.locator('[part="goal"]').textContent()).toContain('4 moves left');
    expect(await each.element.locator('[part~="card-back"]').count()).toBe((await each.state()).position.stock.length);
    await solve(each, 'drag', FIRST);
  }
});

test('the game’s page does not load the set, and its menu leads to the puzzles, also offline', async () => {
  const page = await site().newPage(PHONE);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  const table = await visit('', page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(asked.filter((url) => url.includes('puzzles'))).toEqual([]);
  await page.context().setOffline(true);
  await table.call('showPanel', 'menu');
  await page.getByRole('link', { name: 'Puzzles', exact: true }).click();
  await page.waitForURL(/puzzles/);
  await table.settled();
  await solve(table, 'tap');
  expect(await shownOn(await visit(`puzzles/?id=${FIRST.id}`, page))).toBe(FIRST);
});
