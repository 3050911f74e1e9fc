import { type Move, play } from '../../engine/moves.js';
import { isWon, type Position } from '../../engine/position.js';

/** Whether the engine accepts every move and ends on a win. */
export function wins(position: Position, moves: Move[]): boolean {
  for (const move of moves) {
    const result = play(position, move);
    if (!result.ok) return false;
    position = result.position;
  }
  return isWon(position);
}

export function runToEnd<Result>(slices: Generator<void, Result>): Result {
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}
