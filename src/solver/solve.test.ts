import { afterEach, describe, expect, it, vi } from 'vitest';
import { deal } from '../engine/deal.js';
import type { Move } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import { shuffle } from '../engine/shuffle.js';
import * as entry from '../solver.js';
import { Field } from './packed/fields.js';
import * as packed from './packed/packed-search.js';
import * as source from './solve.js';
import type { Solution, SolveOptions } from './solve.js';
import { bundled } from './testing/bundled.js';
import { KNOWN_DEALS, RULE_SET_NAMES, RULE_SETS } from './testing/deals.js';
import { PATIENT } from './testing/positions.js';
import { MAX_NODES } from './packed/tree.js';

const { after, BestFirst, findsWin, pack, packedSearch, runToEnd, search, SearchTree, solve, wins } = bundled;

const known = (index: number) => deal(KNOWN_DEALS[index].deck, RULE_SETS.published);
const WON = known(0);
const LOST = known(3);

const positionsFor = (position: Position, limit = Infinity) => runToEnd(packedSearch(pack(position), limit)).positions;

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const movesOf = (solution: Solution): Move[] => (solution.verdict === 'winnable' ? solution.moves : expect.fail());

describe('solve', PATIENT, () => {
  it.each(RULE_SET_NAMES)('agrees with the known verdicts under %s', (name) => {
    let agreed = 0;
    for (const { deck, verdicts } of KNOWN_DEALS.slice(0, 20)) {
      const position = deal(deck, RULE_SETS[name]);
      const solution = solve(position, { maxPositions: 5000 });
      if (solution.verdict === 'winnable') expect(wins(position, solution.moves)).toBe(true);
      if (solution.verdict === 'unknown' || verdicts[name] === 'unknown') continue;
      expect(solution.verdict, deck.join(' ')).toBe(verdicts[name]);
      agreed++;
    }
    expect(agreed).toBeGreaterThanOrEqual(12);
  });

  it('needs no moves for a won position', () => {
    const won = movesOf(solve(WON)).reduce(after, WON);
    expect(solve(won, { maxPositions: 0, timeLimitMs: 0 })).toEqual({ verdict: 'winnable', moves: [] });
  });

  it('counts the redeals already used', () => {
    const position = deal(shuffle(3), { draw: 1, redeals: 5 });
    expect(solve(position).verdict).toBe('winnable');
    expect(solve({ ...position, redealsUsed: 5 }).verdict).toBe('unwinnable');
  });

  it('takes a vast number of redeals as unlimited', () => {
    const rules = { ...WON.rules, redeals: Number.MAX_SAFE_INTEGER };
    expect(solve({ ...WON, rules })).toEqual(solve(WON));
  });

  it('gives up on a search that outlasts the time limit', () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    vi.spyOn(packed, 'packedSearch').mockImplementation(function* () {
      for (;;) {
        now += 10;
        yield;
      }
    });
    expect(source.solve(WON, { timeLimitMs: 95 })).toEqual({ verdict: 'unknown' });
    expect(now).toBe(100);
  });

  it('stops at exactly maxPositions', () => {
    const needed = positionsFor(WON);
    expect(solve(WON, { maxPositions: needed }).verdict).toBe('winnable');
    expect(solve(WON, { maxPositions: needed - 1 }).verdict).toBe('unknown');
    const half = Math.floor(positionsFor(LOST) / 2);
    expect(positionsFor(LOST, half)).toBe(half);
  });

  it('proves a loss when it has no limit', () => {
    expect(solve(LOST)).toEqual({ verdict: 'unwinnable' });
  });

  it('proves by the easier game a loss that is too large to search', () => {
    expect(solve(known(45), { maxPositions: 20_000 })).toEqual({ verdict: 'unwinnable' });
  });

  it('leaves the position as it was', () => {
    const before = structuredClone(WON);
    solve(WON);
    expect(WON).toEqual(before);
  });

  it.each([
    [null, 'The options must be an object, not null.'],
    [1000, 'The options must be an object, not 1000.'],
    [{ timeLimit: 5 }, 'There is no option "timeLimit"; the options are timeLimitMs, maxPositions.'],
    [{ timeLimitMs: '5' }, 'The option timeLimitMs must be a number from 0, not "5".'],
    [{ maxPositions: -1 }, 'The option maxPositions must be a number from 0, not -1.'],
    [{ maxPositions: NaN }, 'The option maxPositions must be a number from 0, not NaN.'],
  ])('refuses the options %j', (options, message) => {
    expect(() => solve(WON, options as SolveOptions)).toThrow(message);
  });

  it('refuses an invalid position', () => {
    expect(() => solve({ ...WON, reserve: [] })).toThrow('Not a valid position: cards are missing');
  });

  it('is what the package entry exports', () => {
    expect(entry.solve).toBe(source.solve);
  });
});

