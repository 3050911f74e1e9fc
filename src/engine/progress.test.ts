import { describe, expect, test } from 'vitest';
import { ORDERED_DECK, rankAfter } from './cards.js';
import { play } from './moves.js';
import { isStuck, movesTowardProgress } from './progress.js';
import { anyLongRuns, anyPosition, forAll } from './testing/arbitraries.js';
import { after, plainDistance, progressOf } from './testing/plain-rules.js';
import { validatePosition } from './validate.js';

/** Where the plain search gives up. */
const MOST_TABLES = 150;

test.each([
  ['long runs', anyLongRuns, 200],
  ['any position', anyPosition, 100],
])('each move toward progress begins a shortest way, and there is one if there is a way: %s', (_, positions, runs) => {
  const distances = [];
  const check = (position) => {
    const distance = plainDistance(position, MOST_TABLES);
    if (distance === undefined) return;
    distances.push(distance);
    const moves = movesTowardProgress(position);
    expect(moves.length > 0).toBe(distance < Infinity);
    for (const move of moves) {
      const next = after(position, move);
      expect(progressOf(next) === progressOf(position) ? plainDistance(next) : 0).toBe(distance - 1);
    }
  };
  forAll(
    runs,
    [positions],
    check,
    () => distances.length > runs * 0.8 && [2, 3, Infinity].every((far) => distances.includes(far)),
  );
});

/** A run down from a rank. Its suits are taken in turn. */
const run = (rank, length, suits) =>
  Array.from({ length }, (_, place) => rankAfter(rank, -place) + suits[place % suits.length]);

/** The base rank is Ace and no card is home. Those not in the columns are in `pile`, with the named ones on top. */
function table(rules, columns, pile = 'reserve', top = []) {
  const rest = ORDERED_DECK.filter((card) => !columns.flat().includes(card) && !top.includes(card));
  const empty = { reserve: [], stock: [], waste: [], foundations: [[], [], [], []] };
  return validatePosition({ ...empty, rules, base: 'A', redealsUsed: 0, columns, [pile]: [...rest, ...top] });
}

function countMovesToProgress(start) {
  let count = 0;
  for (let position = start; progressOf(position) === progressOf(start); count++) {
    expect(count).toBeLessThan(52);
    ({ position } = play(position, movesTowardProgress(position).at(-1)));
  }
  return count;
}

describe('where the runs have too many arrangements to try them all', () => {
  const rules = { build: 'any', draw: 1, autoPlay: 'off' };
  // The top cards stay a 4, a 6, an 8 and a Queen, so no Ace is ever uncovered and no column is ever emptied.
  const columns = [run('2', 12, 'C'), run('4', 12, 'D'), run('6', 12, 'H'), run('8', 10, 'S')];

  test('a game is stuck unless the reserve has a card that fits', () => {
    expect(isStuck(table(rules, columns, 'reserve', ['TS']))).toBe(true);
    expect(isStuck(table(rules, columns, 'reserve', ['5D']))).toBe(false);
  });

  test('the way to a card in the stock is to draw', () => {
    const position = table(rules, columns, 'stock', ['5D', '9S', 'TS']);
    expect(movesTowardProgress(position)).toEqual([{ type: 'draw' }]);
    expect(countMovesToProgress(position)).toBe(4);
  });

  test('an Ace is dug out through the empty columns, one card at a time', () => {
    const all = [...'CDHS'].flatMap((suit) => run('A', 13, suit));
    const position = table({ ...rules, runs: 'top-or-whole' }, [all, [], [], []]);
    expect(countMovesToProgress(position)).toBeGreaterThan(12);
  });
});
