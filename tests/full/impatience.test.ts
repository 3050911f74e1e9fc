// The table as a hurried player meets it, with motion on.
import { describe, expect, test } from 'vitest';
import { createSave } from '../../src/engine.js';
import { LAST_PASS, NEARLY_STUCK, NEARLY_WON, OPEN, position } from '../support/positions.js';
import { PHONE } from '../support/site.js';
import type { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';

const { openPosition, openGame } = useSite();
const MOVING = { ...PHONE, reducedMotion: 'no-preference' } as const;

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps with these times between them by the events' own clock, however slow the machine is. */
async function tapAt(table: Table, point, ...gapsMs: number[]) {
  const devtools = await table.page.context().newCDPSession(table.page);
  let timestamp = Date.now() / 1000;
  for (const gap of [0, ...gapsMs]) {
    timestamp += gap / 1000;
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await table.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }
}

test('the counters agree with the state after every kind of change', async () => {
  const table = await openPosition(NEARLY_WON, 'seed="21"', MOVING);
  const set = (properties) => table.element.evaluate((game, given) => void Object.assign(game, given), properties);
  const press = (key: string) => table.element.focus().then(() => table.page.keyboard.press(key));
  const changes = {
    finish: () => table.call('finish'),
    undo: () => table.call('undo'),
    redo: () => table.call('redo'),
    replay: () => set({ replay: true }),
    end: () => press('End'),
    home: () => press('Home'),
    step: () => press('ArrowRight'),
    playing: () => set({ replay: false }),
    deal: () => table.call('newGame', { seed: 21 }),
    draw: () => press('d'),
    restart: () => table.call('restart'),
    rules: () => set({ variant: 'storehouse' }),
  };
  for (const [name, change] of Object.entries(changes)) {
    await change();
    const { reserve, waste, stock, foundations } = (await table.state()).position;
    const shown = await table.element.locator('[part="caption"], [part="status"]').allTextContents();
    const counts = `Reserve ${reserve.length}|Waste ${waste.length}|Stock ${stock.length}|`;
    expect(shown.join('|'), name).toContain(counts);
    expect(shown.join('|'), name).toContain(`Foundations ${foundations.flat().length}/52`);
  }
});

describe('the second tap of a double-tap', () => {
  const TWO_PLAYS = position({ 'foundation-1': '7S', reserve: 'KD 9S 8S' }, { rules: { autoPlay: 'off' } });

  test.each([
    [150, 1],
    [600, 2],
  ])('under tap="move", %d ms after the first, leaves %d moves made', async (gap, moves) => {
    const table = await openPosition(TWO_PLAYS, 'tap="move"', MOVING);
    await tapAt(table, await centreOf(table.pile('reserve')), gap);
    expect((await table.state()).moves).toBe(moves);
  });

  test('may be followed at once by a double-tap on the next card', async () => {
    const table = await openPosition(TWO_PLAYS, '', MOVING);
    await tapAt(table, await centreOf(table.pile('reserve')), 120, 200, 120);
    expect((await table.state()).moves).toBe(2);
  });

  test('on Menu chooses nothing, and leaves the menu open', async () => {
    const table = await openPosition(OPEN, '', { ...MOVING, viewport: { width: 390, height: 720 } });
    await tapAt(table, await centreOf(table.button('Menu')), 150);
    expect([await table.events(), await table.element.getByRole('dialog').count()]).toEqual([[], 1]);
  });

  test('on Auto finish opens nothing, and lets the cards fly on', async () => {
    const table = await openGame('seed="21"', MOVING);
    await table.call('load', createSave(NEARLY_WON));
    await table.button('Auto finish').dblclick();
    expect(await table.element.getByRole('dialog').count()).toBe(0);
    expect(await table.element.evaluate(({ shadowRoot }) => shadowRoot.getAnimations().length)).toBeGreaterThan(0);
  });

  test('on Undo is a second undo', async () => {
    const table = await openGame('seed="21"', MOVING);
    for (let draw = 0; draw < 3; draw++) await table.call('play', { type: 'draw' });
    await tapAt(table, await centreOf(table.button('Undo')), 150);
    await expect.poll(async () => (await table.state()).moves).toBe(1);
  });
});

describe('a refusal', () => {
  test('is given for a tap on a column that the held card cannot go on', async () => {
    const table = await openPosition(OPEN, '', MOVING);
    for (const card of ['9H', 'QC']) await tapAt(table, await table.pointOnCard(card));
    expect(await table.notice().textContent()).toMatch('9 of hearts goes on any 10 of the other colour');
    expect(await table.element.locator('.held').getAttribute('data-card')).toBe('QC');
  });

  test('gives the status row back by itself, while a hint stays', async () => {
    const table = await openPosition(OPEN);
    await table.page.clock.install();
    await table.drag({ type: 'play', card: '9H', to: 'column-3' });
    expect(await table.notice().count()).toBe(1);
    await table.page.clock.runFor(7000);
    expect(await table.notice().count()).toBe(0);
    await table.page.clock.resume();
    await table.call('hint');
    await table.page.clock.runFor(60_000);
    expect(await table.element.locator('[part="notice"]').count()).toBe(1);
  });

  test('takes a tap itself, which does not reach the button beneath', async () => {
    const table = await openGame('seed="21"', PHONE);
    const beneath = await centreOf(table.button('Canfield #21'));
    await table.call('play', { type: 'play', card: (await table.state()).position.stock[0], to: 'foundation' });
    await table.page.touchscreen.tap(beneath.x, beneath.y);
    await expect.poll(() => table.notice().count()).toBe(0);
    expect(await table.element.getByRole('dialog').count()).toBe(0);
  });
});

test('the first tip says how to move and what goes on what, and hides neither the score nor a card', async () => {
  const table = await openGame('variant="casino" seed="21"', PHONE);
  const tip = table.element.locator('[part="tip"]');
  expect(await tip.textContent()).toMatch(/starts with.*alternating colours.*Drag a card/);
  const [box, column, stock] = await Promise.all(
    [tip, table.pile('column-1'), table.pile('stock')].map((each) => each.boundingBox()),
  );
  expect([box.y > column.y + column.height, box.y + box.height < stock.y]).toEqual([true, true]);
});

describe('by keyboard and ear', () => {
  test.each([
    ['stuck', NEARLY_STUCK, ['w', 'f']],
    ['won', NEARLY_WON, ['a']],
  ])('Escape closes the notice of a game that is %s', async (_, start, keys) => {
    const table = await openPosition(start);
    await table.focus();
    for (const key of keys) await table.page.keyboard.press(key);
    expect(await table.notice().count()).toBe(1);
    await table.page.keyboard.press('Escape');
    expect(await table.notice().count()).toBe(0);
  });

  test('a stuck game is spoken with all its buttons, and Undo names the move', async () => {
    const table = await openPosition(LAST_PASS);
    await table.focus();
    for (const key of 'dd') await table.page.keyboard.press(key);
    await table.button('Back to a winnable position').waitFor();
    const buttons = await table.notice().locator('.buttons button').allTextContents();
    expect(await table.speech()).toMatch(new RegExp(`^Drew 1.*You are stuck.* ${buttons.join(', ')}$`));
    await table.page.keyboard.press('z');
    expect(await table.speech()).toMatch(/^Undone: Drew 1, 10 of clubs;/);
  });
});

test('a press that begins in a panel and ends on the shade leaves it open, and one on the shade closes it', async () => {
  const table = await openGame();
  await table.call('showPanel', 'help');
  await table.dragBetween(await centreOf(table.element.locator('.panel p').first()), { x: 30, y: 400 });
  expect(await table.element.getByRole('dialog').count()).toBe(1);
  await table.click({ x: 30, y: 400 });
  expect(await table.element.getByRole('dialog').count()).toBe(0);
});
