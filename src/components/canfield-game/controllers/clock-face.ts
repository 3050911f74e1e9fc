import type { Clock } from '../../../session/clock.js';
import { formatTime } from '../../../table/speech.js';

/** Writes the time straight into its node, so that a tick costs no render. */
export class ClockFace {
  #timer?: ReturnType<typeof setTimeout>;

  show(node: Element, clock: Clock): void {
    this.stop();
    const text = formatTime(clock.elapsedMs);
    if (node.textContent !== text) node.textContent = text;
    if (clock.running) this.#timer = setTimeout(() => this.show(node, clock), 1000 - (clock.elapsedMs % 1000));
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
