import { cardsIn, countHome, type Pile, type Position } from '../../../engine/position.js';
import { type Story, timeline } from '../../../table/motion.js';

/** What a counter shows. Its node names it in `data-count`. */
export const countOf = (position: Position, counter: Pile | 'foundations'): string =>
  counter === 'foundations' ? `${countHome(position)}/52` : `${cardsIn(position, counter).length}`;

/** Has the counters keep pace with the cards of an auto finish, though the game itself is already won. */
export class Tally {
  readonly #root: ShadowRoot;
  #timers: ReturnType<typeof setTimeout>[] = [];

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  follow(story: Story): void {
    this.#write(story.from);
    this.#timers = timeline(story).map(({ position, startMs }) => setTimeout(() => this.#write(position), startMs));
  }

  /** Leaves the counters at this position, if they were following another. */
  stop(position?: Position): void {
    if (position && this.#timers.length) this.#write(position);
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
  }

  #write(position: Position): void {
    for (const node of this.#root.querySelectorAll<HTMLElement>('[data-count]')) {
      node.textContent = countOf(position, node.dataset.count as Pile | 'foundations');
    }
  }
}
