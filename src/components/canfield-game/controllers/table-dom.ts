import type { Snapshot } from '../../../game/snapshot.js';
import type { Room } from '../../../table/layout.js';
import { nodeOrder } from '../views/cards.js';
import { Animator } from './animator.js';
import { ClockFace } from './clock-face.js';
import type { Display } from './display.js';
import { PointerGestures } from './pointer.js';
import { watchFrame, watchRoom } from './room.js';
import { Tally } from './tally.js';

interface Options {
  root: ShadowRoot;
  table: HTMLElement;
  display: Display;
  onResize: (room: Room) => void;
  /** Aborts when the element leaves the page, which ends every listener, timer and animation. */
  signal: AbortSignal;
}

/** What happens to the rendered nodes between renders: gestures, measuring, animation and the clock's ticks. */
export class TableDom {
  readonly #root: ShadowRoot;
  readonly #display: Display;
  readonly #animator: Animator;
  readonly #clockFace = new ClockFace();

  constructor({ root, table, display, onResize, signal }: Options) {
    this.#root = root;
    this.#display = display;
    this.#animator = new Animator(new Tally(root));
    new PointerGestures(table, display, this.#animator).listen(signal);
    for (const type of ['pointerdown', 'keydown']) {
      root.addEventListener(type, () => this.#animator.endCelebration(), { signal, capture: true });
    }
    watchFrame(root, signal);
    watchRoom(root, onResize, signal);
    signal.addEventListener('abort', () => {
      this.#animator.stop();
      this.#clockFace.stop();
    });
  }

  afterRender(snapshot: Snapshot): void {
    const scene = this.#display.scene();
    const cards = this.#root.querySelectorAll<HTMLElement>('.cards > .card');
    if (!scene || !cards.length) return;
    const nodes = new Map(nodeOrder(snapshot.origin).map((card, index) => [card, cards[index]]));
    this.#animator.show(scene, this.#display.screen(), nodes, this.#root.querySelector('.notice-win'));
    const time = this.#root.querySelector('time');
    if (time) this.#clockFace.show(time, snapshot);
    else this.#clockFace.stop();
  }
}
