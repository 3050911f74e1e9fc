// For a game that pays by the card: how many can be brought home by a player who sees them all.

import type { Move } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import { BestFirst } from './packed/best-first.js';
import { type Bitboard, DECK_SIZE } from './packed/fields.js';
import { packedSearch } from './packed/packed-search.js';
import { pack, unpackLine } from './packed/packing.js';
import { type Route, spell } from './packed/route.js';
import { search } from './solve.js';
import { canPack } from './packed/support.js';
import { MAX_NODES } from './packed/tree.js';

const POSITIONS_PER_SLICE = 1000;
/** The share of the effort that goes to the search for a win, whose shortcuts would lose cards short of one. */
const WIN_SHARE = 0.5;

export interface Haul {
  cards: number;
  route: Route;
  positions: number;
}

function* searchShortOfWin(start: Bitboard, maxPositions: number): Generator<void, Haul> {
  const hunt = new BestFirst(start, MAX_NODES, undefined, true);
  let positions = 0;
  while (!hunt.verdict && positions < maxPositions) {
    positions += yield* hunt.run(Math.min(POSITIONS_PER_SLICE, maxPositions - positions));
    yield;
  }
  return { cards: hunt.mostHome, route: hunt.routeToMostHome(), positions };
}

/** The most cards home that are found within the limit. */
export function* findMostHome(start: Bitboard, maxPositions: number): Generator<void, Haul> {
  const { verdict, route, positions } = yield* packedSearch(start, WIN_SHARE * maxPositions);
  if (verdict === 'winnable') return { cards: DECK_SIZE, route, positions };
  const haul = yield* searchShortOfWin(start, (1 - WIN_SHARE) * maxPositions);
  return { ...haul, positions: positions + haul.positions };
}

/** The moves to the most cards home, of which the last brings one. Empty if none is found to bring. */
export function* lineToMostHome(position: Position, maxPositions: number): Generator<void, Move[]> {
  const solution = yield* search(position, WIN_SHARE * maxPositions);
  if (solution.verdict === 'winnable') return solution.moves;
  if (!canPack(position.rules)) return [];
  const { route } = yield* searchShortOfWin(pack(position), (1 - WIN_SHARE) * maxPositions);
  const { moves } = yield* unpackLine(position, [...spell(pack(position), route)]);
  return moves;
}
