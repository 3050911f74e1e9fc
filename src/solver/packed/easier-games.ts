// Games that allow every line of the real one, and have far fewer positions. If one is lost, so is the real game.

import { type Bitboard, Field, OPEN_TALON, Runs } from './fields.js';
import { Kinds } from './kinds.js';
import { canSwapTwins } from './pruning.js';

/** The same game with an open talon. It needs no auto-play, since safe cards go home at once. */
export function withOpenTalon(start: Bitboard): Bitboard {
  const board = start.slice();
  board[Field.RedealsLeft] = OPEN_TALON;
  board[Field.WasteSize] = 0;
  board[Field.Automatic] = Kinds.None;
  board[Field.AutoPlayHurts] = 0;
  return board;
}

/** The same game with no limit on runs, so that twins can swap if columns alternate and auto-play does no harm. */
export function withFreeRuns(start: Bitboard): Bitboard {
  const board = start.slice();
  board[Field.Runs] = Runs.Any;
  board[Field.SpacesTakeRuns] = 1;
  board[Field.TwinsDiffer] = Number(!canSwapTwins(board));
  return board;
}

export const easierGame = (start: Bitboard): Bitboard => withFreeRuns(withOpenTalon(start));
