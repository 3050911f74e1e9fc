import { type Board, Redeals, Slot } from './layout.js';
import { Search, type Verdict } from './search.js';
import { MAX_POSITIONS } from './table.js';

const POSITIONS_PER_SLICE = 1000;
/** Keeps the easier game's table to 3.5 MB, with those before it. */
export const MAX_EASIER_POSITIONS = 60000;

export interface Finding {
  verdict: Verdict;
  /** The moves, if the verdict is `winnable`. */
  line: number[];
  /** How many positions were looked at. */
  positions: number;
}

/** The same cards with an open talon and no auto-play. Every line of the real game is a line of this one. */
export function easierGame(start: Board): Board {
  const board = start.slice();
  board[Slot.RedealsLeft] = Redeals.Open;
  board[Slot.WasteSize] = board[Slot.Strict] = board[Slot.Automatic] = 0;
  return board;
}

/** Searches a game to its end or to the limit. If it is not decided at once, the easier game is searched by turns. */
export function* explore(start: Board, maxPositions: number): Generator<void, Finding> {
  // Drawing one card with unlimited redeals is the easier game, for auto-play can then take only cards that are safe.
  const open = start[Slot.Draw] === 1 && start[Slot.RedealsLeft] === Redeals.Unlimited && !start[Slot.Strict];
  const game = new Search(open ? easierGame(start) : start, MAX_POSITIONS);
  let easier: Search | undefined;
  for (let search = game, positions = 0; ; yield) {
    positions += yield* search.run(Math.min(POSITIONS_PER_SLICE, maxPositions - positions));
    const verdict = search.verdict === 'unwinnable' ? search.verdict : game.verdict;
    if (verdict || positions >= maxPositions) return { verdict: verdict ?? 'unknown', line: game.line, positions };
    // An open game is its own easier game.
    easier ??= open ? game : new Search(easierGame(start), MAX_EASIER_POSITIONS);
    search = search === easier || easier.verdict ? game : easier;
  }
}
