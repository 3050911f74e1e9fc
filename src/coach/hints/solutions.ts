// Finds the way to a puzzle's goal.
import { legalMoves, playLegal } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import { type Goal, isMet } from '../../notation/goal.js';
import { hiddenCards } from '../../saves/sight.js';
import { FINISH, takeTurn, type Turn } from '../../saves/turns.js';
import { inSlices } from '../../base/slices.js';
import { type Hints, keyOf } from './hints.js';

export interface Aim {
  goal: Goal;
  position: Position;
  /** `Infinity` if there is no limit. */
  maxMoves: number;
}

/** `none` is proved, and `unknown` is not. */
export type Solution = Turn[] | 'none' | 'unknown';

/** About a second's work on a desktop, and enough for a puzzle of ten moves or so. */
const MAX_POSITIONS = 10_000;

/** The table offers auto finish, which counts as one move, only when no card is hidden. */
const turnsAt = (position: Position): Turn[] =>
  hiddenCards(position).length ? legalMoves(position) : [...legalMoves(position), FINISH];

/** A breadth-first search, since a puzzle's solution should have no move to spare. */
export function* shortestSolution(aim: Aim): Generator<void, Solution> {
  if (isMet(aim.goal, aim.position)) return [];
  const seen = new Set([keyOf(aim.position)]);
  const queue = [{ position: aim.position, line: [] as Turn[] }];
  for (const { position, line } of queue) {
    if (seen.size > MAX_POSITIONS) return 'unknown';
    for (const turn of turnsAt(position)) {
      const result = takeTurn(position, turn);
      if (!result.ok) continue;
      if (isMet(aim.goal, result.position)) return [...line, turn];
      const key = line.length + 1 < aim.maxMoves && keyOf(result.position);
      if (!key || seen.has(key)) continue;
      seen.add(key);
      queue.push({ position: result.position, line: [...line, turn] });
    }
    yield;
  }
  return 'none';
}

/** Every goal is met on the way to a win, so the solver's line will do if it gets there in time. */
async function onWayToWin(aim: Aim, hints: Hints, signal: AbortSignal): Promise<Solution> {
  const verdict = await hints.verdict(aim.position, signal);
  if (verdict === 'unwinnable' && aim.goal === 'win') return 'none';
  const line = hints.lineFrom(aim.position).slice(0, aim.maxMoves);
  let { position } = aim;
  for (const [index, move] of line.entries()) {
    position = playLegal(position, move).position;
    if (isMet(aim.goal, position)) return line.slice(0, index + 1);
  }
  return 'unknown';
}

export async function findSolution(aim: Aim, hints: Hints, signal: AbortSignal): Promise<Solution> {
  // A win with cards still hidden is too far away to be worth that search, unless a limit says that it is near.
  const isFar = aim.goal === 'win' && aim.maxMoves === Infinity && hiddenCards(aim.position).length > 0;
  const shortest = isFar ? 'unknown' : await inSlices(shortestSolution(aim), signal);
  return shortest === 'unknown' ? onWayToWin(aim, hints, signal) : shortest;
}
