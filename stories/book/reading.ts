import type { Action } from '../../features/drivers/recorder.js';
import { Example } from '../../features/steps/index.js';
import type { Refusal, Step } from '../../src/engine.js';
import type { Case } from './content.js';
import { PageDriver } from './driver.js';
import { actionsOf, isSameAction, perform, rehearse } from './perform.js';

export type Status = 'ready' | 'passed' | 'failed';

function deckView(): HTMLElement {
  const deck = Object.assign(document.createElement('canfield-diagram'), { lang: 'en', position: 'stock: AS 2S 3S' });
  deck.className = 'undealt';
  return deck;
}

/** One case as the reader goes through it: how far it has got, and how it went. */
export class Reading {
  /** How many steps have passed. */
  done = 0;
  /** Why the next step failed, if it did. */
  failure?: string;
  /** Whether the reader has moved the cards, so that the table no longer follows the steps. */
  strayed = false;
  /** Where the Backgrounds and the Givens end, and there is something to watch. */
  readonly #start: number;
  #doneAtStart = 0;
  #example?: Example;

  constructor(
    readonly content: Case,
    private readonly place: HTMLElement,
  ) {
    const first = content.steps.findIndex(({ kind, isBackground }) => kind !== 'Context' && !isBackground);
    this.#start = first < 0 ? content.steps.length : first;
  }

  get status(): Status {
    if (this.failure) return 'failed';
    return this.#example && this.done === this.content.steps.length ? 'passed' : 'ready';
  }

  get isAtStart(): boolean {
    return this.done === this.#doneAtStart && !this.strayed && !this.#madeByHand.length;
  }

  get #madeByHand(): PageDriver['madeByHand'] {
    return (this.#example?.driver as PageDriver | undefined)?.madeByHand ?? [];
  }

  /** Lays out the Given position on a new table. If the cards have yet to be dealt, it shows the deck. */
  async setUp(): Promise<void> {
    const { steps } = this.content;
    const example = new Example(new PageDriver(this.place));
    this.#example = example;
    this.done = 0;
    this.failure = undefined;
    const rehearsal = await rehearse(steps);
    const isUndealt = rehearsal?.dealer && steps.indexOf(rehearsal.dealer) >= this.#start;
    if (isUndealt || !rehearsal) this.place.replaceChildren(...(isUndealt ? [deckView()] : []));
    // An example that lays no table is shown at its end at once.
    await this.#performUpTo(rehearsal ? this.#start : steps.length);
    if (rehearsal && !isUndealt && !this.failure) await example.table();
    await this.#tickOutcomes();
    this.#doneAtStart = this.done;
    this.strayed = false;
  }

  /** Performs the next step, after putting back any cards that the reader has moved. */
  async step(): Promise<void> {
    const wanted = this.done + 1;
    if (this.strayed) await this.setUp();
    await this.#performUpTo(wanted);
    await this.#tickOutcomes();
  }

  /** Takes what the reader has done by hand for the next step, or for a part of it, if it is what that step says. */
  async follow(action: Action, result: Step[] | Refusal): Promise<void> {
    const line = this.status === 'ready' && !this.strayed ? this.content.steps[this.done] : undefined;
    const wanted = line ? actionsOf(line) : [];
    if (!wanted.length || !isSameAction(wanted[0], action, result)) {
      // A refused move leaves the cards where they were.
      this.strayed ||= typeof result !== 'string';
    } else if (this.#madeByHand.push(result) === wanted.length) {
      await this.step();
    }
  }

  /** A Then line asks nothing of the reader, so it is checked as soon as it is reached. */
  async #tickOutcomes(): Promise<void> {
    const { steps } = this.content;
    const next = steps.findIndex(({ kind }, index) => index >= this.done && kind !== 'Outcome');
    await this.#performUpTo(next < 0 ? steps.length : next);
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
