// Fair play for a game that pays by the card.

import type { Move } from '../../engine/moves.js';
import type { Bitboard } from '../packed/fields.js';
import { findMostHome, lineToMostHome } from '../most-home.js';
import { pack, unpackLine } from '../packed/packing.js';
import { areFew, arrange, isAllKnown, scatteredOrdersOf, untilShown, type View } from './arrangements.js';
import { Horizon } from './horizon.js';
import { listPlans, withoutRepeats } from './plans.js';
import { playOut } from './playout.js';
import { race, type Trial } from './race.js';

/** How the effort is shared out. */
const SHARES = { openings: 0.15, plans: 0.01, race: 0.84 };
/** How many arrangements are searched for their openings, and how many the race may use. */
const SAMPLES = { openings: 8, race: 400 };
/** What a playout, or the start of a search, costs in positions. */
const TRIAL_OVERHEAD = 50;
/** The race's tolerances suit a win worth 1. This many cards matter about as much. */
const CARDS_TO_A_WIN = 13;

/** Whether cards home are counted by playouts. With a redeal, or little left unseen, a player can plan as a search does. */
export const isGuesswork = (view: View): boolean =>
  view.position.rules.redeals === 0 && new Horizon(view).hidesStock && !areFew(view.unseen);

/** The cards that come home from a board that the view has led to. */
export function* haulOf(
  board: Bitboard,
  byPlayout: boolean,
  limit: number,
): Generator<void, { cards: number; positions: number }> {
  const haul = byPlayout ? { cards: playOut(board), positions: 0 } : yield* findMostHome(board, limit);
  yield;
  return haul;
}

/** The moves to the next unseen card that bring most cards home on average, or else to the last card in reach. */
export function* planForCards(view: View, maxPositions: number): Generator<void, Move[]> {
  if (isAllKnown(view)) return untilShown(view, yield* lineToMostHome(view.position, maxPositions));
  const horizon = new Horizon(view);
  const byPlayout = isGuesswork(view);
  const arranged = scatteredOrdersOf(view.unseen, SAMPLES.race).map((order) => arrange(view.position, order));
  const listed = yield* listPlans(view, SHARES.plans * maxPositions);
  const worlds = arranged.map(pack);
  for (const world of byPlayout ? [] : worlds.slice(0, SAMPLES.openings)) {
    const { route } = yield* findMostHome(world, (SHARES.openings * maxPositions) / SAMPLES.openings);
    if (route.length > 0) listed.push(horizon.follow(world, route).moves);
  }
  const plans = withoutRepeats(listed);
  if (plans.length === 0) return [];
  const trial: Trial = function* (board, limit) {
    const { cards, positions } = yield* haulOf(board, byPlayout, limit);
    return { worth: cards / CARDS_TO_A_WIN, positions: positions + TRIAL_OVERHEAD };
  };
  const { moves } = yield* unpackLine(arranged[0], yield* race(plans, worlds, trial, SHARES.race * maxPositions));
  return moves;
}
