import { childOf, Kinds, parentOf, parents, pick, successors } from './kinds.js';
import { type Board, Place, Redeals, Slot } from './layout.js';

export function copy(from: Board, to: Board): void {
  for (let slot = 0; slot < Slot.Draw; slot++) to[slot] = from[slot];
}

export const has = (board: Board, set: number, card: number): number => (board[set + (card >> 5)] >> card) & 1;

export const reserveTop = (board: Board): number =>
  board[Slot.ReserveSize] ? board[Slot.ReserveCards + board[Slot.ReserveSize] - 1] : -1;

export const wasteTop = (board: Board): number =>
  board[Slot.WasteSize] ? board[Slot.TalonCards + board[Slot.WasteSize] - 1] : -1;

/** The cards that a foundation would take, wherever they are. */
export const wanted = (board: Board, side: number): number =>
  (successors(board[Slot.Home + side]) | Kinds.Base) & ~board[Slot.Home + side];

/** The cards in columns that lie on another. */
export const stacked = (board: Board, side: number): number => board[Slot.Columns + side] ^ board[Slot.Bottoms + side];

/** The top cards of the columns. */
export const tops = (board: Board, side: number): number =>
  board[Slot.Columns + side] &
  ~parents((stacked(board, side) & ~board[Slot.Crossed]) | (stacked(board, side ^ 1) & board[Slot.Crossed]));

/** The side of the card that this one lies on. */
export const sideBelow = (board: Board, card: number): number => (card >> 5) ^ ((board[Slot.Crossed] >> card) & 1);

/** The card that lies on this one. */
export const cardAbove = (board: Board, card: number): number =>
  childOf(card, sideBelow(board, childOf(card, card >> 5)));

/** Whether a card may go on its parent of this side. A column that goes right round the ring must not take itself. */
export function fits(board: Board, card: number, side: number): boolean {
  let below = parentOf(card, side);
  if (!(tops(board, side) & board[Slot.Holders] & (1 << below))) return false;
  if (!has(board, Slot.Columns, card)) return true;
  while (below !== card && !has(board, Slot.Bottoms, below)) below = parentOf(below, sideBelow(board, below));
  return below !== card;
}

/** Moves a card with those on it, unchecked. */
export function shift(board: Board, card: number, to: number): void {
  const side = card >> 5;
  const bit = 1 << card;
  if (board[Slot.Talon + side] & bit) {
    board[Slot.Talon + side] ^= bit;
    board[Slot.TalonSize]--;
    if (board[Slot.WasteSize]) board[Slot.WasteSize]--;
  } else if (board[Slot.Columns + side] & bit) {
    board[Slot.EmptyColumns] += has(board, Slot.Bottoms, card);
    board[Slot.Bottoms + side] &= ~bit;
    board[Slot.Columns + side] ^= bit;
  } else board[Slot.ReserveSize]--;

  if (to === Place.Home) {
    board[Slot.Home + side] |= bit;
    board[Slot.HomeSize]++;
    return;
  }
  board[Slot.Columns + side] |= bit;
  if (to === Place.Empty) {
    board[Slot.Bottoms + side] |= bit;
    board[Slot.EmptyColumns]--;
  } else board[Slot.Crossed] = to === side ? board[Slot.Crossed] & ~bit : board[Slot.Crossed] | bit;
}

export function listTalon(board: Board): void {
  const end = Slot.TalonCards + board[Slot.TalonSize];
  for (let from = Slot.FirstTalon, to = Slot.TalonCards; to < end; from++)
    to += has(board, Slot.Talon, (board[to] = board[from]));
}

/** Draws or redeals, if the rules allow it. */
export function draw(board: Board): boolean {
  const waste = board[Slot.WasteSize];
  if (waste < board[Slot.TalonSize]) board[Slot.WasteSize] = Math.min(waste + board[Slot.Draw], board[Slot.TalonSize]);
  else if (waste && board[Slot.RedealsLeft]) {
    if (board[Slot.RedealsLeft] < Redeals.Unlimited) board[Slot.RedealsLeft]--;
    board[Slot.WasteSize] = 0;
  } else return false;
  return true;
}

/** A card as a set of the given side: empty if it is of the other side, or no card. */
export const only = (card: number, side: number): number => (card >> 5 === side ? 1 << card : 0);

/** Makes the automatic moves. Their order decides only which column is which, and a board does not number them. */
export function settle(board: Board): void {
  for (;;) {
    const reserve = reserveTop(board);
    if (reserve >= 0 && board[Slot.EmptyColumns]) {
      shift(board, reserve, Place.Empty);
      continue;
    }
    const card = board[Slot.Automatic] ? automatic(board, reserve) : -1;
    if (card < 0) return;
    shift(board, card, Place.Home);
  }
}

function automatic(board: Board, reserve: number): number {
  for (let side = 0; side < 2; side++) {
    const due = wanted(board, side) & board[Slot.Automatic];
    const free = due && due & (tops(board, side) | only(reserve, side) | only(wasteTop(board), side));
    if (free) return pick(free, side);
  }
  return -1;
}

export const isClear = (board: Board): boolean => board[Slot.HomeSize] === 52;
