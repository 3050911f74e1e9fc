import { solveAtOnce } from './page.js';

/** A solver that answers only when it is told to. */
export class SlowSolver {
  isSlow = true;
  #waiting = [];

  /** The jobs that are still wanted. */
  get jobs() {
    return this.#waiting.filter(({ signal }) => !signal.aborted).map(({ job }) => job);
  }

  run = (job, signal) => {
    if (!this.isSlow) return solveAtOnce(job);
    return new Promise((resolve) => this.#waiting.push({ job, signal, resolve }));
  };

  /** Answers the jobs that have been stopped too, as a worker may. */
  answerAll() {
    for (const { job, resolve } of this.#waiting.splice(0)) resolve(solveAtOnce(job));
  }
}
