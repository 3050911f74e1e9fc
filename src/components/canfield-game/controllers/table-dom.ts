import type { Snapshot } from '../../../game/snapshot.js';
import type { Room } from '../../../table/geometry/layout.js';
import { nodeOrder } from '../views/cards.js';
import { Animator } from './animator.js';
import { ClockFace } from './clock-face.js';
import { Counters } from './counters.js';
import type { Display } from './display.js';
import { shieldGestures } from './gesture-shield.js';
import { MessageTimer } from './message-timer.js';
import { PointerGestures } from './pointer.js';
import { markScrolling, watchFrame, watchRoom, watchView } from './room.js';
import { StrayTaps } from './second-tap.js';
import { Shields } from './shields.js';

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
  readonly measureRoom: () => void;
  readonly #root: ShadowRoot;
  readonly #display: Display;
  readonly #animator: Animator;
  readonly #shields: Shields;
  readonly #clockFace = new ClockFace();
  readonly #messageTimer = new MessageTimer(() => this.#display.send({ type: 'closeMessage' }));

  constructor({ root, table, display, onResize, signal }: Options) {
    this.#root = root;
    this.#display = display;
    this.#animator = new Animator(new Counters(root));
    this.#shields = new Shields(root);
    const strayTaps = new StrayTaps(root, display);
    const gestures = new PointerGestures(table, display, this.#animator, strayTaps);
    strayTaps.listen(signal);
    gestures.listen(signal);
    shieldGestures(root, () => gestures.isOnCards, signal);
    root.addEventListener('pointerdown', () => strayTaps.isStray || this.#endCelebration(), { signal, capture: true });
    root.addEventListener('keydown', () => this.#endCelebration(), { signal, capture: true });
    root.addEventListener('scroll', () => markScrolling(root), { signal, capture: true, passive: true });
    watchFrame(root, signal);
    watchView(root, signal);
    this.measureRoom = watchRoom(root, onResize, signal);
    signal.addEventListener('abort', () => {
      this.#animator.stop();
      this.#shields.stop();
      this.#clockFace.stop();
      this.#messageTimer.follow(undefined);
    });
  }

  afterRender(snapshot: Snapshot): void {
    this.#shields.afterRender();
    const scene = this.#display.scene();
    const cards = this.#root.querySelectorAll<HTMLElement>('.cards > .card');
    if (!scene || !cards.length) return;
    const nodes = new Map(nodeOrder(snapshot.origin).map((card, index) => [card, cards[index]]));
    this.#animator.show(scene, this.#display.screen(), snapshot, nodes, this.#root.querySelector('.notice-win'));
    this.#messageTimer.follow(
      this.#display.screen().message,
      this.#root.querySelector('.message-passing')?.textContent,
    );
    const time = this.#root.querySelector('time');
    if (time) this.#clockFace.show(time, snapshot);
    else this.#clockFace.stop();
  }

  /** The notice of the win then appears at once, perhaps under a finger that is about to tap again. */
  #endCelebration(): void {
    const shield = this.#animator.endCelebration() && this.#root.querySelector<HTMLElement>('.notice-win .shield');
    if (shield) this.#shields.raise(shield);
  }
}
