import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from './deal.js';
import { legalMoves } from './moves.js';
import { pilesOf } from './position.js';
import { DEFAULT_RULES, pickRules } from './rules.js';
import { shuffle } from './shuffle.js';
import { anyPosition, anyRules, forAll } from './testing/arbitraries.js';
import { validatePosition } from './validate.js';
import { VARIANT_NAMES, variants } from './variants.js';

const FIRST_RULES = { draw: 3, redeals: 'unlimited', autoPlay: 'base', buildOnBase: 'allow' };

test('a position names a later rule only where it is not the default', () => {
  const dealt = deal(shuffle(1), DEFAULT_RULES);
  expect(dealt.rules).toStrictEqual(FIRST_RULES);
  expect(validatePosition({ ...dealt, rules: DEFAULT_RULES }).rules).toStrictEqual(FIRST_RULES);
  expect(deal(shuffle(1), { runs: 'whole', build: 'alternate' }).rules).toStrictEqual({
    ...FIRST_RULES,
    runs: 'whole',
  });
});

test('a rule that is left out plays as its default', () => {
  forAll(50, [anyPosition], (position) => {
    expect(legalMoves({ ...position, rules: pickRules(position.rules) })).toEqual(legalMoves(position));
  });
});

test('every deal is a valid position', () => {
  forAll(100, [fc.nat(), anyRules], (seed, rules) => {
    const dealt = deal(shuffle(seed), rules);
    expect(pilesOf(validatePosition(dealt))).toEqual(pilesOf(dealt));
  });
});

test.each(VARIANT_NAMES)('%s is the rules of a game dealt under it, and cannot be changed', (name) => {
  expect(deal(shuffle(1), variants[name]).rules).toStrictEqual(variants[name]);
  expect(Object.isFrozen(variants[name])).toBe(true);
});

test('the variants differ from the standard game as they are documented to', () => {
  const pysol = { ...FIRST_RULES, autoPlay: 'off', runs: 'top-or-whole' };
  expect(variants).toStrictEqual({
    canfield: FIRST_RULES,
    traditional: { ...FIRST_RULES, autoPlay: 'off', buildOnBase: 'forbid', runs: 'whole', spaces: 'waste' },
    superior: { ...pysol, reserve: 'open' },
    rainfall: { ...pysol, draw: 1, redeals: 2 },
    rainbow: { ...pysol, draw: 1, redeals: 0, build: 'any' },
    storehouse: { ...pysol, draw: 1, redeals: 2, build: 'suit', start: 'twos' },
    casino: { ...pysol, draw: 1, redeals: 0 },
  });
});
