import { type Move, play } from '../../engine/moves.js';
import { isWon, type Position } from '../../engine/position.js';

/** The position after a move that must be legal. */
export function after(position: Position, move: Move): Position {
  const result = play(position, move);
  if (!result.ok) throw new Error(`${JSON.stringify(move)} is refused: ${result.reason}.`);
  return result.position;
}

/** Whether the engine accepts every move and ends on a win. */
export function wins(start: Position, moves: Move[]): boolean {
  let position = start;
  for (const move of moves) {
    const result = play(position, move);
    if (!result.ok) return false;
    position = result.position;
  }
  return isWon(position);
}
