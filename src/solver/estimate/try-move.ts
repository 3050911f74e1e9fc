import type { Move } from '../../engine/moves.js';
import { showsUnseen, type View } from './arrangements.js';
import { meanOf } from './chance.js';
import { bestLine, weigh } from './best-line.js';
import type { Measure } from './measure.js';
import { isSameMove, positionAfter } from './lines.js';
import { type Reason, refute } from './refute.js';
import { Sample } from './sample.js';

/** A legal move from a view, and the best line there if one is known. */
export interface Try extends View {
  move: Move;
  better?: Move[];
  /** The least fall that makes the move a wrong one. */
  tolerance: number;
}

export interface TryResult {
  /** The figures that a review would give before and after the move, on the same arrangements. */
  best: number;
  chance: number;
  /** Present if the move is a wrong one. */
  reason?: Reason;
}

/** `null` if most searches gave up. */
export function* tryMove(tried: Try, measure: Measure): Generator<void, TryResult | null> {
  const { move, better, tolerance, ...view } = tried;
  const sample = new Sample(view, measure);
  const line = better ? yield* weigh(sample, view.position, better) : yield* bestLine(sample, view);
  const position = positionAfter(view.position, [move]);
  const { worths } = showsUnseen(view, position)
    ? yield* weigh(sample, view.position, [move])
    : yield* bestLine(sample, { ...view, position }, line);
  if (!line.worths || !worths) return null;
  const [best, chance] = [meanOf(line.worths), meanOf(worths)];
  const isWrong = best - chance >= tolerance && line.moves.length > 0 && !isSameMove(line.moves[0], move);
  if (!isWrong) return { best, chance: Math.min(chance, best) };
  const { reason } = yield* refute(view, move, line.moves, measure);
  return { best, chance, reason };
}
