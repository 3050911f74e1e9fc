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
}
