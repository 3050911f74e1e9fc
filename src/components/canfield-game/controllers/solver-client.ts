import type { Search } from '../../../session/hint-service.js';
import { inSlices } from '../../../session/slices.js';
import { search, type Solution } from '../../../solver/solve.js';
import type { SearchRequest } from '../../../solver/worker.js';

/** `src/solver/worker.ts`, bundled. The build defines it. */
declare const SOLVER_WORKER_SOURCE: string;

/** Once a page has refused a worker, it is not asked again. */
let workersFail = false;

function startWorker(): Worker {
  const url = URL.createObjectURL(new Blob([SOLVER_WORKER_SOURCE], { type: 'text/javascript' }));
  try {
    return new Worker(url, { name: 'canfield-game solver' });
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Searches in a worker that starts on first need, or in slices where workers are forbidden. */
export class SolverClient {
  readonly #isInPage: () => boolean;
  #worker?: Worker;

  /** An element that is out of the page starts no worker, for nothing would ever end it. */
  constructor(isInPage: () => boolean) {
    this.#isInPage = isInPage;
  }

  readonly search: Search = async (position, maxPositions, signal) => {
    if (!workersFail && this.#isInPage()) {
      try {
        return await this.#askWorker({ position, maxPositions }, signal);
      } catch {
        // Trusted Types refuse with a throw, and a Content Security Policy with a later error event.
        workersFail ||= !signal.aborted;
      }
    }
    return inSlices(search(position, maxPositions), signal);
  };

  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #askWorker(request: SearchRequest, signal: AbortSignal): Promise<Solution> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const giveUp = (event: Event): void => {
        event.preventDefault();
        signal.removeEventListener('abort', giveUp);
        this.close();
        reject(new Error('The worker gave no answer.'));
      };
      this.#worker ??= startWorker();
      signal.addEventListener('abort', giveUp);
      this.#worker.onerror = giveUp;
      this.#worker.onmessage = ({ data }: MessageEvent<Solution>) => {
        signal.removeEventListener('abort', giveUp);
        resolve(data);
      };
      this.#worker.postMessage(request);
    });
  }
}
