import fc from 'fast-check';
import { settle } from '../automatic.js';
import { columnRefusal } from '../building.js';
import { ORDERED_DECK, rankAfter, RANKS, SUITS } from '../cards.js';
import { deal } from '../deal.js';
import { legalMoves, play } from '../moves.js';
import { COLUMNS, isWon } from '../position.js';
import { RULES } from '../rules.js';
import { shuffle } from '../shuffle.js';
import { validatePosition } from '../validate.js';
import { plainDistance } from './plain-rules.js';
import { CanfieldError } from '../../base/errors.js';

/** Every run tries the same cases, unless it is given another seed. */
export const PROPERTY_SEED = Number(process.env.PROPERTY_SEED ?? 1);

const MOST_BATCHES = 20;

/**
 * A seed for each batch of random cases, until the test has met enough of the rare ones. An unlucky seed only takes
 * longer, and a generator that cannot reach those cases fails.
 */
export function* seedsUntil(hasMetEnough) {
  for (let batch = 0; batch < MOST_BATCHES; batch++) {
    yield PROPERTY_SEED + batch;
    if (hasMetEnough()) return;
  }
  throw new Error(`${MOST_BATCHES} batches of random cases from seed ${PROPERTY_SEED} did not meet ${hasMetEnough}`);
}

export function forAll(numRuns, arbitraries, property, hasMetEnough = () => true) {
  const holds = fc.property(...arbitraries, (...values) => void property(...values));
  for (const seed of seedsUntil(hasMetEnough)) fc.assert(holds, { seed, numRuns });
}

const anyValueOf = ({ values, countsFrom }) =>
  fc.constantFrom(...values, ...(countsFrom === 0 ? [...values, 0, 1, 2] : []));

export const anyRules = fc.record(
  Object.fromEntries(Object.entries(RULES).map(([name, rule]) => [name, anyValueOf(rule)])),
  { noNullPrototype: true },
);

/** All that can be asked for: a draw, and each card to each destination. */
export const EVERY_MOVE = [
  { type: 'draw' },
  ...ORDERED_DECK.flatMap((card) => ['foundation', ...COLUMNS].map((to) => ({ type: 'play', card, to }))),
];

/** Numbers that each pick one of the legal moves. */
export const anyPicks = (maxLength) => fc.array(fc.nat(999), { maxLength, size: 'max' });

/** The picked moves, each with the position that it leads to. */
export function playOut(position, picks) {
  return picks.flatMap((pick) => {
    const moves = legalMoves(position);
    if (!moves.length) return [];
    const move = moves[pick % moves.length];
    ({ position } = play(position, move));
    return [{ move, position }];
  });
}

const midgame = fc.tuple(fc.nat(), anyRules, anyPicks(120)).map(([seed, rules, picks]) => {
  const start = deal(shuffle(seed), rules);
  return playOut(start, picks).at(-1)?.position ?? start;
});

/** Random play seldom gets far, so late positions are made directly: most cards home, and the rest strewn lawfully. */
const endgame = fc
  .record({
    seed: fc.nat(),
    rules: anyRules,
    base: fc.constantFrom(...RANKS),
    heights: fc.array(fc.integer({ min: 6, max: 13 }), { minLength: 4, maxLength: 4 }),
    reserveSize: fc.constantFrom(0, 0, 1, 3, 6, 13),
    wasteSize: fc.nat(8),
  })
  .map(({ seed, rules, base, heights, reserveSize, wasteSize }) => {
    const foundations = SUITS.map((suit, index) =>
      Array.from({ length: heights[index] }, (_, height) => rankAfter(base, height) + suit),
    );
    const stock = shuffle(seed).filter((card) => !foundations.flat().includes(card));
    const reserve = stock.splice(0, reserveSize);
    const columns = [[], [], [], []];
    for (const card of stock.splice(0, seed % 17)) {
      (columns.find((cards) => !columnRefusal({ base, rules }, card, cards.at(-1))) ?? stock).push(card);
    }
    const waste = stock.splice(0, wasteSize);
    const strewn = { rules, base, redealsUsed: 0, reserve, stock, waste, foundations, columns };
    return validatePosition(settle(strewn).position);
  });

export const anyPosition = fc.oneof({ arbitrary: midgame, weight: 1 }, { arbitrary: endgame, weight: 2 });

