import { BASE_KINDS, TWIN, childOf, children, parentOf, parents, pick, successors } from './kinds.js';

/** A position packed for the search, changed in place. The constants below name its slots. */
export type Board = Int32Array;

// Sets of cards take two slots, one for each side. The talon is the stock and the waste together.
export const TALON = 0;
export const COLUMNS = 2;
export const BOTTOMS = 4;
export const HOME = 6;
/** The kinds whose cards lie on the parent of the other side. With COLUMNS and BOTTOMS this fixes every column. */
export const CROSSED = 8;
export const RESERVE_SIZE = 9;
export const TALON_SIZE = 10;
export const WASTE_SIZE = 11;
/** The slot in TALON_CARDS of the waste's top card, or the slot before them all. */
export const WASTE_TOP = 12;
export const REDEALS_LEFT = 13;
export const EMPTY_COLUMNS = 14;
export const HOME_SIZE = 15;
/** Slots from here on never change. */
export const FIXED = 16;
export const DRAW = 16;
/** The kinds that go home by themselves. */
export const AUTOMATIC = 17;
/** The kinds that can be built on. */
export const HOLDERS = 18;
/** Whether uncovering a card can do more than let it be played, so that the order within columns matters. */
export const STRICT = 19;
export const RESERVE_CARDS = 20;
/** The talon of the first position, in the order its cards are turned. */
export const TALON_CARDS = 72;
export const BOARD_SIZE = 128;

/** No line that the search builds redeals this often, so this many redeals are never counted down. */
export const UNLIMITED = 127;

// Where a card can go, besides 0 and 1: onto its parent of that side.
export const TO_EMPTY = 2;
export const TO_HOME = 3;

export function copy(from: Board, to: Board): void {
  for (let slot = 0; slot < FIXED; slot++) to[slot] = from[slot];
}

export const has = (board: Board, set: number, card: number): number => (board[set + (card >> 5)] >> card) & 1;

export const reserveTop = (board: Board): number =>
  board[RESERVE_SIZE] ? board[RESERVE_CARDS + board[RESERVE_SIZE] - 1] : -1;

export const wasteTop = (board: Board): number => (board[WASTE_SIZE] ? board[board[WASTE_TOP]] : -1);

/** The cards that a foundation would take, wherever they are. */
export const wanted = (board: Board, side: number): number =>
  (successors(board[HOME + side]) | BASE_KINDS) & ~board[HOME + side];

/** The cards in columns that lie on another. */
export const stacked = (board: Board, side: number): number => board[COLUMNS + side] ^ board[BOTTOMS + side];

/** The top cards of the columns. */
export const tops = (board: Board, side: number): number =>
  board[COLUMNS + side] &
  ~parents((stacked(board, side) & ~board[CROSSED]) | (stacked(board, side ^ 1) & board[CROSSED]));

/** The side of the card that this one lies on. */
export const sideBelow = (board: Board, card: number): number => (card >> 5) ^ ((board[CROSSED] >> card) & 1);

/** The card that lies on this one. */
export const cardAbove = (board: Board, card: number): number =>
  childOf(card, sideBelow(board, childOf(card, card >> 5)));

/** Whether a card may go on its parent of this side. A column that goes right round the ring must not take itself. */
export function fits(board: Board, card: number, side: number): boolean {
  let below = parentOf(card, side);
  if (!(tops(board, side) & board[HOLDERS] & (1 << below))) return false;
  if (!has(board, COLUMNS, card)) return true;
  while (below !== card && !has(board, BOTTOMS, below)) below = parentOf(below, sideBelow(board, below));
  return below !== card;
}

/** Moves a card with those on it, unchecked. A covered card goes home by passing its run to its twin. */
export function shift(board: Board, card: number, to: number): void {
  const side = card >> 5;
  const bit = 1 << card;
  if (board[TALON + side] & bit) {
    board[TALON + side] ^= bit;
    board[TALON_SIZE]--;
    let top = TALON_CARDS - 1;
    if (--board[WASTE_SIZE]) for (top = board[WASTE_TOP]; !has(board, TALON, board[top]);) top--;
    board[WASTE_TOP] = top;
  } else if (board[COLUMNS + side] & bit) {
    if (to === TO_HOME && !(tops(board, side) & bit)) board[CROSSED] ^= children(bit);
    board[EMPTY_COLUMNS] += has(board, BOTTOMS, card);
    board[BOTTOMS + side] &= ~bit;
    board[COLUMNS + side] ^= bit;
  } else board[RESERVE_SIZE]--;

  if (to === TO_HOME) {
    board[HOME + side] |= bit;
    board[HOME_SIZE]++;
    return;
  }
  board[COLUMNS + side] |= bit;
  if (to === TO_EMPTY) {
    board[BOTTOMS + side] |= bit;
    board[EMPTY_COLUMNS]--;
  } else board[CROSSED] = to === side ? board[CROSSED] & ~bit : board[CROSSED] | bit;
}

/** Draws or redeals, if the rules allow it. */
export function draw(board: Board): boolean {
  const left = board[TALON_SIZE] - board[WASTE_SIZE];
  let top = board[WASTE_TOP];
  if (left) {
    let count = Math.min(left, board[DRAW]);
    board[WASTE_SIZE] += count;
    while (count) count -= has(board, TALON, board[++top]);
  } else {
    if (!board[WASTE_SIZE] || !board[REDEALS_LEFT]) return false;
    if (board[REDEALS_LEFT] < UNLIMITED) board[REDEALS_LEFT]--;
    board[WASTE_SIZE] = 0;
    top = TALON_CARDS - 1;
  }
  board[WASTE_TOP] = top;
  return true;
}

/** A card as a set of the given side: empty if it is of the other side, or no card. */
export const only = (card: number, side: number): number => (card >> 5 === side ? 1 << card : 0);

/** Makes the automatic moves. Their order decides only which column is which, and a board does not number them. */
export function settle(board: Board): void {
  for (;;) {
    const reserve = reserveTop(board);
    if (reserve >= 0 && board[EMPTY_COLUMNS]) {
      shift(board, reserve, TO_EMPTY);
      continue;
    }
    const card = board[AUTOMATIC] ? automatic(board, reserve) : -1;
    if (card < 0) return;
    shift(board, card, TO_HOME);
  }
}

function automatic(board: Board, reserve: number): number {
  for (let side = 0; side < 2; side++) {
    const due = wanted(board, side) & board[AUTOMATIC];
    const free = due && due & (tops(board, side) | only(reserve, side) | only(wasteTop(board), side));
    if (free) return pick(free, side);
  }
  return -1;
}

export const isClear = (board: Board): boolean => board[HOME_SIZE] === 52;

/** A move of the search: some draws, then a card to its place. */
export const encode = (card: number, to: number, draws: number): number => card | (to << 6) | (draws << 8);
export const cardOf = (move: number): number => move & (2 * TWIN - 1);
export const placeOf = (move: number): number => (move >> 6) & 3;
export const drawsOf = (move: number): number => move >> 8;
/** A draw and nothing else; as a step of a line it is never combined with a play. */
export const DRAW_MOVE = 1 << 8;
