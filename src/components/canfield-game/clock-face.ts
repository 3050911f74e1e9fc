import type { Clock } from '../../game/clock.js';
import { formatTime } from '../../table/speech.js';

/** Writes the time straight into its node, so that a tick costs no render. */
export class ClockFace {
  #timer?: ReturnType<typeof setTimeout>;

  /** With no node, it only stops. */
  show(node?: Element | null, clock?: Clock): void {
    clearTimeout(this.#timer);
    if (!node || !clock) return;
    const text = formatTime(clock.elapsedMs);
    if (node.textContent !== text) node.textContent = text;
    if (clock.running) this.#timer = setTimeout(() => this.show(node, clock), 1000 - (clock.elapsedMs % 1000));
  }
}
