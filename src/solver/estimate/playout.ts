// A single pass of the stock is mostly guesswork, so a search that sees every card says little about what a player will
// bring home. A playout by rule of thumb sees nothing, and is quick enough to try in hundreds of arrangements.

import { cardAbove, fits, movableRuns, reserveTop, tops, wanted, wasteTop } from '../packed/board.js';
import { type Bitboard, Field } from '../packed/fields.js';
import { bitOf, bitOnSide, highestCard, NO_CARD, type PackedCard, sideOf, SIDES } from '../packed/kinds.js';
import { DRAW, Landing, NO_MOVE, type PackedMove, packMove, PARENTS } from '../packed/packed-move.js';
import { makeMove } from '../packed/route.js';

function moveHome(board: Bitboard): PackedMove {
  for (let side = 0; side < SIDES; side++) {
    const free = tops(board, side) | bitOnSide(reserveTop(board), side) | bitOnSide(wasteTop(board), side);
    const ready = free & wanted(board, side);
    if (ready) return packMove(highestCard(ready, side), Landing.Home, 0);
  }
  return NO_MOVE;
}

function moveToParent(board: Bitboard, card: PackedCard): PackedMove {
  for (let landing = 0; card !== NO_CARD && landing < PARENTS; landing++) {
    if (fits(board, card, landing)) return packMove(card, landing, 0);
  }
  return NO_MOVE;
}

function moveWholeColumn(board: Bitboard): PackedMove {
  for (let side = 0; side < SIDES; side++) {
    for (let left = board[Field.Bottoms + side]; left; left &= left - 1) {
      const move = moveToParent(board, highestCard(left & -left, side));
      if (move !== NO_MOVE) return move;
    }
  }
  return NO_MOVE;
}

/** Moves what lies on a card that could go home. */
function moveOffWanted(board: Bitboard): PackedMove {
  for (let side = 0; side < SIDES; side++) {
    for (let left = board[Field.Columns + side] & wanted(board, side); left; left &= left - 1) {
      const above = cardAbove(board, highestCard(left & -left, side));
      const move = movableRuns(board, sideOf(above)) & bitOf(above) ? moveToParent(board, above) : NO_MOVE;
      if (move !== NO_MOVE) return move;
    }
  }
  return NO_MOVE;
}

function moveToColumn(board: Bitboard, card: PackedCard): PackedMove {
  const move = moveToParent(board, card);
  const takesSpace = move === NO_MOVE && card !== NO_CARD && board[Field.EmptyColumns] > 0;
  return takesSpace ? packMove(card, Landing.EmptyColumn, 0) : move;
}

function firstGain(board: Bitboard): PackedMove {
  let move = moveHome(board);
  if (move === NO_MOVE) move = moveToColumn(board, reserveTop(board));
  if (move === NO_MOVE) move = moveWholeColumn(board);
  if (move === NO_MOVE) move = moveOffWanted(board);
  if (move === NO_MOVE) move = moveToColumn(board, wasteTop(board));
  return move === NO_MOVE ? DRAW : move;
}

/** Plays a game with no redeals out on the board, taking the first gain in sight, and counts the cards home. */
export function playOut(board: Bitboard): number {
  while (makeMove(board, firstGain(board)));
  return board[Field.HomeSize];
}
