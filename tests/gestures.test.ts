import { describe, expect, test } from 'vitest';
import { OPEN, position } from './support/positions.js';
import { PHONE } from './support/site.js';
import { Table } from './support/table.js';
import { Finger } from './support/finger.js';
import { useSite } from './support/use-site.js';

const { openPosition, openGame, openPage } = useSite();
const topOf = async (table: Table, column: number) => (await table.state()).position.columns[column - 1].at(-1);
const lit = (table: Table) => table.element.locator('[part="highlight"]');

describe('dragging', () => {
  test.each([
    [0.3, 1],
    [0.7, 2],
  ])('a drop %d of the way between two legal columns goes to column %d', async (share, column) => {
    const table = await openPosition(OPEN);
    const [first, second] = [await table.pointOnPile('column-1'), await table.pointOnPile('column-2')];
    await table.dragBetween(await table.pointOnCard('9H'), {
      x: first.x + (second.x - first.x) * share,
      y: first.y + 20,
    });
    expect(await topOf(table, column)).toBe('9H');
  });

  test('a drop mostly on an illegal column goes to the legal one that it touches', async () => {
    const table = await openPosition(OPEN);
    const [legal, illegal] = [await table.pointOnPile('column-2'), await table.pointOnPile('column-3')];
    await table.dragBetween(await table.pointOnCard('9H'), { x: legal.x + (illegal.x - legal.x) * 0.7, y: legal.y });
    expect(await topOf(table, 2)).toBe('9H');
  });

  test('a drop on any foundation goes to the right one', async () => {
    const table = await openPosition(OPEN);
    await table.dragBetween(await table.pointOnCard('9S'), await table.pointOnPile('foundation-4'));
    expect((await table.state()).position.foundations).toEqual([['7S', '8S', '9S'], [], [], []]);
  });

  test('an illegal drop slides back, says why, and costs neither a move nor the redo', async () => {
    const table = await openPosition(OPEN, '', { reducedMotion: 'no-preference' });
    await table.call('play', { type: 'draw' });
    await table.call('undo');
    await table.settled();
    await table.element.evaluate(({ shadowRoot }) =>
      addEventListener('pointerup', () => {
        globalThis.sliding = shadowRoot.querySelector('[data-card="9H"]').getAnimations().length;
      }),
    );
    await table.drag({ type: 'play', card: '9H', to: 'column-3' });
    expect(await table.page.evaluate('sliding')).toBeGreaterThan(0);
    expect(await table.notice().textContent()).toMatch(/Columns build down: 9 of hearts goes on any 10/);
    await table.settled();
    expect(await table.expectShown()).toMatchObject({ position: OPEN, moves: 0, canRedo: true });
  });

  test('a drop on bare felt puts the card back without a refusal', async () => {
    const table = await openPosition(OPEN);
    await table.dragBetween(await table.pointOnCard('9H'), { x: 30, y: 740 });
    expect(await table.events()).toEqual([]);
    await table.expectShown();
  });

  test('a card that is only nudged toward a legal neighbour stays', async () => {
    const table = await openPosition(position({ 'column-1': 'TS', 'column-2': '9H' }), '', PHONE);
    const from = await table.pointOnCard('9H');
    await table.dragBetween(from, { x: from.x - 20, y: from.y });
    expect(await table.events()).toEqual([]);
    await table.dragBetween(from, { x: from.x - 45, y: from.y });
    expect(await topOf(table, 1)).toBe('9H');
  });

  test('a run follows the pointer as one, while its legal destinations light up', async () => {
    const table = await openPosition(
      position({ 'column-1': 'JD TS 9H', 'column-2': 'JH', 'column-3': '3C', 'column-4': '3S' }),
    );
    const [from, before] = [await table.pointOnCard('TS'), await table.pointOnCard('9H')];
    await table.page.mouse.move(from.x, from.y);
    await table.page.mouse.down();
    await table.page.mouse.move(from.x + 40, from.y + 150);
    const after = await table.pointOnCard('9H');
    expect([after.x - before.x, after.y - before.y].map(Math.round)).toEqual([40, 150]);
    expect(await lit(table).boundingBox()).toEqual(await table.card('JH').boundingBox());
  });

  test.each(['Escape', 'd'])('pressing %s ends a drag, and the release then plays nothing', async (key) => {
    const table = await openPosition(OPEN);
    const { mouse, keyboard } = table.page;
    const [from, to] = [await table.pointOnCard('9S'), await table.pointOnPile('foundation')];
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y);
    await keyboard.press(key);
    await mouse.move(to.x + 2, to.y);
    await mouse.up();
    expect((await table.expectShown()).position.reserve).toEqual(OPEN.reserve);
  });

  test('a pen drags', async () => {
    const table = await openPosition(OPEN);
    const devtools = await table.page.context().newCDPSession(table.page);
    const pen = (type, point) =>
      devtools.send('Input.dispatchMouseEvent', {
        type,
        ...point,
        pointerType: 'pen',
        button: 'left',
        buttons: type === 'mouseReleased' ? 0 : 1,
        clickCount: 1,
      });
    const to = await table.pointOnPile('column-1');
    await pen('mousePressed', await table.pointOnCard('9H'));
    await pen('mouseMoved', to);
    await pen('mouseReleased', to);
    expect(await topOf(table, 1)).toBe('9H');
  });

  test('the right button sends a card, and does nothing on the stock', async () => {
    const table = await openPosition(OPEN);
    await table.pile('stock').click({ button: 'right' });
    expect(await table.events()).toEqual([]);
    await table.card('9H').click({ button: 'right', force: true });
    expect(await topOf(table, 1)).toBe('9H');
  });
});

