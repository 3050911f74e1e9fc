import { expect, test } from 'vitest';
import { bundled } from '../../src/solver/testing/bundled.js';
import { PINNED_DAYS } from '../../src/solver/testing/pinned-days.js';

const YEARS = [...new Set(PINNED_DAYS.map(({ date }) => date.slice(0, 4)))];

test('ten years of days are pinned', () => {
  expect([PINNED_DAYS[0].date, PINNED_DAYS.at(-1)!.date, PINNED_DAYS.length]).toEqual([
    '2026-12-01',
    '2036-11-30',
    3653,
  ]);
});

test.each(YEARS)('every daily seed of %s is the pinned one', (year) => {
  const days = PINNED_DAYS.filter(({ date }) => date.startsWith(year));
  const found = days.map(({ date }) => ({
    date,
    seeds: { 3: bundled.dailySeed(date), 1: bundled.dailySeed(date, { draw: 1 }) },
  }));
  expect(found).toEqual(days);
});
