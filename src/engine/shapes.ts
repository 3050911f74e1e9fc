import { type Card, isRed, rankOf, RANKS, suitOf, SUITS } from './cards.js';
import type { Rules } from './rules.js';

/** More than any kind, length or place, so that these can be packed into one number. Text keys are much slower. */
const RADIX = 53;

/** A number below 52 for all that building looks at in a card: its rank, and perhaps its colour or its suit. */
function kindOf({ build }: Rules, card: Card): number {
  const rank = RANKS.indexOf(rankOf(card));
  if (build === 'any') return rank;
  return rank + RANKS.length * (build === 'suit' ? SUITS.indexOf(suitOf(card)) : Number(isRed(card)));
}

/**
 * Makes a filter that passes only those arrangements of the columns that the search for progress needs to visit.
 * `due` is the cards that could go home if they were uncovered.
 *
 * A column's shape is its length and the kind of its bottom card, which together give the kind of every card in it.
 * The four shapes decide which runs can move, what shapes result, and what the reserve and the waste can play on.
 * Whether a due card can be uncovered depends only on them and on that card's place. So if the shapes have been met
 * before, with a due card in each of the same places, the arrangement offers no new or shorter way to progress.
 * That bounds the search by shapes times places, a polynomial, whichever cards of a kind carry which runs.
 */
export function newShapesFilter(rules: Rules, due: Card[]): (arrangement: { columns: Card[][] }) => boolean {
  const placesByShapes = new Map<number, Set<number>>();
  return ({ columns }) => {
    const shapes = columns.map((cards) => cards.length && kindOf(rules, cards[0]) * RADIX + cards.length);
    const key = [...shapes].sort((one, other) => one - other).reduce((all, shape) => all * RADIX ** 2 + shape);
    const known = placesByShapes.get(key)?.size;
    const places = placesByShapes.get(key) ?? new Set();
    placesByShapes.set(key, places);
    for (const card of due) {
      const index = columns.findIndex((cards) => cards.includes(card));
      if (index >= 0) places.add(shapes[index] * RADIX + columns[index].indexOf(card));
    }
    return places.size !== known;
  };
}
