import { runToEnd, runUntil } from '../base/slices.js';
import type { Position } from '../engine/position.js';
import { validatePosition } from '../engine/validate.js';
import { checkOptions, type Solution, type Verdict } from './contract.js';
import { packedSearch } from './packed/packed-search.js';
import { pack, unpack } from './packed/packing.js';
import { plainSearch } from './plain/plain-search.js';
import type { Route } from './packed/route.js';
import { shorten } from './packed/shorten.js';
import { canPack } from './packed/support.js';
import { tidy } from './packed/tidy.js';

export type { Solution } from './contract.js';

export interface SolveOptions {
  /** Give up after about this long. */
  timeLimitMs?: number;
  /** Give up after looking at this many positions. Used alone, it gives the same answer on every machine. */
  maxPositions?: number;
}

/** A solution, or a win by the packed search whose moves are still to be worked out. */
type Decision = Solution | { verdict: 'winnable'; route: Route };

function* decide(position: Position, maxPositions: number): Generator<void, Decision> {
  if (!canPack(position.rules)) return yield* plainSearch(position, maxPositions);
  const { verdict, route } = yield* packedSearch(pack(position), maxPositions);
  return verdict === 'winnable' ? { verdict, route } : { verdict };
}

function* withMoves(position: Position, decision: Decision): Generator<void, Solution> {
  if (!('route' in decision)) return decision;
  const start = pack(position);
  const line = yield* tidy(start, yield* shorten(start, decision.route));
  return { verdict: 'winnable', moves: yield* unpack(position, line) };
}

/** The search behind `solve`, for a position known to be valid. It yields after every millisecond or so of work. */
export function* search(position: Position, maxPositions: number): Generator<void, Solution> {
  const decision = yield* decide(position, maxPositions);
  return yield* withMoves(position, decision);
}

/** What `search` would answer, without the cost of working out the moves. */
export function* verdictOf(position: Position, maxPositions: number): Generator<void, Verdict> {
  const { verdict } = yield* decide(position, maxPositions);
  return verdict;
}

export function* findsWin(position: Position, maxPositions: number): Generator<void, boolean> {
  return (yield* verdictOf(position, maxPositions)) === 'winnable';
}

/** Decides whether a player who sees every card can win from this position, and if so how. */
export function solve(position: Position, options: SolveOptions = {}): Solution {
  checkOptions(options, ['timeLimitMs', 'maxPositions']);
  const { timeLimitMs = Infinity, maxPositions = Infinity } = options;
  const deadline = performance.now() + timeLimitMs;
  const start = validatePosition(position);
  const decision = runUntil(deadline, decide(start, Math.max(maxPositions, 1))) ?? { verdict: 'unknown' };
  // A win found in time is worth the few milliseconds more that its moves take.
  return runToEnd(withMoves(start, decision));
}
