import { describe, expect, test } from 'vitest';
import { NEARLY_WON, OPEN, position } from './support/positions.js';
import { screenReader } from './support/screen-reader.js';
import { useSite } from './support/use-site.js';

const { openPosition } = useSite();

describe('with the keyboard and a screen reader', () => {
  test('a move and all it sets off are one sentence, and focus stays on the destination', async () => {
    const table = await openPosition(
      position({ 'foundation-1': '7S', reserve: 'KD 7H 2D', 'column-1': 'QS JH', 'column-2': 'KH' }),
    );
    const listen = await screenReader(table);
    await table.focus();
    await table.type({ type: 'play', card: 'QS', to: 'column-2' });
    expect(await listen()).toEqual({
      focus: 'Jack of hearts, Column 2',
      live: 'Queen of spades with 1 card on it to Column 2; 2 of diamonds fills Column 1; 7 of hearts to its foundation; Reserve shows King of diamonds.',
    });
    for (const key of ['ArrowUp', 'z']) await table.page.keyboard.press(key);
    expect(await listen()).toMatchObject({
      focus: 'King of hearts, Column 2',
      live: expect.stringMatching(
        /^Undone: Queen of spades with 1 card on it to Column 2; Reserve shows 2 of diamonds/,
      ),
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
    await table.button('My games').press('Enter');
    expect((await listen()).focus).toBe('My games');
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
  await table.card('9H').click({ force: true });
  const styleOf = (locator, name) => locator.evaluate((node, name) => getComputedStyle(node)[name], name);
  expect(await styleOf(table.card('9H').locator('svg'), 'color')).toBe('rgb(194, 22, 43)');
  expect(await styleOf(table.card('9H'), 'outlineWidth')).toBe('4px');
  expect(await styleOf(table.pile('foundation-2'), 'outlineStyle')).toBe('solid');
});
