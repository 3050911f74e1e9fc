import { afterEach, describe, expect, it, vi } from 'vitest';
import * as dealer from '../../engine/deal.js';
import type { Position } from '../../engine/position.js';
import type { Rules } from '../../engine/rules.js';
import { shuffle } from '../../engine/shuffle.js';
import * as entry from '../../solver.js';
import { findWinnableSeed, MAX_CANDIDATES } from './daily.js';
import { SETTLED_DEALS } from './settled-deals.js';
import * as source from '../solve.js';
import { bundled } from '../testing/bundled.js';
import { PINNED_DAYS } from '../testing/pinned-days.js';
import { PATIENT } from '../testing/positions.js';

const { dailySeed, findDailySeed, runToEnd, solve } = bundled;

const verdictOf = (seed: string, rules: Partial<Rules>) => solve(dealer.deal(shuffle(seed), rules)).verdict;

afterEach(() => {
  vi.restoreAllMocks();
});

describe('dailySeed', PATIENT, () => {
  it.each([3, 1] as const)('gives a sample of the pinned seeds in draw %i', (draw) => {
    const sample = PINNED_DAYS.filter((_, index) => index % 365 === 0);
    expect(sample.map(({ date }) => dailySeed(date, { draw }))).toEqual(sample.map(({ seeds }) => seeds[draw]));
  });

  it('gives the pinned seed on the days that have a settled candidate', () => {
    const days = PINNED_DAYS.filter(({ date }) => [...SETTLED_DEALS.keys()].some((seed) => seed.startsWith(date)));
    expect(days).toHaveLength(SETTLED_DEALS.size);
    expect(days.map(({ date }) => dailySeed(date))).toEqual(days.map(({ seeds }) => seeds[3]));
  });

  it('gives a winnable candidate of the date itself where wins are rare', () => {
    const rules = { redeals: 1 };
    const seed = dailySeed('2026-12-01', rules);
    expect(seed).toMatch(/^2026-12-01(-\d+)?$/);
    expect(verdictOf(seed, rules)).toBe('winnable');
  });

  it('pauses between candidates', () => {
    const { date } = PINNED_DAYS.find(({ seeds }) => seeds[3].length > 10 && seeds[3].endsWith('-3'))!;
    expect([...findDailySeed(date)].length).toBeGreaterThanOrEqual(2);
  });

  it('takes a leap day', () => {
    expect(dailySeed('2028-02-29')).toMatch(/^2028-02-29/);
  });

  it.each(['2027-02-29', '2026-04-31', '2026-13-01', '2026-12-00', '2026-1-1', ' 2026-12-01', 'daily', 20261201, null])(
    'refuses the date %j',
    (date) => {
      expect(() => dailySeed(date as string)).toThrow('The date must be a real day written as YYYY-MM-DD, not');
    },
  );

  it('refuses bad rules', () => {
    expect(() => dailySeed('2026-12-01', { draw: 2 as 1 })).toThrow('The rule draw must be 3 or 1, not 2.');
  });
});

describe('findWinnableSeed', PATIENT, () => {
  it('gives a winnable candidate of its prefix', () => {
    const seed = runToEnd(bundled.findWinnableSeed('abc', { redeals: 2 }))!;
    expect(seed).toMatch(/^abc(-\d+)?$/);
    expect(verdictOf(seed, { redeals: 2 })).toBe('winnable');
  });
});

describe('where no candidate can be won', PATIENT, () => {
  /** Stands in for the search, which wins only at its nth call. */
  function winAtCall(winningCall: number): void {
    let calls = 0;
    vi.spyOn(dealer, 'deal').mockReturnValue({} as Position);
    vi.spyOn(source, 'findsWin').mockImplementation(function* () {
      yield;
      calls++;
      return calls === winningCall;
    });
  }

  it('a spare seed is dealt, but only one that is proved', () => {
    winAtCall(MAX_CANDIDATES + 1);
    const first = entry.dailySeed('2026-12-01');
    winAtCall(MAX_CANDIDATES + 2);
    const second = entry.dailySeed('2026-12-01');
    expect(`${first} ${second}`).toMatch(/^\d{6} \d{6}$/);
    expect(second).not.toBe(first);
  });

  it('there is no seed if no spare is proved either', () => {
    winAtCall(Infinity);
    expect(runToEnd(findWinnableSeed('abc'))).toBeUndefined();
    expect(() => entry.dailySeed('2026-12-01', { redeals: 0 })).toThrow(
      'No winnable deal was found among 10000 seeds for 2026-12-01 under redeals:0.',
    );
  });
});
