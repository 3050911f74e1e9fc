import { BestFirst } from './best-first.js';
import { type Bitboard, Field, UNLIMITED_REDEALS } from './fields.js';
import { Order, Ranking } from './ranking.js';
import { countMoves, type Route } from './route.js';
import { MAX_NODES } from './tree.js';

const POSITIONS_PER_SLICE = 500;
const MAX_SLICES = 6;

/** Looks briefly for a win by a search that counts moves, and gives the shorter of that and the one already found. */
export function* shorten(start: Bitboard, found: Route): Generator<void, Route> {
  const game = start.slice();
  // Counting the redeals keeps a position that took more passes from standing in for one that took fewer.
  game[Field.RedealsLeft] = Math.min(game[Field.RedealsLeft], UNLIMITED_REDEALS - 1);
  const search = new BestFirst(game, MAX_NODES, new Ranking(game, Order.Shortest));
  for (let slice = 0; slice < MAX_SLICES && !search.verdict; slice++) {
    yield* search.run(POSITIONS_PER_SLICE);
    yield;
  }
  if (search.verdict !== 'winnable') return found;
  const route = search.route();
  return countMoves(start.slice(), route, Infinity) < countMoves(start.slice(), found, Infinity) ? route : found;
}
