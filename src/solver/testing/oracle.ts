import { legalMoves } from '../../engine/moves.js';
import { countHome, isWon, type Position } from '../../engine/position.js';
import type { Verdict } from '../contract.js';
import { after } from './lines.js';

export const nextPositions = (position: Position): Position[] =>
  legalMoves(position).map((move) => after(position, move));

/** Equal only for positions that differ in nothing but the order of their columns, or in redeals that are not limited. */
export function keyOf({ rules, redealsUsed, reserve, stock, waste, columns }: Position): string {
  const redeals = rules.redeals === 'unlimited' ? '' : redealsUsed;
  return [redeals, reserve.length, stock, waste, ...columns.map(String).sort()].join('|');
}

const progressOf = (position: Position): number => countHome(position) - position.reserve.length;

/** Tries every move of the engine, depth first, with no shortcut. It shares no code with the solver. */
export function oracleVerdict(start: Position, maxPositions: number): Verdict {
  const seen = new Set([keyOf(start)]);
  const stack = [start];
  for (let visited = 0; visited < maxPositions; visited++) {
    const position = stack.pop();
    if (!position) return 'unwinnable';
    if (isWon(position)) return 'winnable';
    for (const next of nextPositions(position).sort((first, second) => progressOf(first) - progressOf(second))) {
      const key = keyOf(next);
      if (seen.has(key)) continue;
      seen.add(key);
      stack.push(next);
    }
  }
  return 'unknown';
}
