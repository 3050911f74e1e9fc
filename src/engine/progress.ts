import { legalMoves, type Move, playLegal } from './moves.js';
import { isColumn, isWon, type Position, type Step } from './position.js';

/** Whether the step takes a card home, or out of the reserve or the waste, which cannot be reversed. */
const isProgress = ({ from, to }: Step): boolean =>
  from !== 'stock' && to !== 'stock' && !(isColumn(from) && isColumn(to));

/** Two positions with one key have the same future, given that no progress lies between them. */
const keyOf = ({ columns, stock }: Position): string => `${columns.map(String).sort().join('/')} ${stock.length}`;

/**
 * The first moves of the shortest ways to make progress, through draws and column-to-column moves.
 * Whichever is played, the way left is shorter, so following these never goes in circles.
 */
export function movesTowardProgress(start: Position): Move[] {
  // The search is breadth first, so a key is first met with the most redeals to spare.
  const seen = new Set([keyOf(start)]);
  let frontier: { position: Position; first?: Move }[] = [{ position: start }];
  const found = new Set<Move>();
  while (frontier.length && !found.size) {
    frontier = frontier.flatMap(({ position, first }) =>
      legalMoves(position).flatMap((move) => {
        const result = playLegal(position, move);
        if (result.steps.some(isProgress)) found.add(first ?? move);
        const key = keyOf(result.position);
        if (seen.has(key)) return [];
        seen.add(key);
        return [{ position: result.position, first: first ?? move }];
      }),
    );
  }
  return [...found];
}

/** Whether no sequence of draws and column-to-column moves gets a card home or out of the reserve or the waste. */
export const isStuck = (position: Position): boolean => !isWon(position) && !movesTowardProgress(position).length;
