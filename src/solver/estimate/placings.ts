// What a line of moves does to the cards in sight, for the reasons to pick from.

import type { Card } from '../../engine/cards.js';
import { type Destination, type Move, playLegal } from '../../engine/moves.js';
import { applyStep, isColumn, type Pile, topOf } from '../../engine/position.js';
import type { View } from './arrangements.js';

/** A card that a line plays, or that goes home by itself on the way. */
export interface Placing {
  card: Card;
  from: Pile;
  to: Destination;
  /** The column's card that it lands on, if any. */
  onto?: Card;
  /** The index of the move in the line, and how many of the moves up to there are draws or redeals. */
  index: number;
  draws: number;
  redealsUsed: number;
}

/** Ends where an unseen card comes to light, since whatever follows may depend on it. */
export function placingsOf({ position: start, unseen }: View, line: Move[]): Placing[] {
  const placings: Placing[] = [];
  let position = start;
  let draws = 0;
  for (const [index, move] of line.entries()) {
    if (move.type === 'draw') draws++;
    for (const step of playLegal(position, move).steps) {
      const { cause, cards, from, to } = step;
      if (to !== 'stock' && to !== 'waste' && cause !== 'refill') {
        const place = isColumn(to) ? { to, onto: topOf(position, to) } : { to: 'foundation' as const };
        placings.push({ card: cards[0], from, ...place, index, draws, redealsUsed: position.redealsUsed });
      }
      position = applyStep(position, step);
      if (unseen.some((card) => position.waste.includes(card) || card === position.reserve.at(-1))) return placings;
    }
  }
  return placings;
}
