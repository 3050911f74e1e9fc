// In an open talon a search takes cards in any order, though each may cost a player a whole pass of the stock.

import type { Move } from '../../engine/moves.js';
import { has } from '../packed/board.js';
import { type Bitboard, Field } from '../packed/fields.js';
import { cardOf, goesHome, type PackedMove } from '../packed/packed-move.js';
import { pack, packRoute, unpackLine } from '../packed/packing.js';
import { canOpenTalon } from '../packed/pruning.js';
import { makeMove, type Route } from '../packed/route.js';
import type { View } from './arrangements.js';
import { Horizon } from './horizon.js';

/** The columns and the reserve after these moves. The rest of the cards are home or in the talon. */
function tableAfter(start: Bitboard, moves: PackedMove[]): string {
  const board = start.slice();
  for (const move of moves) makeMove(board, move);
  const links = board[Field.TwinsDiffer] ? board.slice(Field.Crossed, Field.Taken) : [];
  return [board.slice(Field.Columns, Field.Home), board[Field.ReserveSize], links].join();
}

/** The route with one waypoint put elsewhere, or without one that takes a talon card home: that card can wait. */
function* variationsOf(start: Bitboard, route: Route): Generator<Route> {
  for (const [from, waypoint] of route.entries()) {
    const others = route.filter((_, index) => index !== from);
    if (goesHome(waypoint) && has(start, Field.Talon, cardOf(waypoint))) yield others;
    for (let to = 0; to < route.length; to++) yield [...others.slice(0, to), waypoint, ...others.slice(to)];
  }
}

/** A plan that leaves the same columns and reserve as the given one, in no more moves. */
export function* withFewerDraws(view: View, plan: Move[]): Generator<void, Move[]> {
  const start = pack(view.position);
  const horizon = new Horizon(view);
  if (!canOpenTalon(start) || horizon.hidesStock) return plan;
  let route = packRoute(view.position, plan);
  let best = horizon.planOf(start, route);
  if (!best) return plan;
  const table = tableAfter(start, best);
  for (let length = Infinity; best.length < length;) {
    length = best.length;
    for (const variation of variationsOf(start, route)) {
      const moves = horizon.planOf(start, variation);
      if (moves && moves.length < best.length && tableAfter(start, moves) === table) [route, best] = [variation, moves];
    }
    yield;
  }
  return best.length < plan.length ? (yield* unpackLine(view.position, best)).moves : plan;
}
