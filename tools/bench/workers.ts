import { Worker } from 'node:worker_threads';
import type { Job, JobRunner } from '../../src/solver/jobs.js';
import { bundle } from './bundle.js';

const code = await bundle(
  `import { parentPort } from 'node:worker_threads';
  import { runToEnd, workOn } from './testing/parts.js';
  parentPort.on('message', (job) => parentPort.postMessage(runToEnd(workOn(job))));`,
  ['node:*'],
);

/** Runs each job in a thread, as the element does in workers. `close` must follow. */
export class Workers {
  readonly #idle: Worker[] = [];

  constructor(readonly workers: number) {}

  readonly runJob = ((job: Job, signal?: AbortSignal) =>
    new Promise((resolve, reject) => {
      const worker = this.#idle.pop() ?? new Worker(new URL(`data:text/javascript,${encodeURIComponent(code)}`));
      const giveUp = (): void => void worker.terminate().then(() => reject(new Error('The job was stopped.')));
      signal?.addEventListener('abort', giveUp);
      worker.once('message', (answer) => {
        signal?.removeEventListener('abort', giveUp);
        if (!signal?.aborted) this.#idle.push(worker);
        resolve(answer);
      });
      worker.postMessage(job);
    })) as JobRunner;

  async close(): Promise<void> {
    await Promise.all(this.#idle.splice(0).map((worker) => worker.terminate()));
  }
}
