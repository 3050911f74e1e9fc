import type { Card, Rank } from './cards.js';
import { isOneOf } from '../base/checks.js';
import type { Rules } from './rules.js';

/** Everything on the table. Every pile lists its bottom card first and its top card last. */
export interface Position {
  rules: Rules;
  base: Rank;
  redealsUsed: number;
  reserve: Card[];
  stock: Card[];
  waste: Card[];
  foundations: Card[][];
  columns: Card[][];
}

export const COLUMNS = ['column-1', 'column-2', 'column-3', 'column-4'] as const;
export const FOUNDATIONS = ['foundation-1', 'foundation-2', 'foundation-3', 'foundation-4'] as const;
export const PILES = ['stock', 'waste', 'reserve', ...FOUNDATIONS, ...COLUMNS] as const;

export type Column = (typeof COLUMNS)[number];
export type Foundation = (typeof FOUNDATIONS)[number];
export type Pile = (typeof PILES)[number];

/** Cards passing from the top of one pile to the top of another, listed as they lie afterwards. */
export interface Step {
  cause: 'player' | 'refill' | 'auto-play';
  cards: Card[];
  from: Pile;
  to: Pile;
}

export const isColumn = (pile: unknown): pile is Column => isOneOf(COLUMNS, pile);
export const isFoundation = (pile: unknown): pile is Foundation => isOneOf(FOUNDATIONS, pile);

/** The cards of every pile, in the order of `PILES`. */
export const pilesOf = ({ stock, waste, reserve, foundations, columns }: Position): Card[][] => [
  stock,
  waste,
  reserve,
  ...foundations,
  ...columns,
];

/** The opposite of `pilesOf`. */
export const withPiles = (
  { rules, base, redealsUsed }: Pick<Position, 'rules' | 'base' | 'redealsUsed'>,
  [stock, waste, reserve, ...rest]: Card[][],
): Position => ({
  rules,
  base,
  redealsUsed,
  reserve,
  stock,
  waste,
  foundations: rest.slice(0, 4),
  columns: rest.slice(4),
});

export function cardsIn(position: Position, pile: Pile): Card[] {
  if (isColumn(pile)) return position.columns[COLUMNS.indexOf(pile)];
  if (isFoundation(pile)) return position.foundations[FOUNDATIONS.indexOf(pile)];
  return position[pile];
}

export const topOf = (position: Position, pile: Pile): Card | undefined => cardsIn(position, pile).at(-1);
export const pileOf = (position: Position, card: Card): Pile =>
  PILES[pilesOf(position).findIndex((cards) => cards.includes(card))];

/** The card with those that lie on it. */
export function runFrom(position: Position, card: Card): Card[] {
  const cards = cardsIn(position, pileOf(position, card));
  return cards.slice(cards.indexOf(card));
}

export const countHome = (position: Position): number => position.foundations.flat().length;

/** Whether all 52 cards are home. */
export const isWon = (position: Position): boolean => position.foundations.every((cards) => cards.length === 13);

/** Moves the cards and asks no questions: the step must be one that the rules gave. */
export function applyStep(position: Position, { cards, from, to }: Step): Position {
  const piles = pilesOf(position).map((pile, index) => {
    if (PILES[index] === from) return pile.slice(0, -cards.length);
    return PILES[index] === to ? [...pile, ...cards] : pile;
  });
  const next = withPiles(position, piles);
  if (to === 'stock') next.redealsUsed++;
  return next;
}
