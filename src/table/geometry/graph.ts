// A review's graph, in a box that is 100 wide and 100 high. Each position has a slot of equal width.

import type { ReviewProgress } from '../../coach/review/review.js';

export interface Graph {
  /** SVG paths: the chance, the area under it, and the bands where it is not sure. */
  line: string;
  area: string;
  doubt: string;
}

/** The middle of the slot of the position after so many moves. */
export const xOf = (review: ReviewProgress, moves: number): number => (100 * (moves + 0.5)) / (review.moves + 1);

/** The opposite of `xOf`. */
export const movesAt = (review: ReviewProgress, x: number): number =>
  Math.min(Math.max(Math.floor((x / 100) * (review.moves + 1)), 0), review.moves);

const CARDS_IN_STEP = 10;

/** The figure at the top. Few cards come home in the casino, so its scale ends at the next ten. */
export function ceilingOf({ measure, chances, decided }: ReviewProgress): number {
  if (measure === 'win') return 1;
  const most = Math.max(...[...chances, ...decided].map((figure) => 52 * (figure ?? 0)), 1);
  return Math.min((CARDS_IN_STEP * Math.ceil(most / CARDS_IN_STEP)) / 52, 1);
}

export const yOf = (figure: number, ceiling: number): number => 100 * (1 - figure / ceiling);

/** The first half of a move's slot has the figure after its decision, and the second that after any card it showed. */
export function graphOf(review: ReviewProgress): Graph {
  const graph: Graph = { line: '', area: '', doubt: '' };
  const ceiling = ceilingOf(review);
  const halves = review.chances.flatMap((chance, moves) => [review.decided[moves] ?? chance, chance]);
  let first = 0;
  for (const [index, figure] of halves.entries()) {
    if (figure === halves[index + 1]) continue;
    const [left, right] = [first, index + 1].map((half) => xOf(review, half / 2 - 0.5));
    const bar = (top: number): string => `M${left} 100V${top}H${right}V100z`;
    if (figure === null) {
      graph.doubt += bar(0);
    } else {
      graph.area += bar(yOf(figure, ceiling));
      graph.line += `${typeof halves[first - 1] === 'number' ? 'L' : 'M'}${left} ${yOf(figure, ceiling)}H${right}`;
    }
    first = index + 1;
  }
  return graph;
}
