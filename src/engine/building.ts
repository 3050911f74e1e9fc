import { type Card, isRed, rankAfter, rankOf, suitOf } from './cards.js';
import { type Foundation, FOUNDATIONS, type Position, topOf } from './position.js';

export type ColumnRefusal =
  'column-builds-down' | 'column-alternates-colours' | 'column-builds-in-suit' | 'no-building-on-base';
export type FoundationRefusal = 'foundation-starts-with-base' | 'foundation-builds-up';

/** Why `card` may not lie on `beneath` in a column, if it may not. An empty column takes anything. */
export function columnRefusal({ base, rules }: Position, card: Card, beneath?: Card): ColumnRefusal | undefined {
  if (!beneath) return undefined;
  if (rules.buildOnBase === 'forbid' && rankOf(beneath) === base) return 'no-building-on-base';
  if (rankAfter(rankOf(card)) !== rankOf(beneath)) return 'column-builds-down';
  if (rules.build === 'any') return undefined;
  if (rules.build === 'suit') return suitOf(card) === suitOf(beneath) ? undefined : 'column-builds-in-suit';
  return isRed(card) === isRed(beneath) ? 'column-alternates-colours' : undefined;
}

/** The foundation of the card's suit, or the first empty one if that suit has not started. */
export function foundationFor({ foundations }: Position, card: Card): Foundation {
  const started = foundations.findIndex(([first]) => first && suitOf(first) === suitOf(card));
  return FOUNDATIONS[started < 0 ? foundations.findIndex(([first]) => !first) : started];
}

/** Why it is not this card's turn to go home, if it is not. */
export function foundationRefusal(position: Position, card: Card): FoundationRefusal | undefined {
  const top = topOf(position, foundationFor(position, card));
  if (!top) return rankOf(card) === position.base ? undefined : 'foundation-starts-with-base';
  return rankOf(card) === rankAfter(rankOf(top)) ? undefined : 'foundation-builds-up';
}
