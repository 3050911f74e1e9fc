// A finished review, as `review()` gives it to a page.

import type { Move } from '../../engine/moves.js';
import { clearChange } from '../../solver/estimate/measure.js';
import type { Mistake } from './mistakes.js';
import type { ReviewProgress } from './review.js';

export interface TurningPoint {
  /** The number of the first move after which no win was found, counted from 1. */
  move: number;
  /** Whether the game is proved lost after it. */
  isProved: boolean;
  played: Move;
  /** Moves after which this deal could still be won: any draws, and then at most one play, which is not `played`. */
  instead: Move[];
  /** `mistake`: it is among the `mistakes`. `luck`: on what had been seen, no clearly better chance was there. */
  cause: 'mistake' | 'luck' | 'unsure';
  /** As a mistake's `chances`. `null` unless the loss is proved and both are known. */
  chances: { played: number; best: number } | null;
}

export interface ReviewMistake {
  /** Counted from 1. */
  move: number;
  played: Move;
  /** The better line from the position before the move, with every draw. It plays no card that was unseen. */
  instead: Move[];
  /** `best` is the review's `chances[move - 1]`. `played` is its `chances[move]`, but for the luck of any card shown. */
  chances: { played: number; best: number };
  /** In the element's language. */
  reason: string;
  /**
   * What goes wrong: after `played` and then `moves`, `blocked` is not legal, though it is in `instead`. `null` if the
   * cards that had been seen show no such move.
   */
  refutation: { moves: Move[]; blocked: Move } | null;
}

export interface Review {
  /** Whether the deal could be won. */
  deal: 'winnable' | 'unwinnable' | 'unknown';
  /** `null` unless the deal could be won, and the game is no longer known to be winnable. */
  turningPoint: TurningPoint | null;
  /**
   * The chance of a win on what had been seen: at the deal, and after each move. `null` where it is not sure. Under
   * casino scoring, every chance is the share of the 52 cards that can be expected home.
   */
  chances: (number | null)[];
  /** The moves that clearly did worse than another, on what had been seen. The worst is first. */
  mistakes: ReviewMistake[];
}

/** Hindsight's losing move, judged by the graph. Its `cause` is final once the graph has got that far. */
export function turningPointOf({
  hindsight,
  chances,
  decided,
  mistakes,
  measure,
}: ReviewProgress): TurningPoint | null {
  if (!hindsight?.loss) return null;
  const { loss } = hindsight;
  const [best, played] = [chances[loss.move - 1] ?? null, decided[loss.move] ?? null];
  const figures = loss.isProved && best !== null && played !== null ? { played, best } : null;
  if (mistakes.some(({ move }) => move === loss.move)) return { ...loss, cause: 'mistake', chances: figures };
  // A move that won in no arrangement cannot be called sound.
  const isSound = figures && figures.played > 0 && figures.best - figures.played < clearChange(measure, figures.best);
  return { ...loss, cause: isSound ? 'luck' : 'unsure', chances: figures };
}

/** `null` until the review is done. */
export function findingsOf(progress: ReviewProgress, describe: (mistake: Mistake) => string): Review | null {
  if (progress.stage !== 'done' || !progress.hindsight) return null;
  const mistakes = progress.mistakes.map((mistake) => {
    const { move, played, instead, chances, refutation } = mistake;
    return { move, played, instead, chances, reason: describe(mistake), refutation };
  });
  // A page may change what it is given.
  return structuredClone({
    deal: progress.hindsight.deal,
    turningPoint: turningPointOf(progress),
    chances: progress.chances,
    mistakes,
  });
}
