import { DOUBLE_TAP_MS } from '../../../game/play/interaction.js';
import type { Scene } from '../../../table/geometry/placement.js';
import { targetAt } from '../../../table/input/targets.js';
import { type Display, pointOn } from './display.js';

/** How far apart the two taps of a double-tap may be, in screen pixels. */
const NEAR = { mouse: 5, finger: 16 };

const areNear = (a: PointerEvent, b: PointerEvent): boolean =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= (a.pointerType === 'mouse' ? NEAR.mouse : NEAR.finger);

interface Tap {
  press: PointerEvent;
  control: Element | null;
  scene?: Scene;
}

const controlAt = ({ target }: Event): Element | null =>
  (target as Element).closest('.table') ?? (target as Element).closest('button, a, label, summary, dialog, .message');

/** Whether the second tap is on something that was not there at the first. */
function findsNew(first: Tap, { press, control, scene }: Tap): boolean {
  if (control !== first.control) return true;
  if (!control?.matches('.table') || !scene || !first.scene) return false;
  const point = pointOn(control as HTMLElement, press);
  return targetAt(scene, point)?.card !== targetAt(first.scene, point)?.card;
}

/**
 * The first tap of a double-tap may bring something new under the finger: the next card, a panel, a notice.
 * The second was not meant for that, so it is dropped.
 */
export function dropStrayTaps(root: ShadowRoot, display: Display, signal: AbortSignal): void {
  let first: Tap | undefined;
  let isStray = false;
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onPress = (press: PointerEvent): void => {
    const tap = { press, control: controlAt(press), scene: display.scene() };
    const last =
      first && press.timeStamp - first.press.timeStamp < DOUBLE_TAP_MS && areNear(press, first.press) && first;
    isStray = Boolean(last && findsNew(last, tap));
    // A third tap starts afresh, as when a quick player double-taps one card after another.
    first = last || !tap.control ? undefined : tap;
    if (isStray) drop(press);
  };
  const onRelease = (release: PointerEvent): void => {
    if (first && !areNear(release, first.press)) first = undefined;
  };
  // A click that a key has made has no count.
  const onClick = (click: MouseEvent): void => {
    if (isStray && click.detail) drop(click);
  };
  const options = { signal, capture: true };
  root.addEventListener('pointerdown', (event) => onPress(event as PointerEvent), options);
  root.addEventListener('pointerup', (event) => onRelease(event as PointerEvent), options);
  root.addEventListener('click', (event) => onClick(event as MouseEvent), options);
}
