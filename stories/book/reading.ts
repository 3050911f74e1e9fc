import { Example } from '../../features/steps/index.js';
import type { Case } from './content.js';
import { PageDriver } from './driver.js';
import { firstOpening, perform } from './perform.js';

export type Status = 'ready' | 'passed' | 'failed';

/** One case as the reader goes through it: how far it has got, and how it went. */
export class Reading {
  /** How many steps have passed. */
  done = 0;
  /** Why the next step failed, if it did. */
  failure?: string;
  /** Whether the reader has moved the cards, so that the table no longer follows the steps. */
  strayed = false;
  /** Where the Givens that only lay out the table end, and there is something to watch. */
  readonly start: number;
  #example?: Example;

  constructor(
    readonly content: Case,
    private readonly place: HTMLElement,
  ) {
    const first = content.steps.findIndex(({ kind }) => kind !== 'Context');
    this.start = first < 0 ? content.steps.length : first;
  }

  get status(): Status {
    if (this.failure) return 'failed';
    return this.#example && this.done === this.content.steps.length ? 'passed' : 'ready';
  }

  /** Lays out the Given position on a new table. */
  async setUp(): Promise<void> {
    const driver = new PageDriver(this.place);
    this.#example = new Example(driver);
    this.done = 0;
    this.failure = undefined;
    const opening = await firstOpening(this.content.steps);
    if (opening) await driver.open(opening);
    else this.place.replaceChildren();
    this.strayed = false;
    // A fault that leaves no table to show is shown at once.
    await this.#performUpTo(opening ? this.start : this.content.steps.length);
  }

  /** Performs the next step, after putting back any cards that the reader has moved. */
  async step(): Promise<void> {
    const wanted = this.done + 1;
    if (this.strayed) await this.setUp();
    await this.#performUpTo(wanted);
  }

  async #performUpTo(count: number): Promise<void> {
    const { steps } = this.content;
    try {
      while (this.done < count && !this.failure) {
        await perform(this.#example!, steps[this.done]);
        if (this.done === steps.length - 1) this.#example!.end();
        this.done++;
      }
    } catch (error) {
      this.failure = (error as Error).message;
    }
  }
}
