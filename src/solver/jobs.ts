import type { Move } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import type { View } from './coach/arrangements.js';
import { assess, type Assessment, type Stretch } from './coach/assess.js';
import { findGradedSeed, type Grade } from './coach/grading.js';
import { findHindsight, type Hindsight, type Line } from './coach/hindsight.js';
import { type Measure, planFor } from './coach/measure.js';
import { figureAfter, type Try } from './coach/try-move.js';
import { findDailySeed, findWinnableSeed } from './daily.js';
import { lineToMostHome } from './most-home.js';
import { search, type Solution } from './solve.js';

/** Work for the solver as plain data, so that it can be done in a worker or in slices alike. */
export type Job =
  | { type: 'search'; position: Position; maxPositions: number }
  | { type: 'dailySeed'; date: string; rules: Rules }
  | { type: 'winnableSeed'; prefix: string; rules: Rules }
  | { type: 'gradedSeed'; prefix: string; rules: Rules; grade: Grade }
  | { type: 'mostHome'; position: Position; maxPositions: number }
  | { type: 'plan'; view: View; measure: Measure }
  | { type: 'hindsight'; line: Line }
  | { type: 'assess'; stretch: Stretch; measure: Measure }
  | { type: 'tryMove'; tried: Try; measure: Measure };

export type SeedJob = Extract<Job, { rules: Rules }>;

interface Answers {
  search: Solution;
  dailySeed: string | undefined;
  winnableSeed: string | undefined;
  gradedSeed: string | undefined;
  mostHome: Move[];
  plan: Move[];
  hindsight: Hindsight;
  assess: Assessment;
  tryMove: number | null;
}

export type Answer<Given extends Job> = Answers[Given['type']];

/** Does a job somewhere that does not hold up the page. Rejects if the signal aborts first. */
export type JobRunner = <Given extends Job>(job: Given, signal?: AbortSignal) => Promise<Answer<Given>>;

export function workOn<Given extends Job>(job: Given): Generator<void, Answer<Given>>;
export function workOn(job: Job): Generator<void, Answer<Job>> {
  switch (job.type) {
    case 'search':
      return search(job.position, job.maxPositions);
    case 'dailySeed':
      return findDailySeed(job.date, job.rules);
    case 'winnableSeed':
      return findWinnableSeed(job.prefix, job.rules);
    case 'gradedSeed':
      return findGradedSeed(job.prefix, job.rules, job.grade);
    case 'mostHome':
      return lineToMostHome(job.position, job.maxPositions);
    case 'plan':
      return planFor(job.view, job.measure);
    case 'hindsight':
      return findHindsight(job.line);
    case 'assess':
      return assess(job.stretch, job.measure);
    case 'tryMove':
      return figureAfter(job.tried, job.measure);
  }
}
