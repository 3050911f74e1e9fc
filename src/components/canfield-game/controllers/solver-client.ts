import { inSlices } from '../../../base/slices.js';
import type { Job, JobResult, JobRunner, Solver } from '../../../solver/jobs.js';

/** `src/solver/worker.ts` and all that it imports, as one function that needs nothing around it. The build supplies it. */
declare const loadSolver: () => Pick<Solver, 'workOn'> & { serve: () => void };

let loaded: Pick<Solver, 'workOn'> | undefined;

/** The same code serves the page's own thread and, as text, the worker. */
export const workHere = ((job: Job) => (loaded ??= loadSolver()).workOn(job)) as Solver['workOn'];

/** Once a page has refused a worker, it is not asked again. */
let workersFail = false;

function startWorker(): Worker {
  const url = URL.createObjectURL(new Blob([`(${loadSolver.toString()})().serve()`], { type: 'text/javascript' }));
  try {
    return new Worker(url, { name: 'canfield-game solver' });
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Each worker may hold a search of 55 MB, so a machine with many cores does not use them all. */
const MAX_WORKERS = 4;

/** Runs the solver in workers that start on first need, or in slices where workers are forbidden. */
export class SolverClient {
  readonly workers = Math.min(globalThis.navigator?.hardwareConcurrency || 1, MAX_WORKERS);
  readonly #isInPage: () => boolean;
  readonly #idle: Worker[] = [];
  /** For each job under way, what ends its worker. */
  readonly #busy = new Set<AbortController>();

  /** An element that is out of the page starts no worker, for nothing would ever end it. */
  constructor(isInPage: () => boolean) {
    this.#isInPage = isInPage;
  }

  /** A job whose worker is closed goes on in slices, since a deal may be waiting for it. */
  readonly run: JobRunner = async (job, signal) => {
    if (!workersFail && this.#isInPage()) {
      const stop = new AbortController();
      signal?.throwIfAborted();
      signal?.addEventListener('abort', () => stop.abort(), { signal: stop.signal });
      this.#busy.add(stop);
      try {
        return await this.#askWorker(job, stop.signal);
      } catch (error) {
        // Trusted Types refuse with a throw, and a Content Security Policy with a later event that carries no error.
        const isFaultOfJob = error instanceof Error && error.cause instanceof ErrorEvent;
        workersFail ||= !stop.signal.aborted && !isFaultOfJob;
      } finally {
        this.#busy.delete(stop);
        // One worker is enough between bursts of work.
        if (this.#busy.size === 0) this.#keepIdle(1);
      }
    }
    return inSlices(workHere(job), signal);
  };

  close(): void {
    this.#keepIdle(0);
    for (const stop of this.#busy) stop.abort();
  }

  #keepIdle(count: number): void {
    for (const worker of this.#idle.splice(count)) worker.terminate();
  }

  #askWorker<Given extends Job>(job: Given, signal: AbortSignal): Promise<JobResult<Given>> {
    return new Promise((resolve, reject) => {
      const worker = this.#idle.pop() ?? startWorker();
      const giveUp = (event: Event): void => {
        event.preventDefault();
        worker.terminate();
        reject(new Error('The worker gave no answer.', { cause: event }));
      };
      signal.addEventListener('abort', giveUp);
      worker.onerror = giveUp;
      worker.onmessage = ({ data }: MessageEvent<JobResult<Given>>) => {
        signal.removeEventListener('abort', giveUp);
        this.#idle.push(worker);
        resolve(data);
      };
      worker.postMessage(job);
    });
  }
}
