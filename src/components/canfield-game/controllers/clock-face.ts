import type { Snapshot } from '../../../game/snapshot.js';
import { formatTime } from '../../../table/text/speech.js';

/** Writes the time straight into its node, so that a tick costs no render. */
export class ClockFace {
  #timer?: ReturnType<typeof setTimeout>;

  show(node: HTMLElement, snapshot: Snapshot): void {
    this.stop();
    const { state, runningSince } = snapshot;
    const elapsedMs = state.elapsedMs + (runningSince === undefined ? 0 : Math.round(performance.now()) - runningSince);
    const text = formatTime(elapsedMs);
    if (node.textContent !== text) node.textContent = text;
    node.style.width = `${text.length}ch`;
    if (runningSince !== undefined) {
      this.#timer = setTimeout(() => this.show(node, snapshot), 1000 - (elapsedMs % 1000));
    }
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
