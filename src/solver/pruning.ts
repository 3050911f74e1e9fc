import { only, reserveTop, stacked, wanted } from './board.js';
import { Kinds, parents, successors } from './kinds.js';
import { type Board, Redeals, Slot } from './layout.js';

/**
 * The kinds with a card that nothing lies on. A run can move from a card to its uncovered twin and back, so unless the
 * game is strict the search counts cards by kind and leaves the swaps for later: a kind is uncovered when it has more
 * cards in the columns than there are lying on it.
 */
export function uncoveredKinds(board: Board): number {
  const on0 = stacked(board, 0);
  const on1 = stacked(board, 1);
  return (
    ((board[Slot.Columns] | board[Slot.Columns + 1]) & ~parents(on0 | on1)) |
    (board[Slot.Columns] & board[Slot.Columns + 1] & ~parents(on0 & on1))
  );
}

/** A lone column that goes right round the ring has no other to swap with. It is split first, which can be undone. */
export const isLoneRing = (board: Board): boolean =>
  board[Slot.EmptyColumns] === 3 && (board[Slot.Columns] | board[Slot.Columns + 1]) === Kinds.Every;

/** The talon cards that are armed: they would go home by themselves if they were turned up. */
const armed = (board: Board, side: number): number =>
  board[Slot.Talon + side] & board[Slot.Automatic] & wanted(board, side);

/** The cards that a move has armed, even if they have since gone home. */
export function arms(before: Board, after: Board): number {
  let cards = 0;
  for (let side = 0; side < 2; side++) {
    cards |= successors(after[Slot.Home + side] ^ before[Slot.Home + side]) & before[Slot.Talon + side];
  }
  return cards & before[Slot.Automatic];
}

/**
 * Whether a known position with the same cards, and this waste, redeals and focus, offers all that the board does. It
 * does if draws alone lead from there to the board's waste with no fewer redeals left. An armed card might leave the
 * talon on the way, so then only the same waste counts.
 */
export function covers(waste: number, redeals: number, focus: number, board: Board): boolean {
  const goal = board[Slot.WasteSize];
  if (redeals === Redeals.Open) return !focus || focus === board[Slot.Focus];
  if (redeals < board[Slot.RedealsLeft]) return false;
  if (waste === goal) return true;
  if (armed(board, 0) | armed(board, 1)) return false;
  // After a redeal the two are alike, so the board need only finish its pass.
  board[Slot.Focus] = 1;
  const canRedeal = redeals > board[Slot.RedealsLeft] || redeals === Redeals.Unlimited;
  return (
    goal === board[Slot.TalonSize] ||
    (goal > waste && (goal - waste) % board[Slot.Draw] === 0) ||
    (canRedeal && goal % board[Slot.Draw] === 0)
  );
}

/**
 * The kinds that lose nothing by going home: nothing can be built on them, or whatever could be is home, or could
 * itself go home at no loss instead. A column emptied early only brings a reserve card into play sooner.
 */
export function safeKinds(board: Board): number {
  const wanted0 = wanted(board, 0);
  const wanted1 = wanted(board, 1);
  // Sooner can be worse in one way: a base card that comes out early arms its follower in the talon early.
  const waiting = (board[Slot.Talon] & ~wanted0) | (board[Slot.Talon + 1] & ~wanted1);
  if (waiting & board[Slot.Automatic]) return 0;
  let safe = ~board[Slot.Holders];
  for (let round = 0; round < 2; round++)
    safe |= parents((board[Slot.Home] | (wanted0 & safe)) & (board[Slot.Home + 1] | (wanted1 & safe)));
  return safe;
}

/** The cards in the columns or on top of the reserve that lack only talon cards before them on their foundation. */
export function nearlyHome(board: Board, side: number): number {
  let reach = 0;
  for (let next = wanted(board, side); next; next = successors(next & board[Slot.Talon + side]) & ~Kinds.Base)
    reach |= next;
  return reach & (board[Slot.Columns + side] | only(reserveTop(board), side));
}

/**
 * The kinds worth laying on a column from an open talon: those of a chain that ends in a place for the reserve's top
 * card, for a whole column, or for the run on a card that is nearly home. Any other could as well be laid later.
 */
export function chainKinds(board: Board, uncovered: number): number {
  const lacking = (board[Slot.Talon] | board[Slot.Talon + 1]) & ~uncovered & board[Slot.Holders];
  let next = parents(board[Slot.Bottoms] | board[Slot.Bottoms + 1] | (1 << reserveTop(board)));
  for (let side = 0; side < 2; side++) next |= nearlyHome(board, side) & board[Slot.Columns + side];
  let chain = 0;
  for (; (next &= lacking & ~chain); next = parents(next)) chain |= next;
  return chain;
}
