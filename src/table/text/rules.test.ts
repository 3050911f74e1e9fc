import { expect, test } from 'vitest';
import { deal, shuffle, variants } from '../../engine.js';
import { DEFAULT_RULES } from '../../engine/rules.js';
import { Words } from '../../lang/words.js';
import { describeRules, listStrategy } from './rules.js';

const words = new Words('en');

test.each(Object.entries(variants))('the help of %s says what may fill an empty column', (_, rules) => {
  const { reserve } = Object.fromEntries(describeRules(words, deal(shuffle(1), rules), {}));
  expect(reserve).toContain(words.text(rules.spaces === 'waste' ? 'spacesWaste' : 'spacesAny'));
});

test.each([
  [{ draw: 3 }, ['tipDrawThree']],
  [{ draw: 1 }, ['tipDrawOne']],
  [{ draw: 1, redeals: 0 }, []],
  [{ draw: 3, redeals: 2 }, []],
])('under %j, the help’s advice about the stock is %j', (rules, keys) => {
  const aboutStock = keys.map((key) => words.text(key));
  expect(listStrategy(words, { ...DEFAULT_RULES, ...rules })).toEqual([...aboutStock, ...words.list('tipList')]);
});
