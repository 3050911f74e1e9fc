// Where only single cards and whole columns move, the first win found can shuttle a long run to and fro for hundreds of
// moves. Tidying cannot mend that, so a player who has to follow the line is worth some fresh searches.

import type { Move } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import { positionAfter } from '../estimate/lines.js';
import { pack, unpack } from './packing.js';
import { Order } from './ranking.js';
import { countingSearch } from './shorten.js';
import { tidy } from './tidy.js';

/** More moves than a whole game usually takes. */
const LONG_WIN = 160;
/** Each search starts so many moves along the best line so far, and gets this share of the effort. */
const SEARCHES = [
  { after: 0, order: Order.Shortest, share: 0.1 },
  { after: 0, order: Order.Hasty, share: 0.25 },
  { after: 25, order: Order.Hasty, share: 0.15 },
  { after: 50, order: Order.Hasty, share: 0.15 },
  { after: 75, order: Order.Hasty, share: 0.15 },
  { after: 100, order: Order.Shortest, share: 0.2 },
];

/** A win that is no longer than the given one, under rules that pass `canPack`. */
export function* shortenLongWin(start: Position, win: Move[], maxPositions: number): Generator<void, Move[]> {
  let best = win;
  for (const { after, order, share } of SEARCHES) {
    if (best.length <= LONG_WIN) break;
    const opening = best.slice(0, after);
    const position = positionAfter(start, opening);
    const route = yield* countingSearch(pack(position), order, share * maxPositions);
    const rest = route && (yield* unpack(position, yield* tidy(pack(position), route)));
    if (rest && after + rest.length < best.length) best = [...opening, ...rest];
  }
  return best;
}
