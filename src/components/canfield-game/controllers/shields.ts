/** Nobody can have read a panel or a notice in less. */
const SHIELD_MS = 400;

/** Each new panel and notice has a `.shield` over it, which takes every press of its first moments. */
export class Shields {
  readonly #timers = new Map<HTMLElement, ReturnType<typeof setTimeout>>();

  constructor(private readonly root: ShadowRoot) {}

  afterRender(): void {
    for (const shield of this.root.querySelectorAll<HTMLElement>('.shield:not([hidden])')) {
      if (!this.#timers.has(shield)) this.raise(shield);
    }
  }

  raise(shield: HTMLElement): void {
    const lower = (): void => {
      shield.hidden = true;
      this.#timers.delete(shield);
    };
    shield.hidden = false;
    clearTimeout(this.#timers.get(shield));
    this.#timers.set(shield, setTimeout(lower, SHIELD_MS));
  }

  stop(): void {
    for (const [shield, timer] of this.#timers) {
      clearTimeout(timer);
      shield.hidden = true;
    }
  }
}
