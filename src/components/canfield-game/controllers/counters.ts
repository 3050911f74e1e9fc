import { countHome } from '../../../engine/position.js';
import type { Snapshot } from '../../../game/snapshot.js';
import { PRIZE_FOR_CARD } from '../../../journal/attempt.js';
import { formatAmount } from '../../../table/text/speech.js';

/** Holds the status row's figures back by the cards that are still on their way to a foundation. */
export class Counters {
  #timers: ReturnType<typeof setTimeout>[] = [];
  #show?: (inAir: number) => void;

  constructor(private readonly root: ShadowRoot) {}

  /** `landings` are the times at which cards will reach the foundations. The render has the final figures already. */
  count(landings: number[], { state, playedBySolver }: Snapshot): void {
    this.stop();
    const text = this.root.querySelector('.counted b')?.firstChild;
    const { position, score } = state;
    if (!text || !landings.length || (score !== null && playedBySolver)) return;
    const show = (inAir: number): void => {
      text.nodeValue =
        score === null ? `${countHome(position) - inAir}/52` : formatAmount(score - PRIZE_FOR_CARD * inAir);
    };
    this.#show = show;
    this.#timers = landings.map((ms, index) => setTimeout(() => show(landings.length - index - 1), ms));
    show(landings.length);
  }

  stop(): void {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    this.#show?.(0);
    this.#show = undefined;
  }
}
