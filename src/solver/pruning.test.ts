import { describe, expect, it } from 'vitest';
import { isWon, type Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import { easierGame, explore } from './explore.js';
import { pack } from './packing.js';
import { Search } from './search.js';
import { solve } from './solve.js';
import { runToEnd, wins } from './testing/lines.js';
import { choose, type Random, randomPosition, seededRandom, type Shape } from './testing/positions.js';
import { canBeWon, nextPositions, reachable } from './testing/unpruned.js';

/** Set SOLVER_ROUNDS=50 to look much harder. */
const ROUNDS = Number(process.env.SOLVER_ROUNDS ?? 1);
const BUDGET = 1500;

const ENDGAME: Shape = { maxHome: 7, maxTalon: 8, maxColumn: 3, disorder: 12 };
const OPENING: Shape = { maxHome: 1, maxTalon: 10, maxColumn: 4, disorder: 5 };
const TANGLED: Shape = { ...OPENING, maxHome: 3, maxTalon: 8, disorder: 9 };
const RING: Shape = { maxHome: 0, maxTalon: 4, maxColumn: 29, disorder: 13 };

const anyRules = (random: Random): Rules => ({
  draw: choose(random, [1, 3]),
  redeals: choose(random, ['unlimited', 'unlimited', 0, 1, 2]),
  autoPlay: choose(random, ['base', 'all', 'off']),
  buildOnBase: choose(random, ['allow', 'forbid']),
});

const verdictOf = (position: Position) => runToEnd(explore(pack(position), BUDGET)).verdict;

/** Each pruning rule, with the rules and positions that bring it into play. What is not fixed here is random. */
const CASES: [string, Partial<Rules>, Shape][] = [
  ['any rules, late in the game', {}, ENDGAME],
  ['any rules, early in the game', {}, OPENING],
  ['twin swaps and safe cards, building on the base', { autoPlay: 'off', buildOnBase: 'allow' }, TANGLED],
  ['twin swaps and safe cards, not building on the base', { autoPlay: 'off', buildOnBase: 'forbid' }, OPENING],
  ['twins in one column', { autoPlay: 'off', buildOnBase: 'allow' }, RING],
  [
    'a base card covered under auto-play',
    { autoPlay: 'base', buildOnBase: 'allow' },
    { ...RING, maxColumn: 12, disorder: 5 },
  ],
  ['draws folded into moves', { draw: 3, autoPlay: 'off' }, ENDGAME],
  ['draws that set off auto-play', { draw: 3, autoPlay: 'base' }, OPENING],
  ['moves timed against auto-play', { draw: 3, autoPlay: 'all' }, ENDGAME],
  ['the open talon', { draw: 1, redeals: 'unlimited', autoPlay: 'off' }, TANGLED],
  ['the open talon under auto-play', { draw: 1, redeals: 'unlimited', autoPlay: 'base' }, TANGLED],
];

describe.each(CASES)('%s', { timeout: ROUNDS * 60_000 }, (name, rules, shape) => {
  function* positions(count: number): Generator<[Position, Random]> {
    const random = seededRandom(name.length);
    while (count--) yield [randomPosition(random, { ...anyRules(random), ...rules }, shape), random];
  }

  it('agrees with a search that tries every move', () => {
    const checked = { winnable: 0, unwinnable: 0 };
    for (const [position] of positions(ROUNDS * 40)) {
      const solution = solve(position, { maxPositions: BUDGET });
      if (solution.verdict === 'winnable') {
        expect(wins(position, solution.moves), JSON.stringify(position)).toBe(true);
        checked.winnable++;
      } else if (solution.verdict === 'unwinnable') {
        const truth = canBeWon(position, 40);
        expect(truth, JSON.stringify(position)).not.toBe(true);
        if (truth === false) checked.unwinnable++;
      }
    }
    expect(Math.min(checked.winnable, checked.unwinnable)).toBeGreaterThan(0);
  });

  // A rule that prunes too much must somewhere call a position lost although a move from it wins. That is likeliest
  // just past the edge, so this blunders from a won position until it is lost, and looks all round from there.
  it('calls no position lost that leads to a won one', () => {
    let edges = 0;
    for (const [start, random] of positions(ROUNDS * 30)) {
      let position = start;
      let moves = 0;
      for (; moves < 25 && !isWon(position) && verdictOf(position) === 'winnable'; moves++) {
        position = choose(random, nextPositions(position));
      }
      if (verdictOf(position) !== 'unwinnable') continue;
      if (moves) edges++;
      let left = 5;
      for (const later of reachable(position)) {
        for (const next of nextPositions(later)) expect(verdictOf(next), JSON.stringify(later)).not.toBe('winnable');
        if (!left--) break;
      }
    }
    expect(edges).toBeGreaterThan(0);
  });

  it('can win the easier game wherever it can win the real one', () => {
    const won = [...positions(ROUNDS * 40)].filter(([position]) => verdictOf(position) === 'winnable');
    for (const [position] of won) {
      const easier = new Search(easierGame(pack(position)), BUDGET);
      runToEnd(easier.run(BUDGET));
      expect(easier.verdict, JSON.stringify(position)).not.toBe('unwinnable');
    }
    expect(won.length).toBeGreaterThan(0);
  });
});
