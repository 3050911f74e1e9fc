import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import { findDailySeed, findWinnableSeed } from './daily.js';
import { search, type Solution } from './solve.js';

/** Work for the solver as plain data, so that it can be done in a worker or in slices alike. */
export type Job =
  | { type: 'search'; position: Position; maxPositions: number }
  | { type: 'dailySeed'; date: string; rules: Rules }
  | { type: 'winnableSeed'; prefix: string; rules: Rules };

interface Answers {
  search: Solution;
  dailySeed: string | undefined;
  winnableSeed: string | undefined;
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
  }
}
