import {
  cardAbove,
  closeTalonGap,
  drawOrRedeal,
  fits,
  goesByItself,
  has,
  isAllHome,
  isTop,
  isWanted,
  landingBelow,
  makeAutomaticMoves,
  movableRuns,
  moveCard,
  reserveTop,
  runsForSpace,
  wasteTop,
} from './board.js';
import { type Bitboard, Field } from './fields.js';
import { bitOf, children, type PackedCard, sideOf, twinOf } from './kinds.js';
import {
  afterDraw,
  cardOf,
  DRAW,
  drawsOf,
  goesHome,
  Landing,
  landingOf,
  NO_MOVE,
  type PackedMove,
  packMove,
  twinLanding,
} from './packed-move.js';
import { uncoveredKinds } from './pruning.js';

/**
 * A line read loosely, as the search writes it and so that it survives small changes. Each of its moves is a waypoint:
 * it draws until its card turns up, takes another landing in the columns if its own is not free, swaps runs between
 * twins as it needs, and is passed over if it cannot be made.
 */
export type Route = PackedMove[];

/** The rest of one pass and the whole of the next turn up every card that will ever come. */
const MAX_PASSES = 2;
/** More than two passes of the stock and a run's swaps take. A waypoint that needs more is going round. */
const MAX_WAYPOINT_MOVES = 120;
/** The landings in the columns are those numbered below `Home`. */
const COLUMN_LANDINGS: number = Landing.Home;

/** Swaps the longest run above a card that another column will take. */
function swapAbove(board: Bitboard, bottom: PackedCard): PackedMove {
  let card = bottom;
  while (!isTop(board, card)) {
    card = cardAbove(board, card);
    const landing = twinLanding(landingBelow(board, card));
    if (canLand(board, card, landing)) return packMove(card, landing, 0);
  }
  return NO_MOVE;
}

function playOrDraw(board: Bitboard, card: PackedCard, landing: Landing): PackedMove {
  if (has(board, Field.Talon, card)) return card === wasteTop(board) ? packMove(card, landing, 0) : DRAW;
  return has(board, Field.Columns, card) || card === reserveTop(board) ? packMove(card, landing, 0) : NO_MOVE;
}

function nextMoveHome(board: Bitboard, card: PackedCard): PackedMove {
  if (!isWanted(board, card)) {
    // Draws may set off auto-play that takes the cards before this one too.
    return has(board, Field.Talon, card) && goesByItself(board, card) ? DRAW : NO_MOVE;
  }
  if (has(board, Field.Columns, card) && !isTop(board, card)) {
    return isTop(board, twinOf(card)) ? swapAbove(board, card) : NO_MOVE;
  }
  return playOrDraw(board, card, Landing.Home);
}

function hasLanded(board: Bitboard, card: PackedCard, landing: Landing): boolean {
  if (!has(board, Field.Columns, card)) return false;
  if (has(board, Field.Bottoms, card)) return landing === Landing.EmptyColumn;
  return landing === landingBelow(board, card);
}

function canLand(board: Bitboard, card: PackedCard, landing: Landing): boolean {
  const isSpace = landing === Landing.EmptyColumn;
  if (isSpace ? board[Field.EmptyColumns] === 0 : !fits(board, card, landing)) return false;
  if (!has(board, Field.Columns, card)) return true;
  const runs = isSpace ? runsForSpace(board, sideOf(card)) : movableRuns(board, sideOf(card));
  return (runs & bitOf(card)) !== 0;
}

function nextMoveToColumn(board: Bitboard, card: PackedCard, preferred: Landing): PackedMove {
  if (hasLanded(board, card, preferred)) return NO_MOVE;
  for (let offset = 0; offset < COLUMN_LANDINGS; offset++) {
    const landing: Landing = (preferred + offset) % COLUMN_LANDINGS;
    if (canLand(board, card, landing)) return playOrDraw(board, card, landing);
  }
  if (!has(board, Field.Bottoms, card)) return NO_MOVE;
  // The free parent of a column that goes right round the ring may be its own top card.
  const placeable = children(uncoveredKinds(board) & board[Field.Holders]);
  return placeable & bitOf(card) ? swapAbove(board, card) : NO_MOVE;
}

/** The single move that a waypoint needs next, or `NO_MOVE`. */
export function nextMove(board: Bitboard, waypoint: PackedMove): PackedMove {
  const card = cardOf(waypoint);
  if (has(board, Field.Home, card)) return NO_MOVE;
  if (drawsOf(waypoint) > 0) return DRAW;
  return goesHome(waypoint) ? nextMoveHome(board, card) : nextMoveToColumn(board, card, landingOf(waypoint));
}

/** Makes a single move and all that it sets off, and says whether it could. Only a draw can be refused. */
export function makeMove(board: Bitboard, move: PackedMove): boolean {
  const talonSize = board[Field.TalonSize];
  if (move !== DRAW) moveCard(board, cardOf(move), landingOf(move));
  else if (!drawOrRedeal(board)) return false;
  makeAutomaticMoves(board);
  const taken = talonSize - board[Field.TalonSize];
  if (taken > 0) closeTalonGap(board, taken);
  return true;
}

/** Plays as far as a waypoint and counts the single moves: Infinity if they are refused, endless or over the limit. */
function reach(board: Bitboard, waypoint: PackedMove, limit: number): number {
  let rest = waypoint;
  let count = 0;
  let passes = 0;
  for (;;) {
    const move = nextMove(board, rest);
    if (move === NO_MOVE) return count;
    count++;
    if (count > limit || !makeMove(board, move)) return Infinity;
    if (move === DRAW) {
      if (board[Field.WasteSize] === board[Field.TalonSize]) passes++;
      if (passes > MAX_PASSES) return Infinity;
      rest = afterDraw(rest);
    } else if (cardOf(move) === cardOf(waypoint)) {
      return count;
    }
  }
}

/** Plays a route out on the board, and gives each single move once it is made. It ends early if a waypoint goes round. */
export function* spell(board: Bitboard, route: Route): Generator<PackedMove, void> {
  for (let waypoint of route) {
    for (let count = 0, move = nextMove(board, waypoint); move !== NO_MOVE; move = nextMove(board, waypoint)) {
      if (++count > MAX_WAYPOINT_MOVES || !makeMove(board, move)) return;
      yield move;
      if (move === DRAW) waypoint = afterDraw(waypoint);
      else if (cardOf(move) === cardOf(waypoint)) break;
    }
  }
}

/** Plays a route out on the board and counts its single moves: Infinity if it does not win within the limit. */
export function countMoves(board: Bitboard, route: Route, limit: number): number {
  let count = 0;
  for (const waypoint of route) {
    count += reach(board, waypoint, limit - count);
    if (count === Infinity) return Infinity;
    if (goesHome(waypoint) && !has(board, Field.Home, cardOf(waypoint))) return Infinity;
  }
  return isAllHome(board) ? count : Infinity;
}
