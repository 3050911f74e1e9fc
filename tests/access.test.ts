import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { longColumn, NEARLY_STUCK, NEARLY_WON, OPEN, position } from './support/positions.js';
import { PHONE, SCRIPT } from './support/site.js';
import { Table } from './support/table.js';
import { useSite } from './support/use-site.js';
import { createSave } from '../src/engine.js';

const { openGame, openPosition, openPage } = useSite();

/** What a screen reader knows: the browser's accessibility tree, and nothing of the DOM or the game's methods. */
async function screenReader({ page }: Table) {
  const devtools = await page.context().newCDPSession(page);
  return async function listen() {
    const { nodes } = await devtools.send('Accessibility.getFullAXTree');
    const textOf = (node) =>
      node.role?.value === 'StaticText'
        ? node.name.value
        : nodes
            .filter(({ parentId }) => parentId === node.nodeId)
            .map(textOf)
            .join('');
    const isFocused = ({ properties = [] }) => properties.some(({ name, value }) => name === 'focused' && value.value);
    return {
      focus: nodes.findLast(isFocused).name.value as string,
      live: textOf(nodes.find(({ role }) => role?.value === 'status')) as string,
    };
  };
}

describe('with the keyboard and a screen reader', () => {
  test('a whole game is won from what is spoken', async () => {
    const table = await openGame('seed="21" draw="1"');
    const listen = await screenReader(table);
    const press = (key) => table.page.keyboard.press(key).then(listen);
    const seek = async (key, wanted: RegExp) => {
      for (let tries = 0; tries < 20; tries++) if (wanted.test((await press(key)).focus)) return;
      throw new Error(`${key} never reached ${wanted}`);
    };
    let { live } = await press('Tab');
    for (let moves = 0; !live.includes('You won!'); moves++) {
      expect(moves).toBeLessThan(300);
      if (live.includes('Auto finish is ready: press A.')) {
        ({ live } = await press('a'));
        continue;
      }
      ({ live } = await press('h'));
      while (!live.startsWith('Hint:')) ({ live } = await listen());
      const [, card, column] = /(?:send|move) (.+? of \w+)(?: to Column (\d))?/.exec(live) ?? [];
      if (!card) {
        ({ live } = await press('d'));
        continue;
      }
      const layout = (await press('t')).live;
      const pile = layout.split('. ').find((sentence) => sentence.includes(`, ${card}`));
      const { focus } = await press(/\d/.exec(pile.split(',')[0])?.[0] ?? pile[0].toLowerCase());
      if (!focus.startsWith(card)) await seek('ArrowUp', new RegExp(`^${card}`));
      expect((await press('Enter')).live).toMatch(`Holding ${card}`);
      if (column) expect((await press(column)).focus).toMatch('takes the held card');
      else await seek('ArrowUp', /Foundation/).catch(() => seek('ArrowLeft', /Foundation/));
      ({ live } = await press('Enter'));
    }
    expect((await table.state()).status).toBe('won');
  }, 240_000);

  test('a move and all it sets off are one sentence, and focus stays on the destination', async () => {
    const table = await openPosition(
      position({ 'foundation-1': '7S', reserve: 'KD 7H 2D', 'column-1': 'QS JH', 'column-2': 'KH' }),
    );
    const listen = await screenReader(table);
    await table.focus();
    await table.type({ type: 'play', card: 'QS', to: 'column-2' });
    expect(await listen()).toEqual({
      focus: 'Jack of hearts, Column 2',
      live: 'Queen of spades with 1 card on it to Column 2; 2 of diamonds fills Column 1; 7 of hearts goes home; Reserve shows King of diamonds.',
    });
    for (const key of ['ArrowUp', 'z']) await table.page.keyboard.press(key);
    expect(await listen()).toMatchObject({
      focus: 'King of hearts, Column 2',
      live: expect.stringMatching(/^Undone; Reserve shows 2 of diamonds/),
    });
  });

  test('one key reads the table, another the base rank, and a refusal gives its reason', async () => {
    const table = await openPosition(OPEN);
    const hear = (key) => table.page.keyboard.press(key).then(() => table.speech());
    await table.focus();
    expect(await hear('b')).toBe('Base rank 7.');
    expect(await hear('t')).toMatch(
      /^Base rank 7\. Reserve, 3 cards, 9 of spades\. Waste, 3 cards, 9 of hearts, 5 of clubs, 2 of diamonds\. Stock, \d+ cards\. Column 1, 1 card, 10 of spades\. Column 2, 2 cards, Jack of diamonds, 10 of clubs\./,
    );
    await table.type({ type: 'play', card: '9S', to: 'column-1' });
    expect(await table.speech()).toBe('Columns alternate red and black.');
  });

  test('a panel takes focus and gives it back, and a button that goes leaves it on the table', async () => {
    const table = await openPosition(NEARLY_WON);
    const listen = await screenReader(table);
    await table.button('Menu').press('Enter');
    await table.button('Statistics').press('Enter');
    expect((await listen()).focus).toBe('Statistics');
    await table.page.keyboard.press('Escape');
    expect((await listen()).focus).toBe('Menu');
    await table.button('Auto finish').press('Enter');
    expect((await listen()).focus).toMatch(/Stock/);
  });
});

