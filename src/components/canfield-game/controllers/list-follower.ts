const STEP_MARGIN = 8;

/** Keeps a replay's present move in sight, and in focus if the list has it. Between moves the reader may scroll freely. */
export class ListFollower {
  readonly #followed = new WeakMap<Element, Element>();

  afterRender(root: ShadowRoot): void {
    // What a review says of the position comes first in its panel.
    const lesson = root.querySelector('.lesson');
    if (lesson && !this.#followed.has(lesson)) {
      this.#followed.set(lesson, lesson);
      lesson.parentElement?.scrollTo(0, 0);
    }
    this.#followStep(root);
    for (const list of root.querySelectorAll<HTMLElement>('.move-list')) {
      const current = list.querySelector<HTMLElement>('[aria-current]');
      if (!current || !list.clientHeight || this.#followed.get(list) === current) continue;
      this.#followed.set(list, current);
      if (list.contains(root.activeElement)) current.focus({ preventScroll: true });
      // scrollIntoView() would scroll the page too.
      const { offsetTop, offsetHeight } = current;
      const lowest = offsetTop + 3 * offsetHeight - list.clientHeight;
      list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), offsetTop - offsetHeight);
    }
  }

  /** Scrolls a review no further than it takes to show a line's present step, and what follows it. */
  #followStep(root: ShadowRoot): void {
    const step = root.querySelector('.steps [aria-current]');
    const body = step?.closest('.review-body');
    if (!step || !body || this.#followed.get(body) === step) return;
    this.#followed.set(body, step);
    const [view, { top }] = [body, step].map((each) => each.getBoundingClientRect());
    const { bottom } = (step.nextElementSibling ?? step).getBoundingClientRect();
    body.scrollTop += Math.min(Math.max(bottom + STEP_MARGIN - view.bottom, 0), top - STEP_MARGIN - view.top);
  }
}
