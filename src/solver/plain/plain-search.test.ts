import { describe, expect, it, vi } from 'vitest';
import { deal } from '../../engine/deal.js';
import type { Position } from '../../engine/position.js';
import { DEFAULT_RULES, type Rules } from '../../engine/rules.js';
import { shuffle } from '../../engine/shuffle.js';
import { packedSearch } from '../packed/packed-search.js';
import { pack } from '../packed/packing.js';
import { plainSearch } from './plain-search.js';
import { runToEnd } from '../../base/slices.js';
import { findsWin, search, solve } from '../solve.js';
import { canPack } from '../packed/support.js';
import { bundled } from '../testing/bundled.js';
import { wins } from '../testing/lines.js';
import { choose, compose, PATIENT, ROUNDS, seededRandom } from '../testing/positions.js';
import { seedsUntil } from '../../engine/testing/arbitraries.js';

// The engine gains a rule that the solver has never heard of: with `colours: 'ignored'`, columns build in any suit.
vi.mock('../../engine/rules.js', async (importOriginal) => {
  const real = await importOriginal<typeof import('../../engine/rules.js')>();
  return {
    ...real,
    DEFAULT_RULES: { ...real.DEFAULT_RULES, colours: 'alternate' },
    completeRules: ({ colours = 'alternate', ...others } = {}) => ({ ...real.completeRules(others), colours }),
  };
});

vi.mock('../../engine/building.js', async (importOriginal) => {
  const real = await importOriginal<typeof import('../../engine/building.js')>();
  const columnRefusal: typeof real.columnRefusal = (position, card, beneath) => {
    const refusal = real.columnRefusal(position, card, beneath);
    const ignoresColours = Reflect.get(position.rules, 'colours') === 'ignored';
    return ignoresColours && refusal === 'column-alternates-colours' ? undefined : refusal;
  };
  return { ...real, columnRefusal };
});

const ANY_SUIT = { colours: 'ignored' } as Partial<Rules>;

describe('canPack', () => {
  it.each<object>([
    DEFAULT_RULES,
    {},
    { draw: 1, redeals: 2, autoPlay: 'all', buildOnBase: 'forbid' },
    { autoPlay: 'off', draw: undefined },
    { colours: 'alternate' },
    { colours: undefined },
  ])('accepts %j', (rules) => {
    expect(canPack(rules)).toBe(true);
  });

  it.each<object>([
    ANY_SUIT,
    { draw: 2 },
    { redeals: 'while-gaining' },
    { autoPlay: 'safe' },
    { buildOnBase: 'in-suit' },
    { jokers: 2 },
  ])('refuses %j', (rules) => {
    expect(canPack({ ...DEFAULT_RULES, ...rules })).toBe(false);
  });
});

describe('under a rule that the packed search does not know', PATIENT, () => {
  // Only black cards are left, and the reserve holds its spades in the wrong order.
  const position = compose(ANY_SUIT, 'A', '8S 9S TS | | | JS | QS | KS | KC');

  it('a win is found where the packed search would claim a loss', () => {
    expect(runToEnd(packedSearch(pack(position), Infinity)).verdict).toBe('unwinnable');
    const solution = solve(position);
    expect(solution.verdict === 'winnable' && wins(position, solution.moves)).toBe(true);
    expect(runToEnd(search(position, Infinity))).toEqual(solution);
    expect(runToEnd(findsWin(position, Infinity))).toBe(true);
  });

  it('a loss is proved', () => {
    const lost = compose(ANY_SUIT, 'A', 'QC QD QH QS 9S JS TS | | | KC | KD | KH | KS');
    expect(solve(lost)).toEqual({ verdict: 'unwinnable' });
  });

  it('maxPositions is honoured', () => {
    expect(solve(position, { maxPositions: 2 })).toEqual({ verdict: 'unknown' });
  });

  it('a whole deal is won', () => {
    const dealt = deal(shuffle(1), { ...ANY_SUIT, draw: 1 });
    const solution = solve(dealt, { maxPositions: 20_000 });
    expect(solution.verdict === 'winnable' && wins(dealt, solution.moves)).toBe(true);
  });
});

describe('rules that a position leaves out', () => {
  it('are packed as their defaults', () => {
    const dealt = deal(shuffle(1));
    expect(pack({ ...dealt, rules: {} } as Position)).toEqual(pack(dealt));
  });
});

describe('plainSearch', PATIENT, () => {
  const dealt = deal(shuffle(1), { autoPlay: 'off' });

  it('agrees with the packed search where both apply', () => {
    const compared = { winnable: 0, unwinnable: 0, unknown: 0 };
    for (const seed of seedsUntil(() => Math.min(compared.winnable, compared.unwinnable) >= ROUNDS * 10)) {
      const random = seededRandom(seed);
      for (let count = 0; count < ROUNDS * 60; count++) {
        const rules: Partial<Rules> = { draw: choose(random, [1, 3]), redeals: choose(random, ['unlimited', 0, 1]) };
        const position = bundled.randomPosition(random, rules, { maxHome: 7, maxTalon: 4, maxColumn: 3, disorder: 30 });
        const solution = runToEnd(bundled.plainSearch(position, 100));
        compared[solution.verdict]++;
        if (solution.verdict === 'unknown') continue;
        expect(solution.verdict, JSON.stringify(position)).toBe(bundled.solve(position).verdict);
        if (solution.verdict === 'winnable') expect(bundled.wins(position, solution.moves)).toBe(true);
      }
    }
  });

  // Without auto-play a deal takes at least 51 moves to win, and so as many positions.
  it('pauses as it goes', () => {
    expect([...plainSearch(dealt, 50)].length).toBeGreaterThan(0);
  });

  it('claims nothing when its memory is full', () => {
    expect(runToEnd(plainSearch(dealt, Infinity, 10))).toEqual({ verdict: 'unknown' });
  });
});
