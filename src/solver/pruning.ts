import {
  AUTOMATIC,
  COLUMNS,
  DRAW,
  HOLDERS,
  HOME,
  REDEALS_LEFT,
  STRICT,
  TALON,
  TALON_SIZE,
  UNLIMITED,
  WASTE_SIZE,
  wanted,
  type Board,
} from './board.js';
import { EVERY_KIND, parents } from './kinds.js';

/**
 * Twin swaps. A run can move from a card to its uncovered twin and back, so positions that differ only in which twin
 * carries which run are as good as each other, and the search keeps one of them. That fails, and the position is
 * strict, when auto-play could take the uncovered card or nothing may be put back on it, and it takes more than one
 * swap when twins can be in the same column, which needs every kind to be in the columns.
 */
export const isStrict = (board: Board): boolean =>
  !!board[STRICT] || (board[COLUMNS] | board[COLUMNS + 1]) === EVERY_KIND;

/** Whether every talon card can be reached at will, at no cost. */
export const isTalonOpen = (board: Board): boolean =>
  board[DRAW] === 1 && board[REDEALS_LEFT] === UNLIMITED && !board[STRICT];

/** The talon cards that would go home by themselves if they were turned up. */
export const armed = (board: Board, side: number): number =>
  board[TALON + side] & board[AUTOMATIC] & wanted(board, side);

/**
 * Whether draws alone lead to this board from the same cards with another waste and as many redeals or more. If so the
 * board offers nothing new. An armed card might leave the talon on the way, so then only the same waste counts.
 */
export function drawsReach(waste: number, redeals: number, board: Board): boolean {
  const goal = board[WASTE_SIZE];
  if (redeals < board[REDEALS_LEFT]) return false;
  if (waste === goal) return true;
  if (armed(board, 0) | armed(board, 1)) return false;
  const canRedeal = redeals > board[REDEALS_LEFT] || redeals === UNLIMITED;
  return (
    goal === board[TALON_SIZE] ||
    (goal > waste && (goal - waste) % board[DRAW] === 0) ||
    (canRedeal && goal % board[DRAW] === 0)
  );
}

/**
 * The kinds that lose nothing by going home: nothing can be built on them, or whatever could be is home, or could
 * itself go home at no loss instead. A column emptied early only brings a reserve card into play sooner.
 */
export function safeKinds(board: Board): number {
  // Sooner can be worse in one way: a base card that comes out early arms its follower in the talon early.
  const waiting = (board[TALON] & ~wanted(board, 0)) | (board[TALON + 1] & ~wanted(board, 1));
  if (waiting & board[AUTOMATIC] && !isTalonOpen(board)) return 0;
  let safe = 0;
  for (let round = 0; round < 2; round++) {
    const settled = (board[HOME] | (wanted(board, 0) & safe)) & (board[HOME + 1] | (wanted(board, 1) & safe));
    safe = parents(settled) | ~board[HOLDERS];
  }
  return safe;
}
