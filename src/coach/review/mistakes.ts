import type { Move } from '../../engine/moves.js';
import type { View } from '../../solver/estimate/arrangements.js';
import type { Assessment } from '../../solver/estimate/assess.js';
import type { Line } from '../../solver/estimate/hindsight.js';
import type { Explanation } from '../../solver/estimate/refute.js';

/** A move that clearly did worse than another, on what the player had seen. */
export interface Mistake extends Explanation {
  /** Counted from 1. */
  move: number;
  played: Move;
  /** The figure before the move, which `instead` keeps, and the figure after it, not counting any card that it showed. */
  chances: { played: number; best: number };
  /** Whether the better line is proved to lose too, with the cards as they really lay. */
  isFutile: boolean;
  /** The position before the move, and what was unseen then. */
  view: View;
}

export const costOf = ({ chances }: Mistake): number => chances.best - chances.played;

/** The mistakes of the stretch that starts after so many moves of the line. */
export function mistakesIn(line: Line, start: number, { figures, mistakes }: Assessment): Mistake[] {
  return mistakes.flatMap(({ index, ...explanation }) => {
    const { played, ...view } = line[start + index];
    const [before, after] = [figures[index], figures[index + 1]];
    if (!played || !before || !after) return [];
    const chances = { played: after.mean, best: before.mean };
    return { ...explanation, move: start + index + 1, played, chances, view };
  });
}
