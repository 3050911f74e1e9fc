import { settle } from './automatic.js';
import { type Card, rankOf } from './cards.js';
import { validateDeck } from './deck.js';
import { COLUMNS, type Position } from './position.js';
import { completeRules, type Rules } from './rules.js';

const RESERVE_SIZE = 13;

/** The table as the dealer leaves it, before any automatic move. */
export function layOut(deck: Card[], rules: Rules): Position {
  const [baseCard, ...rest] = deck.slice(RESERVE_SIZE);
  return {
    rules,
    base: rankOf(baseCard),
    redealsUsed: 0,
    reserve: deck.slice(0, RESERVE_SIZE),
    stock: rest.slice(COLUMNS.length).reverse(),
    waste: [],
    foundations: [[baseCard], [], [], []],
    columns: rest.slice(0, COLUMNS.length).map((card) => [card]),
  };
}

/** Deals 52 cards, given in dealing order, and makes the automatic moves. */
export const deal = (deck: Card[], rules?: Partial<Rules>): Position =>
  settle(layOut(validateDeck(deck), completeRules(rules))).position;
