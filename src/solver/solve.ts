import { CanfieldError, quote } from '../engine/errors.js';
import type { Move } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import { validatePosition } from '../engine/validate.js';
import { explore, type Finding } from './explore.js';
import { pack, unpack } from './packing.js';
import { tidy } from './tidy.js';

/** `unwinnable` is a proof; `unknown` means that the search reached a limit first. */
export type Solution = { verdict: 'winnable'; moves: Move[] } | { verdict: 'unwinnable' } | { verdict: 'unknown' };

export interface SolveOptions {
  /** Give up after about this long. */
  timeLimitMs?: number;
  /** Give up after looking at this many positions. Used alone, it gives the same answer on every machine. */
  maxPositions?: number;
}

function* solutionFor(position: Position, { verdict, line }: Finding): Generator<void, Solution> {
  return verdict === 'winnable'
    ? { verdict, moves: yield* unpack(position, yield* tidy(pack(position), line)) }
    : { verdict };
}

/** The search behind `solve`, for a position known to be valid. It yields after every millisecond or so of work. */
export function* search(position: Position, maxPositions: number): Generator<void, Solution> {
  return yield* solutionFor(position, yield* explore(pack(position), maxPositions));
}

/** Whether `search` would answer `winnable`, without the cost of working out the moves. */
export function* findsWin(position: Position, maxPositions: number): Generator<void, boolean> {
  return (yield* explore(pack(position), maxPositions)).verdict === 'winnable';
}

function checkOptions(options: SolveOptions): void {
  if (Object(options) !== options) throw new CanfieldError(`The options must be an object, not ${quote(options)}.`);
  for (const [name, value] of Object.entries(options)) {
    if (name !== 'timeLimitMs' && name !== 'maxPositions') {
      throw new CanfieldError(`There is no option ${quote(name)}; the options are timeLimitMs, maxPositions.`);
    }
    if (value !== undefined && !(typeof value === 'number' && value >= 0)) {
      throw new CanfieldError(`The option ${name} must be a number from 0, not ${quote(value)}.`);
    }
  }
}

function runUntil<Result>(deadline: number, slices: Generator<void, Result>): Result | undefined {
  do {
    const slice = slices.next();
    if (slice.done) return slice.value;
  } while (performance.now() < deadline);
  return undefined;
}

/** Decides whether a player who sees every card can win from this position, and if so how. */
export function solve(position: Position, options: SolveOptions = {}): Solution {
  checkOptions(options);
  const { timeLimitMs = Infinity, maxPositions = Infinity } = options;
  const deadline = performance.now() + timeLimitMs;
  const start = validatePosition(position);
  const finding = runUntil(deadline, explore(pack(start), Math.max(maxPositions, 1)));
  // A win found in time is worth the few milliseconds more that its moves take.
  return finding ? runUntil(Infinity, solutionFor(start, finding))! : { verdict: 'unknown' };
}
