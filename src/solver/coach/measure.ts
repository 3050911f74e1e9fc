import type { Move } from '../../engine/moves.js';
import { DECK_SIZE } from '../fields.js';
import { canPack } from '../support.js';
import { findAdvice, MAX_POSITIONS } from './advise.js';
import { isAllKnown, type View } from './arrangements.js';
import { planForCards } from './cards-plan.js';
import { looksFirst } from './plans.js';

/** What play is for. A figure is from 0 to 1 in both: the chance of a win, or the share of the deck that comes home. */
export type Measure = 'win' | 'cards';

const CLEAR_CHANGE = 0.1;

/** The least change from a figure that is worth a remark: ten points of chance, or a tenth of the cards but at least one. */
export const clearChange = (measure: Measure, figure: number): number =>
  measure === 'win' ? CLEAR_CHANGE : Math.max(CLEAR_CHANGE * figure, 1 / DECK_SIZE);

/** The best moves found on what has been seen, up to the first that shows an unseen card. */
export function* planFor(view: View, measure: Measure, maxPositions: number = MAX_POSITIONS): Generator<void, Move[]> {
  if (!isAllKnown(view) && looksFirst(view)) return [{ type: 'draw' }];
  if (measure === 'cards' && canPack(view.position.rules)) return yield* planForCards(view, maxPositions);
  const { moves } = yield* findAdvice(view, maxPositions);
  return moves;
}
