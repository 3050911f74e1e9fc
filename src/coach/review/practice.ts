import type { Move } from '../../engine/moves.js';
import { untilShown } from '../../solver/estimate/arrangements.js';
import { clearChange, type Measure } from '../../solver/estimate/measure.js';
import { isSameMove } from '../../solver/estimate/lines.js';
import type { JobRunner } from '../../solver/jobs.js';
import type { Figure } from './course.js';
import { costOf, type Mistake } from './mistakes.js';

export interface Judgement {
  verdict: 'keeps' | 'loses' | 'unsure';
  /** On the review's scale, and never above the mistake's best. `null` if the verdict is `unsure`. */
  chance: Figure;
}

/** Judges a legal move from the position before a mistake. Rejects if the signal aborts first. */
export async function judgePractice(
  mistake: Mistake,
  move: Move,
  { measure, runJob, signal }: { measure: Measure; runJob: JobRunner; signal?: AbortSignal },
): Promise<Judgement> {
  const { view, played, instead, chances } = mistake;
  // The review has weighed these two already.
  if (isSameMove(move, played)) return { verdict: 'loses', chance: chances.played };
  if (isSameMove(move, instead[0])) return { verdict: 'keeps', chance: chances.best };
  const tried = { ...view, move, better: untilShown(view, instead) };
  const figure = await runJob({ type: 'tryMove', tried, measure }, signal);
  if (figure === null) return { verdict: 'unsure', chance: null };
  const tolerance = Math.min(clearChange(measure, chances.best), costOf(mistake) / 2);
  return { verdict: chances.best - figure < tolerance ? 'keeps' : 'loses', chance: Math.min(figure, chances.best) };
}