describe('a finger', () => {
  async function inLongPage() {
    const table = await openPosition(OPEN, '', PHONE);
    await table.page.addStyleTag({ content: 'body { height: 4000px } canfield-game { height: 820px }' });
    return { table, finger: await Finger.on(table.page) };
  }

  test('drags a card without scrolling the page, and scrolls it from the bare table', async () => {
    const { table, finger } = await inLongPage();
    await finger.swipe(await table.pointOnCard('9H'), await table.pointOnPile('column-1'));
    expect(await topOf(table, 1)).toBe('9H');
    expect(await table.page.evaluate('scrollY')).toBe(0);
    await finger.swipe({ x: 250, y: 580 }, { x: 250, y: 380 });
    await expect.poll(() => table.page.evaluate('scrollY')).toBeGreaterThan(50);
  });

  test('that has flicked a card can press a button straight after', async () => {
    const { table, finger } = await inLongPage();
    await finger.swipe(await table.pointOnCard('9H'), await table.pointOnPile('column-1'));
    await table.button('Undo').tap();
    await expect.poll(() => table.state()).toMatchObject({ moves: 0, canRedo: true });
  });

  test('that rests on the felt does not keep another from drawing', async () => {
    const { table, finger } = await inLongPage();
    await finger.tapWhileResting({ x: 250, y: 580 }, await table.pointOnPile('stock'));
    expect((await table.state()).moves).toBe(1);
  });

  test('makes no click, which would press a button that its own move puts beneath it', async () => {
    const table = await openPosition(OPEN, '', PHONE);
    await table.page.evaluate(() => addEventListener('click', () => globalThis.heard.push({ name: 'click' }), true));
    await table.tap({ type: 'play', card: '9H', to: 'column-1' });
    await table.button('Undo').tap();
    await expect.poll(async () => (await table.state()).moves).toBe(0);
    expect((await table.events()).map(({ name }) => name)).toEqual(['move', 'change', 'click', 'change']);
  });

  test('that slides a little on the stock still draws', async () => {
    const { table, finger } = await inLongPage();
    const { x, y } = await table.pointOnPile('stock');
    await finger.swipe({ x, y: y + 60 }, { x, y: y + 30 });
    expect([(await table.state()).moves, await table.page.evaluate('scrollY')]).toEqual([1, 0]);
  });

  test('that is cancelled puts the card back', async () => {
    const { table, finger } = await inLongPage();
    await finger.swipe(await table.pointOnCard('9H'), await table.pointOnPile('column-1'), 'touchCancel');
    expect(await table.expectShown()).toMatchObject({ position: OPEN, moves: 0 });
    expect(await lit(table).count()).toBe(0);
  });
});