describe('search', PATIENT, () => {
  it('gives the same answers when many run by turns', () => {
    const positions = KNOWN_DEALS.slice(0, 10).map(({ deck }) => deal(deck));
    const searches = positions.map((position) => search(position, 10_000));
    const answers = new Map<number, Solution>();
    while (answers.size < searches.length) {
      searches.forEach((slices, index) => {
        const slice = answers.has(index) ? undefined : slices.next();
        if (slice?.done) answers.set(index, slice.value);
      });
    }
    positions.forEach((position, index) =>
      expect(answers.get(index)).toEqual(solve(position, { maxPositions: 10_000 })),
    );
  });

  it('pauses at least once in 1,000 positions', () => {
    const slices = [...search(LOST, Infinity)].length + 1;
    expect(positionsFor(LOST) / slices).toBeLessThanOrEqual(1000);
  });

  it('gives up when its tree is full', () => {
    const cramped = new BestFirst(pack(WON), 1);
    runToEnd(cramped.run(1000));
    expect(cramped.verdict).toBe('unknown');
  });
});

describe('memory', PATIENT, () => {
  function bytesAllocatedBy(work: () => void): number {
    let bytes = 0;
    const construct = (target: Int32ArrayConstructor, [length]: number[]) => {
      bytes += length * 4;
      return new target(length);
    };
    vi.stubGlobal('Int32Array', new Proxy(Int32Array, { construct }));
    work();
    return bytes;
  }

  it('starts small', () => {
    const bytes = bytesAllocatedBy(() => runToEnd(findsWin(WON, 1)));
    expect(bytes).toSatisfy((total: number) => total > 0 && total < 200_000);
  });

  it('takes little more to shorten an easy win', () => {
    expect(bytesAllocatedBy(() => solve(WON))).toBeLessThan(1_500_000);
  });

  it('stays under 64 MB with both trees full, even if nothing is collected', () => {
    const board = pack(WON);
    const bytes = bytesAllocatedBy(() => {
      for (const capacity of [MAX_NODES, packed.MAX_EASIER_NODES]) {
        const tree = new SearchTree(board);
        // A search may pass its capacity by the moves of one position.
        while (tree.size < capacity + 2000) {
          board[Field.Columns]++;
          if (tree.isCrowded()) runToEnd(tree.grow());
          tree.add(board, 0, 0);
        }
      }
    });
    expect(bytes).toSatisfy((total: number) => total > MAX_NODES && total < 64e6);
  });
});

describe('findsWin', PATIENT, () => {
  it('is true exactly when solve answers winnable', () => {
    const positions = [WON, LOST, ...KNOWN_DEALS.slice(0, 10).map(({ deck }) => deal(deck))];
    const found = positions.map((position) => runToEnd(findsWin(position, 2000)));
    expect(found).toEqual(positions.map((position) => solve(position, { maxPositions: 2000 }).verdict === 'winnable'));
    expect(new Set(found).size).toBe(2);
  });
});
