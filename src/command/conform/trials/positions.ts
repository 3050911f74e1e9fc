// Positions that play seldom reaches, built directly.
import { settle } from '../../../engine/automatic.js';
import { columnRefusal, foundationRefusal } from '../../../engine/building.js';
import { type Card, type Rank, rankAfter, SUITS } from '../../../engine/cards.js';
import type { Position } from '../../../engine/position.js';
import type { Rules } from '../../../engine/rules.js';
import { shuffle } from '../../../engine/shuffle.js';
import { playRequest, type Request } from '../protocol.js';
import { isPossible } from './possible.js';
import { probesOf } from './probes.js';
import { baseFor, type Choose, chooser, rulesFor, type Scope, type Suite } from './suite.js';

/** The sizes that each pile is chosen from. */
interface Shape {
  home: number[];
  column: number[];
  reserve: number[];
  stock: number[];
}

const ANY_SIZE = [0, 1, 2, 3, 4, 5, 10, 20, 30];
const SHAPES: Record<string, Shape> = {
  'Early in the game': { home: [0, 0, 0, 1, 1, 2], column: [1, 1, 2, 3], reserve: [5, 10, 13], stock: ANY_SIZE },
  'In the middle': { home: [0, 1, 2, 3, 5, 7, 9], column: [0, 1, 2, 4, 6], reserve: [0, 1, 2, 6], stock: ANY_SIZE },
  'Long columns': { home: [0, 0, 1], column: [1, 1, 9, 12, 13, 14, 19, 26, 40], reserve: [0, 2], stock: ANY_SIZE },
  'The last cards of a pile': { home: [0, 1, 6, 9, 11], column: [0, 1, 2], reserve: [0, 1, 2], stock: [0, 1, 2, 3, 4] },
  Redeals: { home: [1, 4, 10, 12, 13], column: [0, 1, 3], reserve: [0, 3], stock: [0] },
  'Close to a win': {
    home: [10, 11, 12, 12, 13, 13, 13],
    column: [0, 0, 1, 2],
    reserve: [0, 1, 2],
    stock: [0, 0, 1, 3],
  },
};
const [BATCHES, BATCH_SIZE] = [6, 13];
const REDEALS_USED = [0, 0, 0, 1, 2, 3, 5, 9, 30, 127, 255, 1000];
/** The most cards that a deal leaves for the stock and the waste. */
const MOST_UNDEALT = { dealt: 34, twos: 31 };

function build(shape: Shape, rules: Required<Rules>, base: Rank, deck: Card[], choose: Choose): Position {
  const redealsUsed =
    rules.redeals === 'unlimited' ? choose(REDEALS_USED) : Math.max(0, rules.redeals - choose([0, 1, 2]));
  const foundations = [...SUITS]
    .sort((one, other) => deck.indexOf(`A${one}`) - deck.indexOf(`A${other}`))
    .map((suit, index) => {
      const length = Math.max(choose(shape.home), Number(index === 0 || rules.start === 'twos'));
      return Array.from({ length }, (_, height): Card => `${rankAfter(base, height)}${suit}`);
    })
    .sort((one, other) => Number(!one.length) - Number(!other.length));
  const table: Position = { rules, base, redealsUsed, foundations, columns: [], reserve: [], stock: [], waste: [] };
  const spare = deck.filter((card) => !foundations.flat().includes(card));
  const take = (test: (card: Card) => boolean): Card[] =>
    spare.some(test) ? spare.splice(spare.findIndex(test), 1) : [];

  // Cards picked at random would seldom have a move, so most are picked to have one.
  const isDue = (card: Card): boolean => !foundationRefusal(table, card);
  const fits = (card: Card): boolean =>
    table.columns.some((cards) => cards.length && !columnRefusal(table, card, cards.at(-1)));
  const isAny = (): boolean => true;
  const takeOneOf = (tests: ((card: Card) => boolean)[]): Card[] => {
    const wanted = take(choose(tests));
    return wanted.length ? wanted : take(isAny);
  };
  for (let index = 0; index < 4; index++) {
    const [length, other] = [choose(shape.column), choose(table.columns) ?? []];
    const runs = [other[0], choose(other)].filter(Boolean);
    const takers = runs.map((run) => (card: Card) => !columnRefusal(table, run, card));
    const cards = length ? takeOneOf([isAny, isDue, ...takers]) : [];
    for (let size = 1; size < length && cards.length; size++) {
      cards.unshift(...take((card) => !columnRefusal(table, cards[0], card)));
    }
    table.columns.splice(choose([0, 1, 2, 3]), 0, cards);
  }
  const sizes = { waste: choose([0, 1, 3]), reserve: choose(shape.reserve), stock: choose(shape.stock) };
  for (const pile of ['waste', 'reserve', 'stock'] as const) {
    for (let size = 0; size < sizes[pile]; size++) table[pile].unshift(...takeOneOf([isAny, isDue, fits, fits]));
  }
  table[sizes.waste || !sizes.stock ? 'waste' : 'stock'].unshift(...spare);
  while (table.stock.length + table.waste.length > MOST_UNDEALT[rules.start]) {
    table.reserve.unshift(...(table.stock.length > table.waste.length ? table.stock : table.waste).splice(0, 1));
  }
  return settle(table).position;
}

export function positionSuite(scope: Scope): Suite {
  const batches = Object.entries(SHAPES).flatMap(([name, shape]) =>
    Array.from({ length: BATCHES }, (_, index) => ({ name: `${name}, batch ${index + 1}`, shape })),
  );
  const tests = batches.map(({ name, shape }, index) => ({
    name,
    *requests(): Generator<Request> {
      const seed = scope.seed * batches.length + index;
      const choose = chooser(seed);
      for (const [turn, rules] of rulesFor({ ...scope, seed }, BATCH_SIZE).entries()) {
        const position = build(shape, rules, baseFor(rules, turn), shuffle(`position ${seed} ${turn}`), choose);
        if (isPossible(position)) yield* probesOf(position, choose).map((move) => playRequest(position, move));
      }
    },
  }));
  return { name: 'Built positions', kind: 'comparison', tests };
}