/**
 * A position with long runs, where progress is seldom one move away: the columns grow toward the given lengths, and the
 * cards that could be played lie deepest in the reserve or the waste. `heights` counts each suit's cards at home.
 */
function strewRuns({ seed, rules, base, heights, lengths, reserveSize, wasteSize }) {
  const foundations = SUITS.map((suit, index) =>
    Array.from({ length: heights[index] }, (_, height) => rankAfter(base, height) + suit),
  );
  const due = SUITS.map((suit, index) => rankAfter(base, heights[index]) + suit);
  const left = shuffle(seed).filter((card) => !foundations.flat().includes(card));
  const fits = (card, cards) => !columnRefusal({ base, rules }, card, cards.at(-1));
  const take = (test) => (left.some(test) ? left.splice(left.findIndex(test), 1) : []);
  const columns = [[], [], [], []];
  const extend = (cards, length) => {
    for (let round = 0; round < length; round++) {
      const [next] = take((card) => fits(card, cards));
      if (next) cards.push(next);
      else cards.unshift(...take((card) => fits(cards[0], [card])));
    }
  };
  columns.forEach((cards, index) => extend(cards, lengths[index]));
  const isUseful = (card) => due.includes(card) || columns.some((cards) => fits(card, cards));
  if (left.length) {
    for (const cards of columns) while (due.includes(cards.at(-1))) left.push(cards.pop());
  }
  left.sort((one, other) => isUseful(other) - isUseful(one));
  const reserve = reserveSize ? left.splice(0, Math.max(reserveSize, left.filter(isUseful).length + 1)) : [];
  const waste = left.splice(0, wasteSize);
  const strewn = { rules, base, redealsUsed: 0, reserve, stock: left, waste, foundations, columns };
  return validatePosition(settle(strewn).position);
}

const fourOf = (...values) => fc.array(fc.constantFrom(...values), { minLength: 4, maxLength: 4 });

const longRuns = (choices) =>
  fc
    .record({ seed: fc.nat(), rules: anyRules, base: fc.constantFrom(...RANKS), wasteSize: fc.nat(8), ...choices })
    .map(strewRuns)
    .filter((position) => !isWon(position) && plainDistance(position, 0) !== 1);

const rulesWith = (choices) =>
  fc.tuple(anyRules, fc.record(choices)).map(([rules, chosen]) => ({ ...rules, ...chosen }));
const looseBuild = fc.constantFrom('any', 'any', 'alternate');

export const anyLongRuns = fc.oneof(
  longRuns({
    heights: fourOf(0, 0, 1, 2, 4, 6, 8, 13),
    lengths: fourOf(1, 2, 3, 4, 5, 7, 13, 15, 28),
    reserveSize: fc.constantFrom(0, 1, 1, 13),
  }),
  // Runs change places, and all that is not in the columns is out of reach.
  longRuns({
    rules: rulesWith({ build: looseBuild, runs: fc.constantFrom('any', 'top-or-whole') }),
    heights: fourOf(0, 3, 4, 5, 6),
    lengths: fourOf(2, 3, 4, 5, 6, 14),
    reserveSize: fc.constant(52),
  }),
  // An empty column takes a search only if every card is in the columns, and the base cards are covered.
  longRuns({
    rules: rulesWith({ buildOnBase: fc.constant('allow') }),
    heights: fourOf(0, 0, 0, 11, 12, 13, 13, 13),
    lengths: fourOf(0, 2, 6, 13, 14, 52, 52),
    reserveSize: fc.constant(0),
  }),
);

/** The text with a few characters dropped, added or changed. */
export const damaged = (text) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(4), fc.stringMatching(/^[;,=%!dfAT0-9CH♦ -]{0,2}$/)), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) => edits.reduce((all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut), text));

export const anyValue = fc.oneof(
  fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true, withMap: true, withDate: true }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom(Symbol('odd'), () => {}, '\ud800', '__proto__', 'constructor'),
);

export function deepFreeze(value) {
  if (Object(value) === value) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** What the reader gives, or nothing if it throws a short `CanfieldError`. Any other error fails the test. */
export function readsOrRefuses(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof CanfieldError && /^.{10,400}$/s.test(error.message))) throw error;
  }
}
