import { MAX_ELAPSED_MS } from '../saves/format.js';

/** A stopwatch. */
export class Clock {
  #banked: number;
  #since?: number;

  constructor(elapsedMs: number = 0) {
    this.#banked = elapsedMs;
  }

  get elapsedMs(): number {
    const sinceStart = this.#since === undefined ? 0 : Math.round(performance.now() - this.#since);
    return Math.min(this.#banked + sinceStart, MAX_ELAPSED_MS);
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  set running(running: boolean) {
    if (running === this.running) return;
    this.#banked = this.elapsedMs;
    this.#since = running ? performance.now() : undefined;
  }
}
