import { BestFirst } from './best-first.js';
import { type Bitboard, Field, OPEN_TALON, UNLIMITED_REDEALS } from './fields.js';
import { Kinds } from './kinds.js';
import type { Route } from './route.js';
import type { Verdict } from './solution.js';
import { MAX_NODES } from './tree.js';

const POSITIONS_PER_SLICE = 1000;
/** Keeps the easier game's tree to 3.5 MB, with the arrays that it has outgrown. */
export const MAX_EASIER_NODES = 60_000;

export interface Finding {
  verdict: Verdict;
  /** Empty unless the verdict is `winnable`. */
  route: Route;
  /** How many positions were looked at. */
  positions: number;
}

/** The same cards with an open talon and no auto-play. Every line of the real game is a line of this one. */
export function easierGame(start: Bitboard): Bitboard {
  const board = start.slice();
  board[Field.RedealsLeft] = OPEN_TALON;
  board[Field.WasteSize] = 0;
  board[Field.TwinsDiffer] = 0;
  board[Field.Automatic] = Kinds.None;
  return board;
}

/** Drawing one card with unlimited redeals opens the talon, and auto-play can then take only cards that are safe. */
const isAsEasy = (board: Bitboard): boolean =>
  board[Field.DrawSize] === 1 && board[Field.RedealsLeft] === UNLIMITED_REDEALS && !board[Field.TwinsDiffer];

/** Searches a game to its end or to the limit. If it is not decided at once, the easier game is searched by turns. */
export function* packedSearch(start: Bitboard, maxPositions: number): Generator<void, Finding> {
  const hasEasierGame = !isAsEasy(start);
  const real = new BestFirst(hasEasierGame ? start : easierGame(start), MAX_NODES);
  let easier: BestFirst | undefined;
  let current = real;
  let positions = 0;
  for (;;) {
    positions += yield* current.run(Math.min(POSITIONS_PER_SLICE, maxPositions - positions));
    const verdict = easier?.verdict === 'unwinnable' ? 'unwinnable' : real.verdict;
    if (verdict || positions >= maxPositions) return { verdict: verdict ?? 'unknown', route: real.route, positions };
    if (hasEasierGame) {
      easier ??= new BestFirst(easierGame(start), MAX_EASIER_NODES);
      current = current === real && !easier.verdict ? easier : real;
    }
    yield;
  }
}