describe('tapping', () => {
  test('two quick taps on the stock are two draws, mid-deal too', async () => {
    const table = new Table(
      await openPage(
        '<script type="module" src="/canfield-game.js"></script><canfield-game seed="21" draw="1" auto-play="off"></canfield-game>',
        { reducedMotion: 'no-preference' },
      ),
    );
    await table.pile('stock').dblclick({ force: true });
    const { moves, position } = await table.state();
    expect([moves, position.waste.length]).toEqual([2, 2]);
  });

  test('a double-tap sends a card home, or else to a column', async () => {
    const table = await openPosition(OPEN);
    await table.card('9S').dblclick({ force: true });
    await table.card('9H').dblclick({ force: true });
    const { position } = await table.expectShown();
    expect([position.foundations[0].at(-1), position.columns[0].at(-1)]).toEqual(['9S', '9H']);
  });

  test('a double-tap sends a card that is already held', async () => {
    const table = await openPosition(OPEN);
    await table.focus();
    for (const key of ['w', 'Enter']) await table.page.keyboard.press(key);
    await table.card('9H').dblclick({ force: true });
    expect(await topOf(table, 1)).toBe('9H');
  });

  test('a double-tap prefers building to an empty column', async () => {
    const table = await openPosition(position({ reserve: '', 'column-1': '', 'column-4': 'TS', waste: '9H' }));
    await table.card('9H').dblclick({ force: true });
    expect(await topOf(table, 4)).toBe('9H');
  });

  test('a double-tap with nowhere to go says so, and changes nothing', async () => {
    const table = await openPosition(OPEN);
    await table.card('QC').dblclick({ force: true });
    expect(await table.notice().textContent()).toBe('Queen of clubs has nowhere to go.');
    expect(await table.state()).toMatchObject({ position: OPEN, moves: 0, canUndo: false });
  });

  test('tapping another card, or the felt, changes what is held', async () => {
    const table = await openPosition(OPEN);
    await table.card('9H').click({ force: true });
    expect(await lit(table).count()).toBe(2);
    await table.card('9S').click({ force: true });
    expect(await lit(table).count()).toBe(1);
    await table.click({ x: 30, y: 740 });
    expect(await lit(table).count()).toBe(0);
  });
});

describe('keys', () => {
  test('F sends a card to its best place, Z and Y undo and redo, and Escape puts a card back', async () => {
    const table = await openPosition(OPEN);
    const press = async (...keys) => {
      for (const key of keys) await table.page.keyboard.press(key);
      return table.state();
    };
    await table.focus();
    expect((await press('r', 'f')).position.foundations[0]).toContain('9S');
    expect((await press('z')).moves).toBe(0);
    expect((await press('y')).moves).toBe(1);
    expect((await press('w', 'Enter', 'Escape', '1', 'Enter', 'Escape')).moves).toBe(1);
    expect((await press('w', 'Enter', '2', 'Enter')).position.columns[1].at(-1)).toBe('9H');
  });

  test('work after a click on the table, and after the element is focused by script', async () => {
    const table = await openGame('seed="21"');
    await table.click({ x: 30, y: 740 });
    await table.page.keyboard.press('d');
    await table.element.blur();
    await table.element.focus();
    await table.page.keyboard.press('Shift+D');
    expect((await table.state()).moves).toBe(2);
  });
});
