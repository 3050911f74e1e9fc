import { expect, test } from 'vitest';
import { DEFAULT_RULES } from '../../engine/rules.js';
import { Words } from '../../lang/words.js';
import { listStrategy } from './rules.js';

const words = new Words('en');

test.each([
  [{ draw: 3 }, ['tipDrawThree']],
  [{ draw: 1 }, ['tipDrawOne']],
  [{ draw: 1, redeals: 0 }, []],
  [{ draw: 3, redeals: 2 }, []],
])('under %j, the help’s advice about the stock is %j', (rules, keys) => {
  const aboutStock = keys.map((key) => words.text(key));
  expect(listStrategy(words, { ...DEFAULT_RULES, ...rules })).toEqual([...aboutStock, ...words.list('tipList')]);
});
