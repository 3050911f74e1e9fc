import { describe, expect, it } from 'vitest';
import { isWon, type Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import { bundled } from './testing/bundled.js';
import { choose, type Random, seededRandom, type Shape } from './testing/positions.js';
import { PATIENT, ROUNDS } from './testing/rounds.js';

const { easierVerdictOf, pack, packedSearch, runToEnd, solve } = bundled;
const { nextPositions, oracleVerdict, randomPosition, wins } = bundled;

/** How many wins, and how many losses, each case must see confirmed. */
const QUOTA = ROUNDS * 10;
const MAX_TRIES = QUOTA * 100;
/** A position that the oracle cannot decide within this counts for nothing, and another is tried. */
const ORACLE_BUDGET = 150;
const MAX_BLUNDERS = 25;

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

const verdictOf = (position: Position) => runToEnd(packedSearch(pack(position), Infinity)).verdict;

/** Plays at random up to the first position that the solver calls lost: too much pruning is likeliest to show there. */
function blunder(start: Position, random: Random): Position | undefined {
  let position = start;
  for (let moves = 0; moves < MAX_BLUNDERS && !isWon(position); moves++) {
    if (verdictOf(position) === 'unwinnable') return position;
    position = choose(random, nextPositions(position));
  }
  return undefined;
}

/** Checks a claimed win by playing it, and says whether there was one. */
function confirmWin(position: Position): boolean {
  const solution = solve(position);
  if (solution.verdict !== 'winnable') return false;
  expect(wins(position, solution.moves), JSON.stringify(position)).toBe(true);
  expect(easierVerdictOf(position), JSON.stringify(position)).toBe('winnable');
  return true;
}

/** Checks a claimed loss, and says whether the oracle proved it by running out of moves. */
function confirmLoss(position: Position): boolean {
  expect(nextPositions(position).map(verdictOf), JSON.stringify(position)).not.toContain('winnable');
  const truth = oracleVerdict(position, ORACLE_BUDGET);
  if (truth === 'unknown') return false;
  expect(truth, JSON.stringify(position)).toBe('unwinnable');
  return true;
}

describe('the packed search agrees with the engine', PATIENT, () => {
  it.each(CASES)('%s', (name, rules, shape) => {
    const random = seededRandom(name.length);
    const confirmed = { wins: 0, losses: 0 };
    for (let tries = 0; Math.min(confirmed.wins, confirmed.losses) < QUOTA; tries++) {
      expect(tries, `Too few were decided: ${JSON.stringify(confirmed)}`).toBeLessThan(MAX_TRIES);
      const start = randomPosition(random, { ...anyRules(random), ...rules }, shape);
      const isWinnable = confirmWin(start);
      if (isWinnable) confirmed.wins++;
      else if (confirmed.losses >= QUOTA) continue;
      const lost = blunder(start, random);
      if (lost && confirmLoss(lost)) confirmed.losses++;
    }
  });
});
