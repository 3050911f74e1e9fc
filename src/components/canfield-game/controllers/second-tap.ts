import type { Position } from '../../../engine/position.js';
import { DOUBLE_TAP_MS } from '../../../game/play/interaction.js';
import { targetAt } from '../../../table/input/targets.js';
import { type Display, pointOn } from './display.js';

/** The second tap of a double-tap comes within so long. On cards it is less, since quick players mean their taps. */
const SOON_MS = { control: DOUBLE_TAP_MS, card: 300 };
/** How far apart the two may be, in screen pixels. A finger drifts by about its own width. */
const NEAR = { mouse: 8, finger: 40 };
const CONTROLS = 'button:not(.place), a, label, summary, dialog[open], .message';

const areNear = (a: PointerEvent, b: PointerEvent): boolean =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= (a.pointerType === 'mouse' ? NEAR.mouse : NEAR.finger);

interface Tap {
  press: PointerEvent;
  /** The table, or the control that was pressed. */
  control: Element | null;
  position?: Position;
  /** All the controls that there were. */
  controls: Set<Element>;
}

/**
 * The first tap of a double-tap may bring something new under the finger: the next card, or what a panel lay over.
 * The second was not meant for that. On a control it is dropped here. On the table it may still become a drag.
 */
export class StrayTaps {
  /** Whether the last press is such a second tap. */
  isStray = false;
  #first?: Tap;

  constructor(
    private readonly root: ShadowRoot,
    private readonly display: Display,
  ) {}

  listen(signal: AbortSignal): void {
    const options = { signal, capture: true };
    this.root.addEventListener('pointerdown', (event) => this.#onPress(event as PointerEvent), options);
    this.root.addEventListener('pointerup', (event) => this.#onRelease(event as PointerEvent), options);
    this.root.addEventListener('click', (event) => this.#onClick(event as MouseEvent), options);
  }

  #onPress(press: PointerEvent): void {
    const target = press.target as Element;
    const control = target.closest('.table') ?? target.closest(CONTROLS);
    const controls = new Set(this.root.querySelectorAll(CONTROLS));
    const tap = { press, control, position: this.display.scene()?.position, controls };
    const first = this.#first;
    const soonMs = first?.control?.matches('.table') && control === first.control ? SOON_MS.card : SOON_MS.control;
    const isSecond = first && press.timeStamp - first.press.timeStamp < soonMs && areNear(press, first.press);
    this.isStray = target.matches('.shield') || (isSecond === true && this.#findsNew(first, tap));
    // A third tap starts afresh, as when a quick player double-taps one card after another. Each draw is a first tap.
    this.#first = !control || (isSecond && !this.#isOnStock(tap)) ? undefined : tap;
  }

  #isOnStock({ press, control }: Tap): boolean {
    const scene = this.display.scene();
    if (!scene || !control?.matches('.table')) return false;
    return targetAt(scene, pointOn(control as HTMLElement, press))?.pile === 'stock';
  }

  #findsNew(first: Tap, second: Tap): boolean {
    const { control, position } = second;
    if (control !== first.control) {
      const isNew = control !== null && !control.matches('.table') && !first.controls.has(control);
      return isNew || !(first.control?.isConnected && first.control.matches(`.table, ${CONTROLS}`));
    }
    const scene = this.display.scene();
    if (!scene || !control?.matches('.table') || position === first.position) return false;
    // Two taps on the stock are two draws, unless the second would spend a redeal.
    const { stock, rules } = scene.position;
    const isOnStock = this.#isOnStock(first) && this.#isOnStock(second);
    return !isOnStock || (!stock.length && rules.redeals !== 'unlimited');
  }

  /** A press that has been dragged is no tap. */
  #onRelease(release: PointerEvent): void {
    if (this.#first && !areNear(release, this.#first.press)) this.#first = undefined;
  }

  /** A click that a key has made has no count. */
  #onClick(click: MouseEvent): void {
    if (!this.isStray || !click.detail) return;
    click.preventDefault();
    click.stopImmediatePropagation();
  }
}
