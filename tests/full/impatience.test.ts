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

/** Taps with these times between them by the events' own clock, however slow the machine is. Each drifts so far. */
async function tapAt(table: Table, first, ...gapsMs: number[]) {
  const devtools = await table.page.context().newCDPSession(table.page);
  let timestamp = Date.now() / 1000;
  for (const [index, gap] of [0, ...gapsMs].entries()) {
    const point = { x: first.x, y: first.y - index * (first.drift ?? 0) };
    timestamp += gap / 1000;
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await table.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }
}

/** Stops the page's timers, so that a slow machine does not outlast a panel's first moments. */
async function stopTimers({ page }: Table) {
  await page.evaluate(() => void (globalThis.setTimeout = () => 0));
}

test.each([
  ['normal', 1],
  ['fast', 0.5],
  ['off', 0],
])('under motion="%s" the foundations count up as the cards land', async (motion, share) => {
  const table = await openPosition(NEARLY_WON, `motion="${motion}"`, MOVING);
  const { counts, longest } = await table.element.evaluate(async (game) => {
    const read = () => parseInt(game.shadowRoot.querySelector('.counted b').textContent);
    const counts = [read()];
    new MutationObserver(() => counts.push(read())).observe(game.shadowRoot, { subtree: true, characterData: true });
    await game.finish();
    const animations = game.shadowRoot.getAnimations();
    while (read() < 52) await new Promise(requestAnimationFrame);
    return { counts: [...new Set(counts)], longest: animations[0]?.effect.getTiming().duration ?? 0 };
  });
  const first = NEARLY_WON.foundations.flat().length;
  expect(counts).toEqual(Array.from({ length: share ? 53 - first : 1 }, (_, index) => first + index));
  expect([longest > 3600 * share, longest <= 7500 * share]).toEqual([share > 0, true]);
});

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
    await expect
      .poll(() => table.element.locator('[part="status"]').textContent())
      .toContain(`Foundations ${(await table.state()).position.foundations.flat().length}/52`);
    const { reserve, waste, stock } = (await table.state()).position;
    const shown = await table.element.locator('[part="caption"], [part="status"]').allTextContents();
    const counts = `Reserve ${reserve.length}|Waste ${waste.length}|Stock ${stock.length}|`;
    expect(shown.join('|'), name).toContain(counts);
  }
});

describe('the second tap of a double-tap', () => {
  const TWO_PLAYS = position({ 'foundation-1': '7S', reserve: 'KD 9S 8S' }, { rules: { autoPlay: 'off' } });

  test.each([
    [150, 0, 1],
    [150, 18, 1],
    [380, 0, 2],
  ])('under tap="move", %d ms after the first and %d px away, leaves %d moves made', async (gap, drift, moves) => {
    const table = await openPosition(TWO_PLAYS, 'tap="move"', MOVING);
    await tapAt(table, { ...(await centreOf(table.pile('reserve'))), drift }, gap);
    expect((await table.state()).moves).toBe(moves);
  });

  test('may be followed at once by a double-tap on the next card', async () => {
    const table = await openPosition(TWO_PLAYS, '', MOVING);
    await tapAt(table, await centreOf(table.pile('reserve')), 120, 200, 120);
    expect((await table.state()).moves).toBe(2);
  });

  test('is no drag, which always counts', async () => {
    const table = await openPosition(TWO_PLAYS, 'tap="move"', { reducedMotion: 'no-preference' });
    const [from, to] = [await centreOf(table.pile('reserve')), await centreOf(table.pile('foundation-1'))];
    await table.click(from);
    await table.dragBetween(from, to);
    expect((await table.state()).moves).toBe(2);
  });

  test('of the right button plays no second card', async () => {
    const table = await openPosition(TWO_PLAYS);
    const { x, y } = await centreOf(table.pile('reserve'));
    await table.page.mouse.dblclick(x, y, { button: 'right' });
    expect((await table.state()).moves).toBe(1);
  });

  test.each([
    ['1', 12],
    ['unlimited', 13],
  ])('on the last of the stock, with %s redeals, leaves %d moves made', async (redeals, moves) => {
    const table = await openGame(`seed="21" redeals="${redeals}"`, PHONE);
    for (let draw = 0; draw < 11; draw++) await table.call('play', { type: 'draw' });
    await tapAt(table, await centreOf(table.pile('stock')), 150);
    expect((await table.state()).moves).toBe(moves);
  });

  test.each([1, 2, 3])('spends no limited redeal after %d quick draws either', async (draws) => {
    const table = await openGame('seed="21" redeals="1"', PHONE);
    for (let draw = 0; draw < 11 - draws; draw++) await table.call('play', { type: 'draw' });
    await tapAt(table, await centreOf(table.pile('stock')), ...Array(draws).fill(200), 120);
    expect((await table.state()).position).toMatchObject({ stock: [], redealsUsed: 0 });
  });

  test.each([18, 60])('on New game, %d px away, presses nothing in the panel', async (drift) => {
    const table = await openGame('seed="21"', { ...MOVING, viewport: { width: 320, height: 568 } });
    await table.call('play', { type: 'draw' });
    await stopTimers(table);
    await table.events();
    await tapAt(table, { ...(await centreOf(table.button('New game'))), drift }, 150);
    expect([await table.events(), await table.panel().count()]).toEqual([[], 1]);
  });

  test('on a win’s celebration opens nothing in the notice that it brings', async () => {
    const table = await openPosition(NEARLY_WON, '', PHONE);
    await table.call('finish');
    const share = await centreOf(table.button('Share'));
    await table.page.emulateMedia({ reducedMotion: 'no-preference' });
    await table.call('undo');
    await table.call('redo');
    await table.element.locator('.notice-win .shield[hidden]').waitFor({ state: 'attached' });
    await stopTimers(table);
    await tapAt(table, { ...share, y: share.y + 9, drift: 18 }, 150);
    expect(await table.panel().count()).toBe(0);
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
  await table.element.locator('dialog .shield[hidden]').waitFor({ state: 'attached' });
  await table.dragBetween(await centreOf(table.element.locator('.panel p').first()), { x: 30, y: 400 });
  expect(await table.element.getByRole('dialog').count()).toBe(1);
  await table.click({ x: 30, y: 400 });
  expect(await table.element.getByRole('dialog').count()).toBe(0);
});

test('a tap on a hint’s target is played before a quick tap elsewhere', async () => {
  const cards = 'base: A; reserve: 9C 7H; columns: 8S / TD / 3D / JS; home: AC';
  const table = await openGame(`auto-play="off" goal="reserve" position="${cards}"`, PHONE);
  await table.call('hint');
  const points = [await table.pointOnCard('8S'), await centreOf(table.pile('stock'))];
  await stopTimers(table);
  for (const point of points) await tapAt(table, point);
  expect(await table.state()).toMatchObject({ moves: 2, position: { reserve: ['9C'] } });
});

test('the notice of a win takes a tap once it has come in, while the cards still fly', async () => {
  const table = await openPosition(NEARLY_WON, '', MOVING);
  await table.element.evaluate(async (game) => {
    await game.finish();
    for (const animation of game.shadowRoot.getAnimations()) {
      Object.assign(animation, { currentTime: animation.effect.getTiming().duration - 600, playbackRate: 0 });
    }
  });
  await table.element.locator('.notice-win .shield[hidden]').waitFor({ state: 'attached' });
  await tapAt(table, await centreOf(table.button('Share')));
  await table.panel().waitFor();
});
