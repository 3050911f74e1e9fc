/** Some thirty years: where the clock stops, so that any time it shows can be saved. */
const LONGEST_MS = 1e12;

/** A stopwatch. */
export class Clock {
  #banked: number;
  #since?: number;

  constructor(elapsedMs: number = 0) {
    this.#banked = elapsedMs;
  }

  get elapsedMs(): number {
    const sinceStart = this.#since === undefined ? 0 : Math.round(performance.now() - this.#since);
    return Math.min(this.#banked + sinceStart, LONGEST_MS);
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
