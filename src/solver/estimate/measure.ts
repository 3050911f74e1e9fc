import type { Move } from '../../engine/moves.js';
import { DECK_SIZE } from '../packed/fields.js';
import { canPack } from '../packed/support.js';
import { findAdvice, MAX_POSITIONS } from './advise.js';
import { isAllKnown, type View } from './arrangements.js';
import { planForCards } from './cards-plan.js';
import { looksFirst } from './plans.js';

/** What play is for. A figure is from 0 to 1 in both: the chance of a win, or the share of the deck that comes home. */
export type Measure = 'win' | 'cards';

/** Ten points of chance. In cards it is a twentieth of those to expect, but at least half a card. */
const CLEAR = { chance: 0.1, shareOfCards: 0.05, cards: 0.5 };

/** The least change from a figure that is worth a remark. */
export const clearChange = (measure: Measure, figure: number): number =>
  measure === 'win' ? CLEAR.chance : Math.max(CLEAR.shareOfCards * figure, CLEAR.cards / DECK_SIZE);

/** The best moves found on what has been seen, up to the first that shows an unseen card. */
export function* planFor(view: View, measure: Measure, maxPositions: number = MAX_POSITIONS): Generator<void, Move[]> {
  if (!isAllKnown(view) && looksFirst(view)) return [{ type: 'draw' }];
  if (measure === 'cards' && canPack(view.position.rules)) return yield* planForCards(view, maxPositions);
  const { moves } = yield* findAdvice(view, maxPositions);
  return moves;
}
