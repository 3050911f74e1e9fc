import {
  cardAbove,
  draw,
  fits,
  has,
  isClear,
  listTalon,
  reserveTop,
  settle,
  shift,
  sideBelow,
  stacked,
  tops,
  wanted,
  wasteTop,
} from './board.js';
import { children } from './kinds.js';
import { type Board, cardOf, drawsOf, encode, Place, placeOf, Slot, Step } from './layout.js';
import { uncoveredKinds } from './pruning.js';

/**
 * A line read loosely, as the search writes it and so that it survives small changes: each move draws until its card
 * turns up, takes another place in the columns if its own is not free, swaps runs between twins as it needs, and is passed over if it cannot be made.
 */
export type Plan = number[];

/** Swaps the longest run above a card that another column will take. */
function swapAbove(board: Board, card: number): number {
  while (!(tops(board, card >> 5) & (1 << card))) {
    card = cardAbove(board, card);
    const twin = sideBelow(board, card) ^ 1;
    if (fits(board, card, twin)) return encode(card, twin);
  }
  return Step.None;
}

const canGo = (board: Board, card: number, to: Place): boolean =>
  to === Place.Empty ? board[Slot.EmptyColumns] > 0 && !has(board, Slot.Bottoms, card) : fits(board, card, to);

/** The single draw or play that a planned move needs next. */
export function nextStep(board: Board, move: number): number {
  const card = cardOf(move);
  const side = card >> 5;
  const bit = 1 << card;
  let to = placeOf(move);
  if (board[Slot.Home + side] & bit) return Step.None;
  if (drawsOf(move)) return Step.Draw;
  if (to === Place.Home) {
    // Draws may set off auto-play that takes the cards before this one too.
    if (!(wanted(board, side) & bit))
      return board[Slot.Talon + side] & board[Slot.Automatic] & bit ? Step.Draw : Step.None;
    if (board[Slot.Columns + side] & ~tops(board, side) & bit)
      return tops(board, side ^ 1) & bit ? swapAbove(board, card) : Step.None;
  } else {
    const isThere =
      to === Place.Empty
        ? board[Slot.Bottoms + side] & bit
        : stacked(board, side) & bit && sideBelow(board, card) === to;
    if (isThere) return Step.None;
    for (let tries = 3; !canGo(board, card, to); to = (to + 1) % 3) {
      if (--tries) continue;
      // The free parent of a column that goes right round the ring may be its own top card.
      const isRing = board[Slot.Bottoms + side] & bit & children(uncoveredKinds(board) & board[Slot.Holders]);
      return isRing ? swapAbove(board, card) : Step.None;
    }
  }
  if (board[Slot.Columns + side] & bit || card === reserveTop(board) || card === wasteTop(board))
    return encode(card, to);
  return board[Slot.Talon + side] & bit ? Step.Draw : Step.None;
}

/** Makes a step and all that it sets off. Only a draw can be refused. */
export function makeStep(board: Board, step: number): boolean {
  const size = board[Slot.TalonSize];
  if (step !== Step.Draw) shift(board, cardOf(step), placeOf(step));
  else if (!draw(board)) return false;
  settle(board);
  if (board[Slot.TalonSize] < size) listTalon(board);
  return true;
}

/** Plays a plan out and counts its steps: Infinity if it does not win within `limit`. */
export function countSteps(board: Board, plan: Plan, limit: number): number {
  let count = 0;
  for (let move of plan) {
    for (let step, passes = 0; (step = nextStep(board, move)) !== Step.None;) {
      if (++count > limit || !makeStep(board, step)) return Infinity;
      if (step !== Step.Draw) {
        if (cardOf(step) === cardOf(move)) break;
      } else if (board[Slot.WasteSize] === board[Slot.TalonSize] && ++passes > 2) return Infinity;
      else if (drawsOf(move)) move -= Step.Draw;
    }
    if (placeOf(move) === Place.Home && !has(board, Slot.Home, cardOf(move))) return Infinity;
  }
  return isClear(board) ? count : Infinity;
}
