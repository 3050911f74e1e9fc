import type { Move } from '../../engine/moves.js';
import { showsUnseen, type View } from './arrangements.js';
import { meanOf } from './chance.js';
import { bestLine, weigh } from './best-line.js';
import type { Measure } from './measure.js';
import { positionAfter } from './lines.js';
import { Sample } from './sample.js';

/** A legal move from a view, and the best line that is known there. */
export interface Try extends View {
  move: Move;
  better: Move[];
}

/** The figure that a review would give after the move, on the same arrangements. */
export function* figureAfter({ move, better, ...view }: Try, measure: Measure): Generator<void, number | null> {
  const sample = new Sample(view, measure);
  const position = positionAfter(view.position, [move]);
  const { worths } = showsUnseen(view, position)
    ? yield* weigh(sample, view.position, [move])
    : yield* bestLine(sample, { ...view, position }, yield* weigh(sample, view.position, better));
  return worths && meanOf(worths);
}
