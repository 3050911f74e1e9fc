// What only a player who saw every card could know about a game.

import { isSameMove } from './lines.js';
import type { Move } from '../../engine/moves.js';
import type { Verdict } from '../contract.js';
import { search, verdictOf } from '../solve.js';
import type { View } from './arrangements.js';

/**
 * The first index from `start` whose value passes the test, or `end` if there is none. All values after one that passes
 * must pass too. Most rows pass nowhere or throughout, so the ends are tried before the halving.
 */
function* firstWhere<Value>(
  valueAt: (index: number) => Generator<void, Value>,
  passes: (value: Value) => boolean,
  start: number,
  end: number,
): Generator<void, number> {
  if (start >= end || !passes(yield* valueAt(end - 1))) return end;
  if (passes(yield* valueAt(start))) return start;
  let [failing, passing] = [start, end - 1];
  while (passing - failing > 1) {
    const middle = Math.floor((failing + passing) / 2);
    if (passes(yield* valueAt(middle))) passing = middle;
    else failing = middle;
  }
  return passing;
}

/** A game's positions from its start, each with what was unseen then, and the move that was played from it. */
export type Line = (View & { played?: Move })[];

export interface Loss {
  /** The number of the first move after which no win was found, counted from 1. */
  move: number;
  /** Whether the game is proved lost after it. */
  isProved: boolean;
  played: Move;
  /** Moves after which this deal could still be won: any draws, and then at most one play, which is not `played`. */
  instead: Move[];
}

export interface Hindsight {
  /** Whether the deal could be won. */
  deal: Verdict;
  /** `null` unless the deal could be won, and the game is no longer known to be winnable. */
  loss: Loss | null;
  /** Whether the last position is proved lost. */
  isLost?: boolean;
  /** A win from the position before the loss, or from the end if nothing is lost. */
  win?: Move[];
  /** Whether the deal cannot be won only because auto-play is on. */
  needsAutoPlayOff?: boolean;
}

/** For one position. Each search that gives up halves it, so that a hard game takes little longer than one search. */
const MAX_POSITIONS = { first: 300_000, least: 20_000 };

/** The draws that start a win, and the play that follows. If that is the played move, the draws were the point. */
function openingOf(win: Move[], played: Move): Move[] {
  const first = win.findIndex(({ type }) => type === 'play');
  if (first < 0) return win;
  return win.slice(0, isSameMove(win[first], played) ? first : first + 1);
}

export function* findHindsight(line: Line): Generator<void, Hindsight> {
  const verdicts: Verdict[] = [];
  let limit = MAX_POSITIONS.first;
  function* verdictAt(index: number): Generator<void, Verdict> {
    if (verdicts[index]) return verdicts[index];
    verdicts[index] = yield* verdictOf(line[index].position, limit);
    if (verdicts[index] === 'unknown') limit = Math.max(limit / 2, MAX_POSITIONS.least);
    yield;
    return verdicts[index];
  }
  // Whatever leads to a winnable position is winnable, so the first that is not can be found by halving.
  let move = yield* firstWhere(verdictAt, (verdict) => verdict !== 'winnable', 0, line.length);
  const isLost = verdicts[line.length - 1] === 'unwinnable';
  if (move === 0) return { deal: yield* verdictAt(0), loss: null, isLost };
  if (!line[move - 1].played && move < line.length) return { deal: 'winnable', loss: null };
  const solution = yield* search(line[move - 1].position, MAX_POSITIONS.first);
  if (solution.verdict !== 'winnable') throw new Error('The solver went wrong: a win is not found again.');
  // A search that gave up may have missed a win that this one shows.
  for (const [index, winning] of solution.moves.entries()) {
    const { played } = line[move - 1];
    const win = solution.moves.slice(index);
    if (!played) return { deal: 'winnable', loss: null, ...(move === line.length && { win }) };
    if (!isSameMove(winning, played)) {
      const isProved = (yield* verdictAt(move)) === 'unwinnable';
      return { deal: 'winnable', loss: { move, isProved, played, instead: openingOf(win, played) }, win, isLost };
    }
    move++;
  }
  return { deal: 'winnable', loss: null };
}
