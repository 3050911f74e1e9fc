import { lift } from '../../table/interaction.js';
import type { Point } from '../../table/layout.js';
import { type Target, targetAt } from '../../table/targets.js';
import type { Animator } from './animator.js';
import type { Presenter } from './presenter.js';

/** How far a press may wander, in screen pixels, and still be a tap. */
const SLOP = { mouse: 5, finger: 10 };

interface Press {
  table: HTMLElement;
  first: PointerEvent;
  latest: PointerEvent;
  origin: Point;
  target?: Target;
  /** `spent`: it can no longer be a tap, and there is nothing to drag. */
  phase: 'pressed' | 'dragging' | 'spent';
}

/** Measured afresh each time, since the page may scale the table, and may scroll or shift under a drag. */
function pointOn(table: HTMLElement, { clientX, clientY }: PointerEvent): Point {
  const { left, top, width, height } = table.getBoundingClientRect();
  return { x: ((clientX - left) * table.offsetWidth) / width, y: ((clientY - top) * table.offsetHeight) / height };
}

function shiftOf({ table, latest, origin }: Press): Point {
  const { x, y } = pointOn(table, latest);
  return { x: x - origin.x, y: y - origin.y };
}

/** Turns mouse, touch and pen into taps and drags. A drag's frames go straight to the animator, with no render. */
export function listenToPointer(root: ShadowRoot, presenter: Presenter, animator: Animator, signal: AbortSignal): void {
  let press: Press | undefined;

  const on = (type: string, handle: (event: PointerEvent) => void): void =>
    root.addEventListener(type, handle as EventListener, { signal });
  /** For events of the pointer that is down; a second finger changes nothing while the first is on a card. */
  const onPress = (type: string, handle: (press: Press) => void): void =>
    on(type, (event) => {
      if (press?.first.pointerId !== event.pointerId) return;
      press.latest = event;
      handle(press);
    });
  const follow = (): void => {
    if (press?.phase === 'dragging' && presenter.dragging) animator.drag(presenter.heldRun, shiftOf(press));
  };
  const cancel = (): void => {
    if (press?.phase === 'dragging' && presenter.dragging) presenter.putDown();
    press = undefined;
  };

  on('pointerdown', (event) => {
    presenter.counsel.stopPlayOut();
    if (press?.target?.card && !event.isPrimary) return;
    cancel();
    const element = event.target as Element;
    const table = element.closest<HTMLElement>('.table');
    // Only assistive technology can press a place, and that arrives again as its click.
    if (!table || !presenter.scene || event.button || element.closest('.place')) return;
    const origin = pointOn(table, event);
    press = { table, first: event, latest: event, origin, target: targetAt(presenter.scene, origin), phase: 'pressed' };
    // A made-up event has no pointer to capture.
    if (event.isTrusted) table.setPointerCapture(event.pointerId);
  });

  onPress('pointermove', (press) => {
    const { first, latest, target } = press;
    const distance = Math.hypot(latest.clientX - first.clientX, latest.clientY - first.clientY);
    // A hurried tap on the stock often slides, and still means a draw.
    const strays = distance > SLOP[first.pointerType === 'mouse' ? 'mouse' : 'finger'] && target?.pile !== 'stock';
    if (press.phase === 'pressed' && strays) {
      // The game may have changed since the press.
      const card = target?.card === targetAt(presenter.scene!, press.origin)?.card ? target?.card : undefined;
      press.phase = card ? 'dragging' : 'spent';
      if (card) presenter.act(lift(presenter.position, card), true);
    }
    follow();
  });

  onPress('pointerup', (ended) => {
    press = undefined;
    if (ended.phase === 'dragging' && presenter.dragging) presenter.drop(shiftOf(ended));
    if (ended.phase === 'pressed') presenter.activate(targetAt(presenter.scene!, ended.origin), ended.latest.timeStamp);
  });

  onPress('pointercancel', cancel);
  onPress('lostpointercapture', cancel);
  // The click that follows a touch would land on any button that the move has just put under the finger.
  on('touchend', (event) => {
    if (!event.cancelable || !(event.target as Element).closest('.table')) return;
    event.preventDefault();
    (root.host as HTMLElement).focus({ preventScroll: true });
  });
  root.ownerDocument.addEventListener('scroll', follow, { signal, capture: true, passive: true });
}
