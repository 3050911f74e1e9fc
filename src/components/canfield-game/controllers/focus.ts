import type { Panel } from '../../../game/panels/panel.js';
import type { Snapshot } from '../../../game/snapshot.js';
import { ListFollower } from './list-follower.js';

const TAB_STOPS =
  '.panel, .panel :is(button, input:not([type="radio"]:not(:checked)), textarea, summary):not([tabindex="-1"])';

const CURSOR = '.place[tabindex="0"]';

/** Where a review wants the keyboard: on its findings, on the table for a move to practise, and then on what comes next. */
function focusIn({ review, lesson }: Partial<Snapshot> = {}): string | undefined {
  if (lesson?.type !== 'practice') return review && '.review-body';
  return lesson.judgement && lesson.judgement.verdict !== 'goesOn' ? '.practice .buttons .button-primary' : CURSOR;
}

/** Keeps keyboard focus where the player expects as nodes come and go. It never takes focus from the page. */
export class FocusTracker {
  readonly #root: ShadowRoot;
  readonly #listFollower = new ListFollower();
  /** What had focus before this render, and before the dialog opened. */
  #before: HTMLElement | null = null;
  #opener: HTMLElement | null = null;
  #followsCursor = false;
  #dialog?: Panel['type'];
  #inReview?: string;

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  listen(signal: AbortSignal): void {
    const root = this.#root;
    const options = { signal, capture: true };
    root.addEventListener('focus', () => this.#forward(), options);
    root.addEventListener('keydown', (event) => this.#keepInDialog(event as KeyboardEvent), options);
    for (const type of ['pointerdown', 'keydown', 'keyup']) {
      root.addEventListener(type, () => this.#noteInput(type === 'pointerdown' ? 'pointer' : 'keys'), options);
    }
  }

  /** Has focus go to the cursor after the next render. */
  followCursor(): void {
    this.#followsCursor = true;
  }

  beforeRender(): void {
    this.#before = this.#root.activeElement as HTMLElement | null;
  }

  afterRender(panel: Panel | undefined, snapshot: Snapshot | undefined): void {
    const [before, after] = [this.#dialog, panel?.type];
    this.#dialog = after;
    if (after && !before) this.#openDialog();
    if (before && !after) this.#closeDialog();
    const isBackInPage = before && !after && this.#opener?.matches(':focus');
    const wasLost = this.#before !== null && !this.#root.activeElement && !isBackInPage;
    const inReview = focusIn(snapshot);
    if (after) {
      if (after !== before || wasLost) this.#focus(this.#find('[autofocus]') ?? this.#find('.panel'));
    } else if (inReview && this.#before && (inReview !== this.#inReview || wasLost)) {
      this.#focus(this.#find(inReview));
    } else if (this.#followsCursor || wasLost || this.#root.activeElement?.matches('.place')) {
      this.#focus(this.#find(CURSOR));
    }
    this.#inReview = inReview;
    this.#followsCursor = false;
    this.#forward();
    this.#listFollower.afterRender(this.#root);
  }

  /** Browsers draw the focus ring whenever a script moves focus, and a player with a pointer has no use for it. */
  #noteInput(kind: 'pointer' | 'keys'): void {
    const game = this.#find('.game');
    if (game && game.dataset.input !== kind) game.dataset.input = kind;
  }

  /** Only within the application does a screen reader pass the letter keys on. */
  #forward(): void {
    if (!this.#root.activeElement?.matches('.game, .table, .dialog')) return;
    this.#focus(this.#find(this.#dialog ? '.panel' : CURSOR));
  }

  /** Escape is heard only while focus is in the game, so Tab goes round an open dialog. */
  #keepInDialog(event: KeyboardEvent): void {
    if (event.key !== 'Tab' || !this.#dialog) return;
    const stops = [...this.#root.querySelectorAll<HTMLElement>(TAB_STOPS)].filter(
      (node) => !node.matches('details:not([open]) > :not(summary) *'),
    );
    if (event.shiftKey) stops.reverse();
    if (this.#root.activeElement !== stops.at(-1)) return;
    event.preventDefault();
    stops[0].focus();
  }

  #openDialog(): void {
    // A button of the page's may have opened it.
    const page = this.#root.host.getRootNode() as Document | ShadowRoot;
    this.#opener = this.#before ?? (page.activeElement as HTMLElement | null);
    this.#root.querySelector('dialog')?.show();
  }

  /** A dialog gives focus back by itself only while it holds it, and this one's content has just gone. */
  #closeDialog(): void {
    this.#root.querySelector('dialog')?.close();
    if (this.#before) this.#focus(this.#opener);
  }

  #find(selector: string): HTMLElement | null {
    return this.#root.querySelector(selector);
  }

  #focus(node: HTMLElement | null): void {
    if (node !== this.#root.activeElement) node?.focus({ preventScroll: !this.#followsCursor });
  }
}
