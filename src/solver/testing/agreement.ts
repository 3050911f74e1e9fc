import { describe, expect, it } from 'vitest';
import { isWon, type Position } from '../../engine/position.js';
import type { Rules } from '../../engine/rules.js';
import { bundled } from './bundled.js';
import { choose, type Random, seededRandom, type Shape } from './positions.js';
import { PROPERTY_SEED } from '../../engine/testing/arbitraries.js';

const { easierVerdictOf, pack, packedSearch, runToEnd, solve, withFreeRuns } = bundled;
const { nextPositions, oracleVerdict, randomPosition, wins } = bundled;

const TRIES_PER_CONFIRMATION = 200;
/** A position that the solver cannot decide within this counts for nothing. */
const SOLVER_BUDGET = 3000;
/** A position that the oracle cannot decide within this counts for nothing, and another is tried. */
const ORACLE_BUDGET = 150;
const MAX_BLUNDERS = 25;

const ENDGAME: Shape = { maxHome: 7, maxTalon: 8, maxColumn: 3, disorder: 12 };
const OPENING: Shape = { maxHome: 1, maxTalon: 10, maxColumn: 4, disorder: 5 };
const TANGLED: Shape = { ...OPENING, maxHome: 3, maxTalon: 8, disorder: 9 };
const BURIED: Shape = { maxHome: 5, maxTalon: 12, maxColumn: 3, disorder: 25 };
const RING: Shape = { maxHome: 0, maxTalon: 4, maxColumn: 29, disorder: 13 };

type Case = [name: string, rules: Partial<Rules>, shape: Shape];

const anyFirstRules = (random: Random): Rules => ({
  draw: choose(random, [1, 3]),
  redeals: choose(random, ['unlimited', 'unlimited', 0, 1, 2]),
  autoPlay: choose(random, ['base', 'all', 'off']),
  buildOnBase: choose(random, ['allow', 'forbid']),
});

const anyLaterRules = (random: Random): Partial<Rules> => ({
  build: choose(random, ['alternate', 'alternate', 'suit', 'any']),
  runs: choose(random, ['any', 'top-or-whole', 'whole']),
  spaces: choose(random, ['any', 'waste']),
  reserve: choose(random, ['closed', 'open']),
});

/** Each pruning rule, with the rules and positions that bring it into play. What is not fixed here is random. */
const STANDARD_CASES: Case[] = [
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
  ['dead ends in the last pass', { redeals: 0, autoPlay: 'off' }, BURIED],
];

/** The same, where the rules for columns and the reserve are random too. */
const VARIANT_CASES: Case[] = [
  ['late in the game', {}, ENDGAME],
  ['early in the game', {}, OPENING],
  ['columns that go round the ranks', { autoPlay: 'off', buildOnBase: 'allow' }, RING],
  ['safe cards in suit', { build: 'suit', autoPlay: 'off' }, TANGLED],
  ['safe cards in any suit', { build: 'any', autoPlay: 'off' }, BURIED],
  ['safe cards under auto-play', { autoPlay: 'base' }, OPENING],
  ['twin swaps with an open reserve', { build: 'alternate', runs: 'any', spaces: 'any', reserve: 'open' }, BURIED],
  ['the open talon', { draw: 1, redeals: 'unlimited' }, TANGLED],
  ['dead ends in the last pass', { build: 'alternate', redeals: 0 }, BURIED],
];

const verdictOf = (position: Position) => runToEnd(packedSearch(pack(position), SOLVER_BUDGET)).verdict;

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
  const solution = solve(position, { maxPositions: SOLVER_BUDGET });
  if (solution.verdict !== 'winnable') return false;
  expect(wins(position, solution.moves), JSON.stringify(position)).toBe(true);
  expect(easierVerdictOf(position), JSON.stringify(position)).toBe('winnable');
  expect(easierVerdictOf(position, withFreeRuns), JSON.stringify(position)).toBe('winnable');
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

/** Tests every case until it has seen so many wins, and so many losses, confirmed. */
export function describeAgreement(quota: number, options: { timeout: number }): void {
  describe.each([
    ['the standard columns', STANDARD_CASES, () => ({})],
    ['any columns', VARIANT_CASES, anyLaterRules],
  ])('the packed search agrees with the engine under %s', options, (_, cases, moreRules) => {
    it.each(cases)('%s', (name, rules, shape) => {
      const random = seededRandom(name.length + PROPERTY_SEED - 1);
      const confirmed = { wins: 0, losses: 0 };
      for (let tries = 0; Math.min(confirmed.wins, confirmed.losses) < quota; tries++) {
        expect(tries, `Too few were decided: ${JSON.stringify(confirmed)}`).toBeLessThan(
          quota * TRIES_PER_CONFIRMATION,
        );
        const start = randomPosition(random, { ...anyFirstRules(random), ...moreRules(random), ...rules }, shape);
        if (confirmed.wins < quota && confirmWin(start)) confirmed.wins++;
        const lost = confirmed.losses < quota && blunder(start, random);
        if (lost && confirmLoss(lost)) confirmed.losses++;
      }
    });
  });
}
