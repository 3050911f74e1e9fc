import { expect, test } from 'vitest';
import { legalMoves, play } from '../../engine/moves.js';
import { isWon } from '../../engine/position.js';
import { anyPosition, forAll } from '../../engine/testing/arbitraries.js';
import { plainlyStuck } from '../../engine/testing/plain-rules.js';
import { bestPlayOf, usefulMove } from './useful-moves.js';

test('following usefulMove never comes back to a position, and ends won or stuck', () => {
  const endings = new Set();
  const check = (position) => {
    const seen = new Set();
    for (let move = usefulMove(position); move; move = usefulMove(position)) {
      const key = JSON.stringify({ ...position, redealsUsed: 0 });
      expect(seen.has(key)).toBe(false);
      seen.add(key);
      ({ position } = play(position, move));
    }
    expect(plainlyStuck(position)).toBe(!isWon(position));
    endings.add(isWon(position));
  };
  forAll(60, [anyPosition], check, () => endings.size === 2);
});

test('a double-tap sends a card home if it can go, else onto a card, and only then to a space', () => {
  forAll(100, [anyPosition], (position) => {
    const plays = legalMoves(position).filter(({ type }) => type === 'play');
    const kindOf = ({ to }) => {
      if (to === 'foundation') return 0;
      return position.columns[to.at(-1) - 1].length ? 1 : 2;
    };
    for (const card of new Set(plays.map((move) => move.card))) {
      const bestKind = Math.min(...plays.filter((move) => move.card === card).map(kindOf));
      const isPointless = bestKind === 2 && position.columns.some(([first]) => first === card);
      const best = bestPlayOf(position, card);
      expect(best && [best.card, kindOf(best)]).toEqual(isPointless ? undefined : [card, bestKind]);
    }
    if (position.stock.length) expect(bestPlayOf(position, position.stock[0])).toBeUndefined();
  });
});
