import { type Pile, PILES, type Position } from '../../engine/position.js';
import { type Cursor, depthOf } from '../../game/play/places.js';
import type { Layout } from '../geometry/layout.js';

export type Direction = 'left' | 'right' | 'up' | 'down';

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
  if (!holding && depth >= 0 && depth < depthOf(position, cursor.pile, layout.showsReserve)) {
    return { pile: cursor.pile, depth };
  }
  const pile = nearestPile(layout, cursor.pile, sign);
  return pile === cursor.pile ? cursor : { pile, depth: 0 };
}
