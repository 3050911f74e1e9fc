import { expect, test } from 'vitest';
import { autoFinish } from './finish.js';
import { applyStep, isWon } from './position.js';
import { isStuck } from './progress.js';
import { anyPosition, forAll } from './testing/arbitraries.js';
import { plainFinish, plainlyStuck } from './testing/plain-rules.js';

test('isStuck agrees with trying every sequence of moves', () => {
  const met = { stuck: 0, open: 0 };
  const check = (start) => {
    // Where the plain routine runs dry, a game is stuck or close to it.
    for (const position of [start, plainFinish(start)]) {
      expect(isStuck(position)).toBe(plainlyStuck(position));
      met[isStuck(position) ? 'stuck' : 'open']++;
    }
  };
  forAll(200, [anyPosition], check, () => met.stuck > 30 && met.open > 30);
});

test('autoFinish gives an outcome exactly when the plain routine wins, and the same one', () => {
  const redeals = [];
  const check = (start) => {
    // With the reserve and the columns poured into the stock, a finish takes many passes.
    const { reserve, columns, stock } = start;
    const poured = {
      ...start,
      reserve: [],
      columns: [[], [], [], []],
      stock: [...stock, ...reserve, ...columns.flat()],
    };
    for (const position of [start, poured]) {
      const [outcome, end] = [autoFinish(position), plainFinish(position)];
      expect(outcome?.position).toEqual(isWon(end) && !isWon(position) ? end : undefined);
      if (!outcome) continue;
      expect(outcome.steps.reduce(applyStep, position)).toEqual(end);
      redeals.push(end.redealsUsed - position.redealsUsed);
    }
  };
  forAll(150, [anyPosition], check, () => redeals.length > 20 && Math.max(...redeals) > 2);
});
