import type { Move } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import { pack, packRoute, unpackLine } from '../packed/packing.js';
import { search } from '../solve.js';
import { canPack } from '../packed/support.js';
import { arrange, isAllKnown, ordersOf, type View } from './arrangements.js';
import { Horizon } from './horizon.js';
import { planFor } from './measure.js';
import { positionAfter } from './lines.js';
import type { Sample, Worths } from './sample.js';

/** Moves from a position up to the next unseen card, and what they are worth. */
export interface WeighedLine {
  position: Position;
  moves: Move[];
  worths: Worths;
}

/** With every card known there is one search to make, so it gets what a whole sample would. */
const KNOWN_POSITIONS = 400_000;

export function* weigh(sample: Sample, position: Position, moves: Move[]): Generator<void, WeighedLine> {
  return { position, moves, worths: yield* sample.worthsOf(position, moves) };
}

const isSame = (one: Position, other: Position): boolean => JSON.stringify(one) === JSON.stringify(other);

/** A line from another position, as near as it can be played from this view, if that still gets to an unseen card. */
function* carryOver(view: View, { position, moves }: WeighedLine): Generator<void, Move[] | undefined> {
  if (moves.length > 1 && isSame(positionAfter(position, [moves[0]]), view.position)) return moves.slice(1);
  if (isAllKnown(view) || !canPack(position.rules)) return undefined;
  const [order] = ordersOf(view.unseen, 1);
  const world = arrange(view.position, order);
  const plan = new Horizon(view).planOf(pack(world), packRoute(arrange(position, order), moves));
  return plan && (yield* unpackLine(world, plan)).moves;
}

function* adviceAt(view: View, { measure, planning }: Sample): Generator<void, Move[]> {
  if (view.unseen.length > 0 || measure === 'cards') {
    return yield* planFor(view, measure, isAllKnown(view) ? KNOWN_POSITIONS : planning);
  }
  // Only the start of this line is ever shown, so it is not worth the time that a hint takes to shorten it.
  const solution = yield* search(view.position, KNOWN_POSITIONS);
  return solution.verdict === 'winnable' ? solution.moves : [];
}

/**
 * The best line that is found from a view. The best line of an earlier position is tried too: if that can still be
 * played, the moves since then have cost nothing, though a fresh search might miss it. `found` spares that search.
 */
export function* bestLine(
  sample: Sample,
  view: View,
  earlier?: WeighedLine,
  found?: WeighedLine,
): Generator<void, WeighedLine> {
  const { position } = view;
  const moves = earlier && (yield* carryOver(view, earlier));
  const carried = moves && (yield* weigh(sample, position, moves));
  if (carried?.worths && earlier && sample.gain(earlier.worths, carried.worths).mean <= 0) return carried;
  const advised = found ?? (yield* weigh(sample, position, yield* adviceAt(view, sample)));
  return carried && sample.gain(carried.worths, advised.worths).mean > 0 ? carried : advised;
}
