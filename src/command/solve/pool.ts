import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Answer, Question } from './answer.js';

/** A thread for each core, started when there is work for it. */
export class Pool {
  readonly #workers: Worker[] = [];
  readonly #idle: Worker[] = [];
  readonly #waiting: ((worker: Worker) => void)[] = [];

  async ask(question: Question): Promise<Answer> {
    const worker = this.#idle.pop() ?? this.#start() ?? (await new Promise<Worker>((take) => this.#waiting.push(take)));
    worker.postMessage(question);
    const [answer] = (await once(worker, 'message')) as [Answer];
    const next = this.#waiting.shift();
    if (next) next(worker);
    else this.#idle.push(worker);
    return answer;
  }

  async close(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }

  #start(): Worker | undefined {
    if (this.#workers.length === availableParallelism()) return undefined;
    const worker = new Worker(new URL('command-worker.js', import.meta.url));
    this.#workers.push(worker);
    return worker;
  }
}
