import { settle } from './automatic.js';
import { type Card, rankOf } from './cards.js';
import { validateDeck } from './deck.js';
import { COLUMNS, FOUNDATIONS, type Position } from './position.js';
import { completeRules, type Rules } from './rules.js';

const RESERVE_SIZE = 13;

/** The cards that start the foundations, in the deck's order. */
const baseCardsOf = (deck: Card[], { start }: Rules): Card[] =>
  start === 'twos' ? deck.filter((card) => rankOf(card) === '2') : [deck[RESERVE_SIZE]];

/** The table as the dealer leaves it, before any automatic move. */
export function layOut(deck: Card[], rules: Rules): Position {
  const baseCards = baseCardsOf(deck, rules);
  const rest = deck.filter((card) => !baseCards.includes(card));
  const reserve = rest.splice(0, RESERVE_SIZE);
  return {
    rules,
    base: rankOf(baseCards[0]),
    redealsUsed: 0,
    reserve,
    stock: rest.slice(COLUMNS.length).reverse(),
    waste: [],
    foundations: FOUNDATIONS.map((_, index) => baseCards.slice(index, index + 1)),
    columns: rest.slice(0, COLUMNS.length).map((card) => [card]),
  };
}

/** Deals 52 cards, given in dealing order, and makes the automatic moves. */
export const deal = (deck: Card[], rules?: Partial<Rules>): Position =>
  settle(layOut(validateDeck(deck), completeRules(rules))).position;
