import { afterEach, describe, expect, it, vi } from 'vitest';
import { deal } from '../engine/deal.js';
import { type Move, play } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import { shuffle } from '../engine/shuffle.js';
import * as entry from '../solver.js';
import { explore, MAX_EASIER_POSITIONS } from './explore.js';
import { Slot } from './layout.js';
import { pack } from './packing.js';
import { Search } from './search.js';
import { findsWin, search, type Solution, solve, type SolveOptions } from './solve.js';
import { MAX_POSITIONS, Table } from './table.js';
import { KNOWN_DEALS, RULE_SET_NAMES, RULE_SETS } from './testing/deals.js';
import { runToEnd, wins } from './testing/lines.js';

const known = (index: number) => deal(KNOWN_DEALS[index].deck, RULE_SETS.published);
const EASY = known(0);
/** Lost, which takes over 10,000 positions to show. */
const LONG = known(3);

const movesOf = (solution: Solution): Move[] => (solution.verdict === 'winnable' ? solution.moves : expect.fail());

describe('solve', { timeout: 60_000 }, () => {
  it.each(RULE_SET_NAMES)('agrees with the known verdicts under %s', (name) => {
    let agreed = 0;
    for (const { deck, verdicts } of KNOWN_DEALS.slice(0, 40)) {
      const position = deal(deck, RULE_SETS[name]);
      const solution = solve(position, { maxPositions: 5000 });
      if (solution.verdict === 'winnable') expect(wins(position, solution.moves)).toBe(true);
      if (solution.verdict === 'unknown' || verdicts[name] === 'unknown') continue;
      expect(solution.verdict, deck.join(' ')).toBe(verdicts[name]);
      agreed++;
    }
    expect(agreed).toBeGreaterThanOrEqual(30);
  });

  it('needs no moves for a won position', () => {
    const won = movesOf(solve(EASY)).reduce(
      (position, move) => (play(position, move) as { position: Position }).position,
      EASY,
    );
    expect(solve(won, { maxPositions: 0, timeLimitMs: 0 })).toEqual({ verdict: 'winnable', moves: [] });
  });

  it('counts the redeals already used', () => {
    const position = deal(shuffle(3), { draw: 1, redeals: 5 });
    expect(solve(position).verdict).toBe('winnable');
    expect(solve({ ...position, redealsUsed: 5 }).verdict).toBe('unwinnable');
  });

  it('takes a vast number of redeals as unlimited', () => {
    const rules = { ...EASY.rules, redeals: Number.MAX_SAFE_INTEGER };
    expect(solve({ ...EASY, rules })).toEqual(solve(EASY));
  });

  it('answers unknown at a limit, and decides with room to do so', () => {
    expect(solve(LONG, { maxPositions: 5000 })).toEqual({ verdict: 'unknown' });
    expect(solve(LONG, { timeLimitMs: 0 })).toEqual({ verdict: 'unknown' });
    expect(solve(LONG)).toEqual({ verdict: 'unwinnable' });
  });

  it('stops at exactly maxPositions', () => {
    const needed = runToEnd(explore(pack(EASY), Infinity)).positions;
    expect(solve(EASY, { maxPositions: needed }).verdict).toBe('winnable');
    expect(solve(EASY, { maxPositions: needed - 1 }).verdict).toBe('unknown');
    expect(runToEnd(explore(pack(LONG), 4321)).positions).toBe(4321);
  });

  it('proves by the easier game a loss that is too large to search', () => {
    expect(solve(known(45), { maxPositions: 20_000 })).toEqual({ verdict: 'unwinnable' });
  });

  it('leaves the position as it was', () => {
    const before = structuredClone(EASY);
    solve(EASY);
    expect(EASY).toEqual(before);
  });

  it.each([
    [null, 'The options must be an object, not null.'],
    [1000, 'The options must be an object, not 1000.'],
    [{ timeLimit: 5 }, 'There is no option "timeLimit"; the options are timeLimitMs, maxPositions.'],
    [{ timeLimitMs: '5' }, 'The option timeLimitMs must be a number from 0, not "5".'],
    [{ maxPositions: -1 }, 'The option maxPositions must be a number from 0, not -1.'],
    [{ maxPositions: NaN }, 'The option maxPositions must be a number from 0, not NaN.'],
  ])('refuses the options %j', (options, message) => {
    expect(() => solve(EASY, options as SolveOptions)).toThrow(message);
  });

  it('refuses an invalid position', () => {
    expect(() => solve({ ...EASY, reserve: [] })).toThrow('Not a valid position: cards are missing');
  });

  it('is all that the package entry exports', () => {
    expect({ ...entry }).toEqual({ solve });
  });
});

describe('search', { timeout: 60_000 }, () => {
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
    expect([...search(LONG, 10_000)].length).toBeGreaterThanOrEqual(9);
  });

  it('gives up when its table is full', () => {
    const cramped = new Search(pack(LONG), 500);
    runToEnd(cramped.run(1000));
    expect(cramped.verdict).toBe('unknown');
  });
});

describe('memory', { timeout: 60_000 }, () => {
  afterEach(() => vi.unstubAllGlobals());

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
    expect(bytesAllocatedBy(() => solve(EASY))).toSatisfy((bytes: number) => bytes > 0 && bytes < 200_000);
  });

  it('stays under 64 MB with both tables full, even if nothing is collected', () => {
    const board = pack(EASY);
    const bytes = bytesAllocatedBy(() => {
      for (const capacity of [MAX_POSITIONS, MAX_EASIER_POSITIONS]) {
        const table = new Table();
        // A search may pass its capacity by the moves of one position.
        while (table.size < capacity + 2000) {
          board[Slot.Columns]++;
          if (table.isCrowded()) runToEnd(table.grow());
          table.add(board, 0, 0, 0);
        }
      }
    });
    expect(bytes).toSatisfy((total: number) => total > 40e6 && total < 64e6);
  });
});

describe('findsWin', () => {
  it('is true exactly when solve answers winnable', () => {
    const positions = KNOWN_DEALS.slice(0, 15).map(({ deck }) => deal(deck));
    const found = positions.map((position) => runToEnd(findsWin(position, 500)));
    expect(found).toEqual(positions.map((position) => solve(position, { maxPositions: 500 }).verdict === 'winnable'));
    expect(new Set(found).size).toBe(2);
  });
});
