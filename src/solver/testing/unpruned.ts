import { legalMoves, play } from '../../engine/moves.js';
import { countHome, isWon, type Position } from '../../engine/position.js';

export const nextPositions = (position: Position): Position[] =>
  legalMoves(position).flatMap((move) => {
    const result = play(position, move);
    return result.ok ? [result.position] : [];
  });

/** Equal only for positions that differ in nothing but the order of their columns, or in redeals that are not limited. */
function keyOf({ rules, redealsUsed, reserve, stock, waste, columns }: Position): string {
  return [
    rules.redeals === 'unlimited' || redealsUsed,
    reserve.length,
    stock,
    waste,
    ...columns.map(String).sort(),
  ].join('|');
}

/** Every position that the engine's own moves lead to, this one first, with no shortcut of any kind. */
export function* reachable(start: Position): Generator<Position> {
  const seen = new Set([keyOf(start)]);
  const stack = [start];
  for (let position = stack.pop(); position; position = stack.pop()) {
    yield position;
    for (const next of nextPositions(position).sort((a, b) => countHome(a) - countHome(b))) {
      if (seen.size < seen.add(keyOf(next)).size) stack.push(next);
    }
  }
}

/** Whether a position can be won, if trying every move decides that within the limit. */
export function canBeWon(start: Position, limit: number): boolean | undefined {
  for (const position of reachable(start)) {
    if (isWon(position)) return true;
    if (!limit--) return undefined;
  }
  return false;
}
