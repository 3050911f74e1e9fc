// The solver's page, as `npm run build:site` writes it, used by someone who holds the real cards.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { deal, playPartial, readCards, readSave, shuffle } from '../../src/engine.js';
import { solve } from '../../src/solver.js';
import { writeApp } from '../../tools/app.js';
import { serve } from '../../tools/server.js';
import { DESKTOP, PHONE } from '../support/site.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';

const FACE_UP = '12? 7H 5C 8S QC 3D TD 34?';
/** The page takes two taps in one place as a double-tap if they are closer in time than this. */
const DOUBLE_TAP_MS = 420;

const { site } = useSite();
const root = mkdtempSync(join(tmpdir(), 'canfield-solve-'));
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

async function visit(query = {}, options = DESKTOP) {
  const page = await site().newPage(options);
  await page.goto(`${home}solve/?${new URLSearchParams(query)}`);
  return page;
}

const button = (page: Page, name) => page.getByRole('button', { name, exact: true });
const headline = (page: Page, name) => page.getByRole('heading', { name }).waitFor();
const key = (page: Page, card: string) => page.locator(`#keys [data-card="${card}"]`);
const linked = (page: Page) => readCards(page.url()).position;

/** A deck in the order that the page asks for it: the foundation, the columns, the reserve from its top, the stock. */
const asEntered = (deck) => [...deck.slice(13, 18), ...deck.slice(0, 13).reverse(), ...deck.slice(18)];

async function expectSound(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await globalThis.axe.run()).violations)).toEqual([]);
}

async function expectReplayToWin(page: Page, start) {
  await headline(page, 'Yes, they can be won');
  const table = new Table(page);
  const { turns, start: shown } = readSave(await table.call('save'));
  expect(shown).toEqual(start);
  await table.call('seek', turns.length);
  expect((await table.state()).status).toBe('won');
}

test('offline, a deck that is typed by keyboard gets its verdict and a replay, which outlast a reload and Back', async () => {
  const page = await site().newPage();
  await page.goto(home);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.getByRole('link', { name: /whether your cards can be won/ }).click();
  await button(page, 'The card that starts the foundations: empty').focus();
  // The last card is the one that is left.
  await page.keyboard.type(asEntered(shuffle(21)).slice(0, -1).join(' ').replaceAll('T', '10').toLowerCase());
  await button(page, 'Solve').press('Enter');
  await expectReplayToWin(page, deal(shuffle(21)));
  await expectSound(page);

  await page.reload();
  await expectReplayToWin(page, deal(shuffle(21)));
  await page.getByRole('link', { name: 'Play these cards yourself' }).click();
  await page.waitForURL(home);
  expect((await new Table(page).state()).position).toEqual(deal(shuffle(21)));
  await page.goBack();
  await expectReplayToWin(page, deal(shuffle(21)));
});

test('other rules keep the cards and change the verdict, and the link holds both', async () => {
  const page = await visit(
    { cards: shuffle(10).join(' ') },
    { ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] },
  );
  expect(solve(deal(shuffle(10))).verdict).toBe('unwinnable');
  await headline(page, 'Only with auto-play off');
  await page.getByLabel('Cards drawn').selectOption('One');
  await expectReplayToWin(page, deal(shuffle(10), { draw: 1 }));
  await button(page, 'Copy link').click();
  const friend = await site().newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expectReplayToWin(friend, deal(shuffle(10), { draw: 1 }));
});

test('on a phone, it plays a real deck blind, and knows or shows only the cards that it has been told', async () => {
  const deck = shuffle(21);
  const dealt = readCards(deck.join()).position;
  const page = await visit({}, { ...PHONE, colorScheme: 'dark' });
  const told = asEntered(deck).slice(0, 6);
  for (const card of told) await key(page, card).tap();
  await expectSound(page);
  await button(page, 'Solve').tap();
  const phases = new Set();
  for (;;) {
    const phase = await page.locator('#result:not([data-phase="thinking"])').getAttribute('data-phase');
    if (phase !== 'asking' && phase !== 'advice') break;
    if (!phases.has(phase)) await expectSound(page);
    phases.add(phase);
    const { reserve, stock, waste, columns, foundations } = linked(page);
    const known = [reserve, stock, waste, columns, foundations].flat(2).filter((card) => card !== '?');
    expect(known.toSorted()).toEqual(told.toSorted());
    const drawn = await page
      .locator('canfield-diagram [data-card]')
      .evaluateAll((all) => all.map((each) => each.dataset.card));
    expect(told).toEqual(expect.arrayContaining(drawn));
    await page.waitForTimeout(DOUBLE_TAP_MS);
    if (phase === 'advice') {
      await page.getByRole('button', { name: /^I have made/ }).tap();
    } else {
      const { pile, level } = await page.locator('#table [aria-current]').evaluate(({ dataset }) => ({ ...dataset }));
      const talon = deck.slice(18).filter((card) => ![columns, foundations].flat(2).includes(card));
      told.push((pile === 'reserve' ? dealt.reserve : talon)[level]);
      await key(page, told.at(-1)).tap();
    }
  }
  expect([...phases].sort()).toEqual(['advice', 'asking']);
  expect(told).toHaveLength(51);
  const end = playPartial(linked(page)).position;
  expect(end.reserve).toEqual(dealt.reserve.slice(0, end.reserve.length));
  if (solve(end).verdict === 'winnable') await expectReplayToWin(page, end);
  else await headline(page, 'No, they cannot be won');
}, 300_000);

