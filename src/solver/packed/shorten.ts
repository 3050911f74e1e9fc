import { BestFirst } from './best-first.js';
import { type Bitboard, Field, UNLIMITED_REDEALS } from './fields.js';
import { Order, Ranking } from './ranking.js';
import { countMoves, type Route } from './route.js';
import { MAX_NODES } from './tree.js';

const POSITIONS_PER_SLICE = 500;
const BRIEF_SEARCH = 3000;

/** Looks for a win by a search that counts moves. */
export function* countingSearch(
  start: Bitboard,
  order: Order,
  maxPositions: number,
): Generator<void, Route | undefined> {
  const game = start.slice();
  // Counting the redeals keeps a position that took more passes from standing in for one that took fewer.
  game[Field.RedealsLeft] = Math.min(game[Field.RedealsLeft], UNLIMITED_REDEALS - 1);
  const search = new BestFirst(game, MAX_NODES, new Ranking(game, order));
  for (let slice = 0; slice < maxPositions / POSITIONS_PER_SLICE && !search.verdict; slice++) {
    yield* search.run(POSITIONS_PER_SLICE);
    yield;
  }
  return search.verdict === 'winnable' ? search.route() : undefined;
}

/** Looks briefly for a short win, and gives the shorter of that and the one already found. */
export function* shorten(start: Bitboard, found: Route): Generator<void, Route> {
  const route = yield* countingSearch(start, Order.Shortest, BRIEF_SEARCH);
  if (!route) return found;
  return countMoves(start.slice(), route, Infinity) < countMoves(start.slice(), found, Infinity) ? route : found;
}
