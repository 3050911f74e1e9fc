// The places on the table that a player can mean, apart from where they lie.
import { foundationFor } from '../../engine/building.js';
import type { Card } from '../../engine/cards.js';
import type { Destination, Move } from '../../engine/moves.js';
import { cardsIn, isColumn, isFoundation, type Pile, type Position, runFrom } from '../../engine/position.js';

/** A pile, and the face-up card of it that is meant, if any is. */
export interface Target {
  pile: Pile;
  card?: Card;
}

/** Where the keyboard is: a pile, and how many cards down from its top. */
export interface Cursor {
  pile: Pile;
  depth: number;
}

/** Whether all a pile's cards show, one below the other. */
export const isSpread = ({ rules }: Position, pile: Pile, isRevealed?: boolean): boolean =>
  isColumn(pile) || (pile === 'reserve' && (isRevealed || rules.reserve === 'open'));

/** How many of the waste's cards show. */
export const fannedCount = ({ waste, rules }: Position): number => Math.min(waste.length, rules.draw);

/** How many places the keyboard can be at in a pile: one for each card that shows, and always one. */
export function depthOf(position: Position, pile: Pile, isRevealed?: boolean): number {
  if (isSpread(position, pile, isRevealed)) return Math.max(1, cardsIn(position, pile).length);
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

/** Any foundation stands for the right one. The engine refuses the piles that take no cards. */
export const destinationFor = (pile: Pile): Destination => (isFoundation(pile) ? 'foundation' : pile) as Destination;

/** The pile that a move ends on, or the stock for a draw. */
export function landingOf(position: Position, move: Move): Pile {
  if (move.type === 'draw') return 'stock';
  return move.to === 'foundation' ? foundationFor(position, move.card) : move.to;
}
