import { expect, test } from 'vitest';
import { deal, shuffle } from '../../engine.js';
import { arrowFor } from './arrows.js';
import { layOutTable } from './layout.js';
import { placeCards } from './placement.js';

test.each([
  [390, 420],
  [390, 700],
  [880, 700],
  [560, 330],
])('on a table of %i by %i, the arrow of a draw stays on the stock, clear of every caption', (width, height) => {
  const [layout, position] = [layOutTable({ width, height }, { hand: 'right' }), deal(shuffle(1))];
  const { outline } = arrowFor({ layout, position, placements: placeCards(layout, position) }, { type: 'draw' }, 1);
  const heights = [...outline.matchAll(/ ([\d.]+)/g)].map(([, y]) => y - layout.piles.stock.y);
  expect([heights.length, Math.min(...heights) >= 0, Math.max(...heights) <= layout.card.height]).toEqual([
    7,
    true,
    true,
  ]);
});
