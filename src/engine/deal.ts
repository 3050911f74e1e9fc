import { settle } from './automatic.js';
import { type Card, rankOf } from './cards.js';
import { validateDeck } from './deck.js';
import type { Position } from './position.js';
import { completeRules, type Rules } from './rules.js';

/** The table as the dealer leaves it, before any automatic move. */
export function layOut(deck: Card[], rules: Rules): Position {
  return {
    rules,
    base: rankOf(deck[13]),
    redealsUsed: 0,
    reserve: deck.slice(0, 13),
    stock: deck.slice(18).reverse(),
    waste: [],
    foundations: [[deck[13]], [], [], []],
    columns: deck.slice(14, 18).map((card) => [card]),
  };
}

/** Deals 52 cards, given in dealing order, and makes the automatic moves. */
export const deal = (deck: Card[], rules?: Partial<Rules>): Position =>
  settle(layOut(validateDeck(deck), completeRules(rules))).position;
