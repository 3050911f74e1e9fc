import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deal, isWon, play, shuffle, variants } from '../../engine.js';
import { anyPosition, deepFreeze, forAll } from '../../engine/testing/arbitraries.js';
import { hiddenCards } from '../../saves/sight.js';
import { bundled } from '../testing/bundled.js';
import { positionAfter } from './lines.js';
import { compose } from '../testing/positions.js';

const { advise, oracleVerdict } = bundled;

/** Any position, with any of its face-down cards unseen, or with all that a player coming to it would not know. */
const anyView = fc.tuple(anyPosition, fc.nat(), fc.boolean()).map(([position, seed, isPatchy]) => {
  const hidden = hiddenCards(position);
  const chosen = shuffle(seed).slice(0, 26);
  return { position, unseen: isPatchy ? hidden.filter((card) => chosen.includes(card)) : hidden };
});

function exchanged(position, unseen, order) {
  const swap = (pile) => pile.map((card) => order[unseen.indexOf(card)] ?? card);
  return { ...position, reserve: swap(position.reserve), stock: swap(position.stock) };
}

const isStillHidden = ({ stock, reserve }, unseen) =>
  unseen.every((card) => stock.includes(card) || reserve.slice(0, -1).includes(card));

const ordersOf = (cards) =>
  cards.length
    ? cards.flatMap((first) => ordersOf(cards.filter((card) => card !== first)).map((rest) => [first, ...rest]))
    : [[]];

test('exchanging unseen cards, or listing them in another order, never changes the advice', { tags: 'slow' }, () => {
  let changed = 0;
  const check = ({ position, unseen }, seed) => {
    const order = shuffle(seed).filter((card) => unseen.includes(card));
    changed += Number(String(order) !== String(unseen));
    expect(advise(exchanged(position, unseen, order), { unseen: order, maxPositions: 4000 })).toEqual(
      advise(deepFreeze(position), { unseen: deepFreeze(unseen), maxPositions: 4000 }),
    );
  };
  forAll(250, [anyView, fc.nat()], check, () => changed > 100);
});

test('the moves are legal, and end with the first that shows an unseen card, or with the win', { tags: 'slow' }, () => {
  const endings = { shown: 0, won: 0 };
  const check = ({ position, unseen }) => {
    const { moves, chance } = advise(position, { unseen, maxPositions: 4000 });
    expect(chance >= 0 && chance <= 1).toBe(true);
    if (!moves.length) return;
    expect(isStillHidden(positionAfter(position, moves.slice(0, -1)), unseen)).toBe(true);
    const end = positionAfter(position, moves);
    expect(isWon(end) || !isStillHidden(end, unseen)).toBe(true);
    endings[unseen.length ? 'shown' : 'won']++;
  };
  forAll(250, [anyView], check, () => endings.shown > 10 && endings.won > 10);
});

test('it gives up on unseen cards only where no move can show one', { tags: 'slow' }, () => {
  const canShow = (start, unseen) => {
    const keyOf = ({ stock, waste, reserve, columns }) => [stock, waste, reserve, ...columns.toSorted()].join('|');
    const known = new Map([[keyOf(start), start]]);
    for (const position of known.values()) {
      if (!isStillHidden(position, unseen)) return true;
      for (const next of bundled.nextPositions(position)) if (!known.has(keyOf(next))) known.set(keyOf(next), next);
    }
    return false;
  };
  let empty = 0;
  for (let seed = 1; empty < 3; seed++) {
    let position = deal(shuffle(seed));
    let moves;
    do {
      ({ moves } = advise(position, { unseen: hiddenCards(position), maxPositions: 3000 }));
      position = positionAfter(position, moves);
    } while (moves.length);
    // Early dead ends are small enough to search with the engine alone.
    if (position.reserve.length < 12) continue;
    empty++;
    expect([seed, canShow(position, hiddenCards(position))]).toEqual([seed, false]);
  }
});

test('with a few unseen cards the chance is exact', () => {
  const chances = new Set();
  for (const text of ['TC QC TS TH KC||QS KS JS|JH|JC|QH|KH', '9S KH JC KS||QH KC KD TC QC|QD|JS|QS|TS']) {
    const start = compose({}, 'A', text);
    for (const position of [start, ...bundled.nextPositions(start)]) {
      const unseen = hiddenCards(position);
      const verdicts = ordersOf(unseen).map((order) => oracleVerdict(exchanged(position, unseen, order), 100_000));
      const chance = verdicts.filter((verdict) => verdict === 'winnable').length / verdicts.length;
      expect(advise(position, { unseen }).chance).toBeCloseTo(chance, 10);
      chances.add(chance);
    }
  }
  expect(chances.size).toBeGreaterThan(2);
});

test.each(Object.keys(variants))('it plays %s to an end', (name) => {
  let position = deal(shuffle(21), variants[name]);
  for (let answers = 0; ; answers++) {
    const { moves } = advise(position, { unseen: hiddenCards(position), maxPositions: 5000 });
    if (!moves.length) break;
    expect(answers).toBeLessThan(48);
    position = positionAfter(position, moves);
  }
  expect(hiddenCards(position).filter((card) => position.stock.includes(card))).toEqual([]);
});

test('even with no effort to spare it gives a legal move', () => {
  const position = deal(shuffle(21), variants.rainfall);
  const { moves } = advise(position, { unseen: hiddenCards(position), maxPositions: 0 });
  expect(play(position, moves[0]).ok).toBe(true);
});

describe('bad input', () => {
  const position = deal(shuffle(21));
  test.each([
    [undefined, 'The options must be an object, not undefined.'],
    [{}, 'The option unseen must be a list of cards, not undefined.'],
    [{ unseen: ['1X'] }, '"1X" in unseen is not a card.'],
    [{ unseen: position.columns[0] }, `${position.columns[0]} cannot be unseen`],
    [{ unseen: position.reserve }, `${position.reserve.at(-1)} cannot be unseen`],
    [{ unseen: [], maxPositions: -1 }, 'The option maxPositions must be a number from 0, not -1.'],
    [{ unseen: [], timeLimitMs: 5 }, 'There is no option "timeLimitMs"; the options are unseen, maxPositions.'],
  ])('%j is refused', (options, message) => {
    expect(() => advise(position, options)).toThrow(message);
  });
});
