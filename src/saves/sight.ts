import type { Card } from '../engine/cards.js';
import type { Position } from '../engine/position.js';

/** The stock's cards that have never been turned. */
export const unturned = ({ stock, redealsUsed }: Position): Card[] => (redealsUsed ? [] : stock);

/** The cards that nobody has seen who came straight to this position. */
export function hiddenCards(position: Position): Card[] {
  const { rules, reserve } = position;
  return [...unturned(position), ...(rules.reserve === 'open' ? [] : reserve.slice(0, -1))];
}
