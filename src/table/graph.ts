// A review's graph, in a box that is 100 wide and 100 high. Each position has a slot of equal width.

import type { ReviewProgress } from '../coach/review.js';

export interface Graph {
  /** SVG paths: the chance, the area under it, and the bands where it is not sure. */
  line: string;
  area: string;
  doubt: string;
}

/** The middle of the slot of the position after so many moves. */
export const xOf = (review: ReviewProgress, moves: number): number => (100 * (moves + 0.5)) / (review.moves + 1);

export const yOf = (chance: number): number => 100 * (1 - chance);

/** The opposite of `xOf`. */
export const movesAt = (review: ReviewProgress, x: number): number =>
  Math.min(Math.max(Math.floor((x / 100) * (review.moves + 1)), 0), review.moves);

export function graphOf(review: ReviewProgress): Graph {
  const graph: Graph = { line: '', area: '', doubt: '' };
  const { chances } = review;
  let first = 0;
  for (const [moves, chance] of chances.entries()) {
    if (chance === chances[moves + 1]) continue;
    const [left, right] = [xOf(review, first - 0.5), xOf(review, moves + 0.5)];
    const bar = (top: number): string => `M${left} 100V${top}H${right}V100z`;
    if (chance === null) {
      graph.doubt += bar(0);
    } else {
      graph.area += bar(yOf(chance));
      graph.line += `${typeof chances[first - 1] === 'number' ? 'L' : 'M'}${left} ${yOf(chance)}H${right}`;
    }
    first = moves + 1;
  }
  return graph;
}
