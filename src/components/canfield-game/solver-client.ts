import type { Position } from '../../engine/position.js';
import { ADVICE_BUDGET, type Search } from '../../game/adviser.js';
import { atOnce, inSlices } from '../../game/slices.js';
import { search, type Solution } from '../../solver/solve.js';

/** The build wraps the whole bundle in this function. Its text is the worker's script, so the solver ships once. */
declare const bundledProgram: () => void;

const WORKER_NAME = 'canfield-game solver';

if (typeof document === 'undefined' && (globalThis as { name?: string }).name === WORKER_NAME) {
  onmessage = ({ data }: MessageEvent<Position>) => postMessage(atOnce(search(data, ADVICE_BUDGET)));
}

/** Once a page has refused a worker, it is not asked again. */
let workersFail = false;

function startWorker(): Worker {
  const url = URL.createObjectURL(new Blob([`(${bundledProgram})()`], { type: 'text/javascript' }));
  try {
    return new Worker(url, { name: WORKER_NAME });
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

  readonly search: Search = async (position, signal) => {
    if (!workersFail && this.#isInPage()) {
      try {
        return await this.#askWorker(position, signal);
      } catch {
        // Trusted Types refuse with a throw, and a Content Security Policy with a later error event.
        workersFail ||= !signal.aborted;
      }
    }
    return inSlices(search(position, ADVICE_BUDGET), signal);
  };

  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #askWorker(position: Position, signal: AbortSignal): Promise<Solution> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const worker = (this.#worker ??= startWorker());
      const giveUp = (event: Event): void => {
        event.preventDefault();
        signal.removeEventListener('abort', giveUp);
        this.close();
        reject(event);
      };
      signal.addEventListener('abort', giveUp);
      worker.onerror = giveUp;
      worker.onmessage = ({ data }) => {
        signal.removeEventListener('abort', giveUp);
        resolve(data);
      };
      worker.postMessage(position);
    });
  }
}
