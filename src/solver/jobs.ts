import type { Move } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import type { View } from './estimate/arrangements.js';
import { assess, type Assessment, type Stretch } from './estimate/assess.js';
import { findGradedSeed, type Grade } from './seeds/grading.js';
import { findHindsight, type Hindsight, type Line } from './estimate/hindsight.js';
import { type Measure, planFor } from './estimate/measure.js';
import { type Try, type TryResult, tryMove } from './estimate/try-move.js';
import { findDailySeed, findWinnableSeed } from './seeds/daily.js';
import { lineToMostHome } from './most-home.js';
import { search, type Solution } from './solve.js';

/** Work for the solver as plain data, so that it can be done in a worker or in slices alike. */
export type Job =
  | { type: 'search'; position: Position; maxPositions: number }
  | { type: 'dailySeed'; date: string; rules: Rules; batch?: number }
  | { type: 'winnableSeed'; prefix: string; rules: Rules; batch?: number }
  | { type: 'gradedSeed'; prefix: string; rules: Rules; grade: Grade }
  | { type: 'mostHome'; position: Position; maxPositions: number }
  | { type: 'plan'; view: View; measure: Measure }
  | { type: 'hindsight'; line: Line }
  | { type: 'assess'; stretch: Stretch; measure: Measure }
  | { type: 'tryMove'; tried: Try; measure: Measure };

export type SeedJob = Extract<Job, { rules: Rules }>;

interface JobResults {
  search: Solution;
  dailySeed: string | undefined;
  winnableSeed: string | undefined;
  gradedSeed: string | undefined;
  mostHome: Move[];
  plan: Move[];
  hindsight: Hindsight;
  assess: Assessment;
  tryMove: TryResult | null;
}

export type JobResult<Given extends Job> = JobResults[Given['type']];

/** Does a job somewhere that does not hold up the page. Rejects if the signal aborts first. */
export type JobRunner = <Given extends Job>(job: Given, signal?: AbortSignal) => Promise<JobResult<Given>>;

export function workOn<Given extends Job>(job: Given): Generator<void, JobResult<Given>>;
export function workOn(job: Job): Generator<void, JobResult<Job>> {
  switch (job.type) {
    case 'search':
      return search(job.position, job.maxPositions);
    case 'dailySeed':
      return findDailySeed(job.date, job.rules, job.batch);
    case 'winnableSeed':
      return findWinnableSeed(job.prefix, job.rules, job.batch);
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
      return tryMove(job.tried, job.measure);
  }
}

/** The solver as the element has it: for work that is done elsewhere, and for a few steps on the page's own thread. */
export interface Solver {
  runJob: JobRunner;
  workOn: typeof workOn;
  /** How many jobs are worth running at once. It changes no answer. */
  workers?: number;
}
