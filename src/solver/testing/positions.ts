import { settle } from '../../engine/automatic.js';
import { columnRefusal } from '../../engine/building.js';
import { type Card, type Rank, rankAfter, rankOf, RANKS, SUITS } from '../../engine/cards.js';
import type { Position } from '../../engine/position.js';
import { completeRules, type Rules } from '../../engine/rules.js';
import { validatePosition } from '../../engine/validate.js';

/** Multiplies the cases of the property tests: SOLVER_ROUNDS=50 looks much harder. */
export const ROUNDS = Number(process.env.SOLVER_ROUNDS ?? 1);

/** Far more than any test needs, even on a busy machine. */
export const PATIENT = { timeout: ROUNDS * 120_000 };

/** Gives a whole number from 0 up to, but not including, its argument. */
export type Random = (below: number) => number;

/** 2³² divided by the golden ratio, so that the counter visits every 32-bit value. */
const STRIDE = 0x9e3779b9;

/** One round of an integer hash. */
const scramble = (word: number): number => Math.imul(word ^ (word >>> 16), 0x45d9f3b) >>> 0;

export function seededRandom(seed: number): Random {
  let counter = seed;
  return (below) => {
    counter = (counter + STRIDE) | 0;
    return Math.floor((scramble(scramble(counter)) / 2 ** 32) * below);
  };
}

export const choose = <Item>(random: Random, items: readonly Item[]): Item => items[random(items.length)];

const suitsFrom = (base: Rank): Card[][] =>
  SUITS.map((suit) => RANKS.map((_, height): Card => `${rankAfter(base, height)}${suit}`));

/** Reads the reserve, stock, waste and columns, parted by bars. Every other card is home. */
export function compose(rules: Partial<Rules>, base: Rank, text: string): Position {
  const [reserve, stock, waste, ...columns] = text.split('|').map((pile) => pile.match(/\w\w/g) ?? []);
  const foundations = suitsFrom(base).map((cards) => cards.filter((card) => !text.includes(card)));
  return validatePosition({ rules, base, redealsUsed: 0, reserve, stock, waste, foundations, columns });
}

export interface Shape {
  /** The most cards that each suit has on its foundation. */
  maxHome: number;
  maxTalon: number;
  /** The most cards in the first column. */
  maxColumn: number;
  /** Roughly by how many ranks a card of the reserve may be out of order. */
  disorder: number;
}

/**
 * A random valid position of the given shape. The cards left over go to the reserve, roughly in the order that they
 * are needed, which keeps the game small however many they are, and leaves it near the edge between won and lost.
 */
export function randomPosition(random: Random, rules: Partial<Rules>, shape: Shape): Position {
  const base = choose(random, RANKS);
  const suits = suitsFrom(base);
  const foundations = suits.map((cards) => cards.splice(0, Math.max(0, shape.maxHome - random(4))));
  const position: Position = {
    rules: completeRules(rules),
    base,
    redealsUsed: 0,
    reserve: [],
    stock: [],
    waste: [],
    foundations,
    columns: [],
  };

  const disorder = 20 + random(10 * shape.disorder);
  const heightOf = (card: Card) => (RANKS.indexOf(rankOf(card)) - RANKS.indexOf(base) + 13) % 13;
  const loose = suits
    .flat()
    .map((card) => ({ card, need: heightOf(card) * 10 + random(disorder) }))
    .sort((first, second) => first.need - second.need)
    .map(({ card }) => card);
  const take = (cards: Card[]) => (cards.length ? loose.splice(loose.indexOf(choose(random, cards)), 1) : []);

  position.columns = [shape.maxColumn, 4, 3, 3].map((longest) => {
    const column = take(loose);
    for (let left = longest - 1 - random(3); left > 0; left--) {
      column.push(...take(loose.filter((card) => !columnRefusal(position, card, column.at(-1)))));
    }
    return column;
  });
  for (let left = shape.maxTalon - random(4); left > 0; left--) position.stock.push(...take(loose.slice(0, 20)));
  position.waste = position.stock.splice(random(position.stock.length + 1));
  position.reserve = loose.reverse();
  return validatePosition(settle(position).position);
}
