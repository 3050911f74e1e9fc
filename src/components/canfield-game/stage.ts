import type { Move } from '../../engine/moves.js';
import { Controller } from '../../game/controller.js';
import type { Settings } from '../../game/settings.js';
import { Animator } from './animator.js';
import { ClockFace } from './clock-face.js';
import { render } from './dom.js';
import { FocusKeeper } from './focus.js';
import { listenToKeys } from './keyboard.js';
import { listenToPointer } from './pointer.js';
import { Presenter } from './presenter.js';
import { SolverClient } from './solver-client.js';
import { adoptStyles, watchSurroundings } from './surroundings.js';
import { gameView } from './views/game.js';

/** Wires the game to one element: its life in the page, its input, and its rendering. */
export class Stage {
  readonly controller: Controller;
  readonly #host: HTMLElement;
  readonly #presenter: Presenter;
  readonly #solver: SolverClient;
  readonly #animator = new Animator();
  readonly #clockFace = new ClockFace();
  readonly #focus = new FocusKeeper();
  /** Aborting it removes everything that the element has put in the page. */
  #connection?: AbortController;
  #resizes?: ResizeObserver;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#solver = new SolverClient(() => host.isConnected);
    this.controller = new Controller({
      storage: () => localStorage,
      show: (change) => this.#presenter.show(change),
      emit(name, detail) {
        if ('message' in detail) console.warn(`<canfield-game> ${detail.message}`);
        // The page gets copies, so that nothing it does to them can reach the game.
        host.dispatchEvent(
          new CustomEvent(`canfield-${name}`, { detail: structuredClone(detail), bubbles: true, composed: true }),
        );
      },
    });
    this.#presenter = new Presenter(this.controller, this.#solver.search, () => this.#render());
  }

  get asked(): Settings {
    return this.controller.keeper.asked;
  }

  ask(name: keyof Settings, value: unknown): void {
    const before = this.asked[name];
    this.controller.ask(name, value);
    // What was on offer may no longer be allowed.
    if ((name === 'controls' || name === 'hints') && before !== this.asked[name]) {
      this.#presenter.open();
      this.#presenter.dismiss();
    }
    if (this.#connection) this.#presenter.catchUp();
  }

  async run<T>(command: (controller: Controller) => T | Promise<T>): Promise<T> {
    return structuredClone(await this.controller.run(() => command(this.controller)));
  }

  /** The search starts in its turn but does not hold up the queue, so that a later command can end it. */
  async hint(): Promise<Move | null> {
    const [hint] = await this.controller.run(() => [this.#presenter.counsel.hint()]);
    return structuredClone(await hint);
  }

  connect(): void {
    // A document with no window, such as a parser's, shows nothing.
    if (!this.#host.ownerDocument.defaultView) return;
    this.#connection?.abort();
    const { signal } = (this.#connection = new AbortController());
    const root = this.#host.shadowRoot!;
    adoptStyles(this.#host);
    watchSurroundings(this.#host, this.#presenter, signal);
    listenToPointer(root, this.#presenter, this.#animator, signal);
    listenToKeys(root, this.#presenter, signal);
    this.#presenter.catchUp();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#resizes?.disconnect();
    this.#connection = this.#resizes = undefined;
    this.controller.attended = false;
    this.#presenter.putDown();
    this.#presenter.counsel.cancel();
    this.#solver.close();
    this.#animator.stop();
    this.#clockFace.show();
  }

  #render(): void {
    if (!this.#connection) return;
    const root = this.#host.shadowRoot!;
    const presenter = this.#presenter;
    const focused = root.activeElement;
    render(root, [gameView(presenter)]);
    this.#animator.show(root, presenter);
    this.#clockFace.show(root.querySelector('time'), this.controller.game?.clock);
    this.#focus.restore(root, presenter, focused as HTMLElement | null);
    if (this.#resizes) return;
    const table = root.querySelector('.table')!;
    const measure = (): void => presenter.resize({ width: table.clientWidth, height: table.clientHeight });
    this.#resizes = new this.#host.ownerDocument.defaultView!.ResizeObserver(measure);
    this.#resizes.observe(table);
    // The observer first reports a frame from now, and the cards must be in place when `getState()` resolves.
    measure();
  }
}