test('a double-tap enters one card and makes one move, and Undo takes back each', async () => {
  const page = await visit({}, PHONE);
  await key(page, '5C').dblclick();
  expect(await page.locator('#table .face').count()).toBe(1);
  await button(page, 'Undo').tap();
  expect(await page.locator('#table .face').count()).toBe(0);

  await page.goto(`${home}solve/?${new URLSearchParams({ cards: FACE_UP })}`);
  await button(page, 'I have made this move').dblclick();
  await page.getByText('Which card is on top of the waste?').waitFor();
  expect(linked(page).waste).toEqual(['?', '?', '?']);
  await page.waitForTimeout(DOUBLE_TAP_MS);
  await button(page, 'Undo').tap();
  await headline(page, /A chance of about/);
  expect(linked(page)).toEqual(readCards(FACE_UP).position);
});

test('a game that is under way can be entered pile by pile', async () => {
  const page = await visit();
  await page.getByLabel('The game is under way').check();
  await page.getByRole('combobox', { name: 'Base rank' }).selectOption('Ace');
  await page.getByLabel('In the reserve').selectOption('1');
  await button(page, 'Foundation 1, top card: empty').click();
  await page.keyboard.type('kc kd jh js ks qh');
  await button(page, 'Next pile').click();
  await page.keyboard.type('kh');
  await button(page, 'Solve').click();
  await headline(page, 'Yes, they can be won');
  expect(linked(page)).toMatchObject({ reserve: ['QS'], stock: [], columns: [['KS', 'QH'], ['KH'], [], []] });
});

test('bad text is refused with its cause, as text, and the table keeps its cards', async () => {
  const page = await visit({ cards: FACE_UP });
  await page.getByText('Type or paste the cards').click();
  const field = page.getByRole('textbox');
  const deck = shuffle(21);
  await field.fill(deck.with(0, deck[1]).join('\r\n'));
  await button(page, 'Solve').click();
  await page.locator('#result').getByText(`More than once: ${deck[1]}. Missing: ${deck[0]}.`).waitFor();
  await field.fill('base: 5; reserve: <b>7H</b>');
  await page.locator('#text-news').getByText('"<b>7H</b>" is not a card').waitFor();
  // Each start of this is a seed, whose cards must not come on the table.
  await field.selectText();
  await field.pressSequentially('12? 9C');
  await page.locator('#text-news').getByText('13, not 52').waitFor();
  await button(page, 'Reserve, top card: 7 of hearts').waitFor();
  expect(await page.locator('#table .face').count()).toBe(6);
});

test('the search runs in a worker, which Stop ends', async () => {
  const page = await visit();
  // A search that never ends, so that Stop cannot come too late on a fast machine.
  await page.route('**/worker.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'onmessage = () => { for (;;); };' }),
  );
  await page.getByText('Type or paste the cards').click();
  await page.getByRole('textbox').fill('4');
  const started = page.waitForEvent('worker');
  await page.keyboard.press('Enter');
  const ended = (await started).waitForEvent('close');
  await button(page, 'Stop').press('Enter');
  await ended;
  await headline(page, 'Stopped');
  await page.unrouteAll();
  await button(page, 'Solve').press('Enter');
  await headline(page, 'No, they cannot be won');
});

test('cards that only auto-play loses are offered without it, and others are called lost', async () => {
  const page = await visit({ seed: '6' });
  await page.locator('#result').getByText('for the seed “6”').waitFor();
  await button(page, 'Solve with auto-play off').click();
  await expectReplayToWin(page, deal(shuffle(6), { autoPlay: 'off' }));
  await headline(await visit({ seed: '4' }), 'No, they cannot be won');
});

test('a position can be typed a pile to a line, and Enter solves it once it is whole', async () => {
  const page = await visit();
  await page.getByText('Type or paste the cards').click();
  await page.getByRole('textbox').pressSequentially('base: A\nreserve: QS\ncolumns: KS\nfoundations: KC KD KH JS\n');
  await headline(page, 'Yes, they can be won');
  expect(linked(page).reserve).toEqual(['QS']);
});
