import type { Card } from '../engine/cards.js';
import { liftRefusal, type Move } from '../engine/moves.js';
import { isColumn, isFoundation, pileOf, type Position } from '../engine/position.js';
import { destinationFor, type Target } from './targets.js';

/** What a tap, or Enter, means. */
export type Intent =
  { type: 'hold'; card: Card } | { type: 'release' } | { type: 'send'; card: Card } | { type: 'move'; move: Move };

/** Picks the card up. If it cannot be picked up, tries to play it, so that the refusal says why. */
export const lift = (position: Position, card: Card): Intent =>
  liftRefusal(position, card)
    ? { type: 'move', move: { type: 'play', card, to: 'foundation' } }
    : { type: 'hold', card };

/** `isQuick` says that the same card was picked up or put back only a moment ago. */
export function interpret(
  position: Position,
  held: Card | undefined,
  target: Target | undefined,
  isQuick: boolean,
): Intent {
  if (!target) return { type: 'release' };
  const { pile, card } = target;
  if (pile === 'stock') return { type: 'move', move: { type: 'draw' } };
  if (card && isQuick) return { type: 'send', card };
  if (held && card === held) return { type: 'release' };
  if (held && (isFoundation(pile) || isColumn(pile)) && pile !== pileOf(position, held)) {
    return { type: 'move', move: { type: 'play', card: held, to: destinationFor(pile) } };
  }
  return card ? lift(position, card) : { type: 'release' };
}
