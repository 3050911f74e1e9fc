import { cardsIn, type Pile, PILES, type Position, runFrom } from '../engine/position.js';
import type { Layout } from './layout.js';
import { fannedCount, isSpread } from './placement.js';
import type { Target } from './targets.js';

/** Where the keyboard is: a pile, and how many cards down from its top. */
export interface Cursor {
  pile: Pile;
  depth: number;
}

export type Direction = 'left' | 'right' | 'up' | 'down';

/** How many places the keyboard can be at in a pile: one for each card that shows, and always one. */
export function depthOf(position: Position, pile: Pile): number {
  if (isSpread(position, pile)) return Math.max(1, cardsIn(position, pile).length);
  return pile === 'waste' ? Math.max(1, fannedCount(position)) : 1;
}

export function targetOf(position: Position, { pile, depth }: Cursor): Target {
  const card = cardsIn(position, pile).at(-1 - depth);
  return { pile, card: pile === 'stock' ? undefined : card };
}

/** The opposite of `targetOf`. */
export function cursorAt(position: Position, { pile, card }: Target): Cursor {
  const depth = card ? runFrom(position, card).length - 1 : 0;
  return { pile, depth: Math.min(depth, depthOf(position, pile) - 1) };
}

/** The piles as they look: row by row, left to right. */
export const readingOrder = ({ piles }: Layout): Pile[] =>
  [...PILES].sort((a, b) => piles[a].y - piles[b].y || piles[a].x - piles[b].x);

function nearestPile({ piles }: Layout, from: Pile, sign: number): Pile {
  const distance = (pile: Pile): number =>
    2 * Math.abs(piles[pile].x - piles[from].x) + Math.abs(piles[pile].y - piles[from].y);
  const beyond = PILES.filter((pile) => (piles[pile].y - piles[from].y) * sign > 0);
  return beyond.sort((a, b) => distance(a) - distance(b))[0] ?? from;
}

/**
 * Left and right run through all piles as through lines of text. Up and down run through a pile's cards and then
 * on to the next pile; with a card in hand only piles matter.
 */
export function moveCursor(
  layout: Layout,
  position: Position,
  cursor: Cursor,
  direction: Direction,
  holding: boolean,
): Cursor {
  const sign = direction === 'left' || direction === 'up' ? -1 : 1;
  if (direction === 'left' || direction === 'right') {
    const order = readingOrder(layout);
    return { pile: order[(order.indexOf(cursor.pile) + sign + order.length) % order.length], depth: 0 };
  }
  const depth = cursor.depth - sign;
  if (!holding && depth >= 0 && depth < depthOf(position, cursor.pile)) return { pile: cursor.pile, depth };
  const pile = nearestPile(layout, cursor.pile, sign);
  return pile === cursor.pile ? cursor : { pile, depth: 0 };
}