test('red and black differ without colour: a red suit is hollow in the index', async () => {
  const table = await openPosition(OPEN);
  const fillOf = (card) =>
    table
      .card(card)
      .locator('.index path')
      .evaluate((suit) => +getComputedStyle(suit).fillOpacity);
  expect([await fillOf('9S'), await fillOf('TC')]).toEqual([1, 1]);
  expect(Math.max(await fillOf('9H'), await fillOf('JD'))).toBeLessThan(0.2);
});

test('in forced colours, cards keep their inks, and piles and the held card are outlined', async () => {
  const table = await openPosition(OPEN, '', { forcedColors: 'active' });
  await table.card('9H').click();
  const styleOf = (locator, name) => locator.evaluate((node, name) => getComputedStyle(node)[name], name);
  expect(await styleOf(table.card('9H').locator('svg'), 'color')).toBe('rgb(194, 22, 43)');
  expect(await styleOf(table.card('9H'), 'outlineWidth')).toBe('4px');
  expect(await styleOf(table.pile('foundation-2'), 'outlineStyle')).toBe('solid');
});

test.each([
  ['light', {}],
  ['dark', { ...PHONE, viewport: { width: 320, height: 568 } }],
])(
  'axe finds nothing in any state of the %s theme',
  async (theme, device) => {
    const table = new Table(
      await openPage(
        `${SCRIPT}<main><h1>Game</h1><canfield-game seed="21" theme="${theme}"></canfield-game></main>`,
        device,
      ),
    );
    await table.page.evaluate(axe.source);
    const load = (each) => table.call('load', createSave(each));
    const fromMenu = (entry) => () =>
      table
        .button('Menu')
        .click()
        .then(() => entry && table.button(entry).click());
    const states = {
      dealt: () => table.settled(),
      'long column': () => load(longColumn(20)),
      held: () => load(OPEN).then(() => table.card('9H').click()),
      menu: fromMenu(''),
      help: fromMenu('How to play'),
      statistics: fromMenu('Statistics'),
      seed: fromMenu('Seed'),
      leaving: () => table.drag({ type: 'draw' }).then(() => table.button('New game').click()),
      stuck: () => load(NEARLY_STUCK).then(() => table.card('8S').dblclick()),
      'auto finish': () => load(NEARLY_WON),
      won: () => table.call('finish'),
    };
    const found = {};
    for (const [name, reach] of Object.entries(states)) {
      await reach();
      const { violations } = await table.page.evaluate(() =>
        globalThis.axe.run({ rules: { 'target-size': { enabled: true } } }),
      );
      if (violations.length)
        found[name] = violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
      if (await table.element.getByRole('dialog').count()) await table.page.keyboard.press('Escape');
    }
    expect(found).toEqual({});
  },
  240_000,
);
