import type { Panel, Presenter } from './presenter.js';

/** Keeps keyboard focus where the player expects as nodes come and go. It never takes focus from the page. */
export class FocusKeeper {
  /** What had focus when a panel opened. */
  #opener: HTMLElement | null = null;
  #panel?: Panel;

  /** Call after a render, with what had focus before it. */
  restore(root: ShadowRoot, presenter: Presenter, before: HTMLElement | null): void {
    const { panel, cursorMoved } = presenter;
    const panelChanged = panel !== this.#panel;
    if (!this.#panel) this.#opener = before;
    this.#panel = panel;
    presenter.cursorMoved = false;

    const atCursor = root.querySelector<HTMLElement>('.place[tabindex="0"]');
    const wasLost = before && !root.activeElement;
    let wanted: HTMLElement | null = null;
    if (panel) {
      if (panelChanged || wasLost) wanted = root.querySelector('.panel input') ?? root.querySelector('.panel');
    } else if (panelChanged && before) {
      wanted = this.#opener?.isConnected ? this.#opener : atCursor;
    } else if (cursorMoved || wasLost || before?.matches('.place')) {
      wanted = atCursor;
    }
    if (wanted !== root.activeElement) wanted?.focus({ preventScroll: !cursorMoved });
  }
}
