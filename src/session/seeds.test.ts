import { expect, test } from 'vitest';
import { deal, shuffle } from '../engine.js';
import { solve } from '../solver.js';
import { dailySeed, firstWinnable, SURE_SEEDS } from './seeds.js';
import { atOnce } from './slices.js';

// A win with no redeals, and with no building on the base rank, is a win when those are allowed.
const HARSHEST = [1, 3].flatMap((draw) =>
  ['all', 'base', 'off'].map((autoPlay) => ({ draw, autoPlay, redeals: 0, buildOnBase: 'forbid' })),
);

test.each(HARSHEST)('every sure seed can be won under %j', (rules) => {
  const verdicts = SURE_SEEDS.map((seed) => solve(deal(shuffle(seed), rules), { maxPositions: 100_000 }).verdict);
  expect(new Set(verdicts)).toEqual(new Set(['winnable']));
});

test('where hardly any deal can be won, the search ends on a sure seed, the same for the same date', () => {
  const rules = { draw: 3, redeals: 0, autoPlay: 'all', buildOnBase: 'allow' };
  const seedFor = (day) => atOnce(firstWinnable((attempt) => dailySeed(`2030-01-0${day}`, attempt), rules));
  const seeds = [1, 2, 3, 4].map(seedFor);
  for (const seed of seeds) expect(SURE_SEEDS).toContain(+seed);
  expect(new Set(seeds).size).toBeGreaterThan(1);
  expect(seedFor(1)).toBe(seeds[0]);
});
