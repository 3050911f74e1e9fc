import { runFrom } from '../../../engine/position.js';
import type { Input } from '../../../game/play/interaction.js';
import type { Target } from '../../../game/play/places.js';
import type { Point } from '../../../table/geometry/layout.js';
import { dropTarget, targetAt } from '../../../table/input/targets.js';
import type { Animator } from './animator.js';
import { type Display, pointOn } from './display.js';
import type { StrayTaps } from './second-tap.js';

/** How far a press may wander, in screen pixels, and still be a tap. */
const SLOP = { mouse: 5, finger: 10 };

/** A click that comes this soon after a press has ended is that press's own. */
const ECHO_MS = 100;

interface Press {
  first: PointerEvent;
  latest: PointerEvent;
  origin: Point;
  target?: Target;
  /** `spent`: it can no longer be a tap, and there is nothing to drag. */
  phase: 'pressed' | 'dragging' | 'spent';
}

function hasStrayed({ first, latest, target }: Press): boolean {
  // A hurried tap on the stock often slides, and still means a draw.
  if (target?.pile === 'stock') return false;
  const distance = Math.hypot(latest.clientX - first.clientX, latest.clientY - first.clientY);
  return distance > (first.pointerType === 'mouse' ? SLOP.mouse : SLOP.finger);
}

/** Turns mouse, touch and pen into taps and drags. A drag's frames go straight to the animator, with no render. */
export class PointerGestures {
  #press?: Press;
  /** When the last press ended, until its click has come. */
  #endedAt?: number;

  constructor(
    private readonly table: HTMLElement,
    private readonly display: Display,
    private readonly animator: Animator,
    private readonly strayTaps: StrayTaps,
  ) {}

  listen(signal: AbortSignal): void {
    const { table } = this;
    table.addEventListener('pointerdown', (event) => this.#start(event), { signal });
    table.addEventListener('pointermove', (event) => this.#move(event), { signal });
    table.addEventListener('pointerup', (event) => this.#end(event), { signal });
    table.addEventListener('pointercancel', (event) => this.#lose(event), { signal });
    table.addEventListener('lostpointercapture', (event) => this.#lose(event), { signal });
    table.addEventListener('touchmove', (event) => this.#preventFling(event), { signal, passive: false });
    table.addEventListener('touchend', (event) => this.#preventClick(event), { signal });
    table.addEventListener('click', (event) => this.#swallowEcho(event), { signal, capture: true });
    table.addEventListener('contextmenu', (event) => this.#send(event), { signal });
    table.addEventListener('mousedown', (event) => this.#keepFocus(event), { signal });
    table.ownerDocument.addEventListener('scroll', () => this.#follow(), { signal, capture: true, passive: true });
  }

  /** A key or a script may have ended the drag while the pointer is still down. */
  get #draggedCard(): Target['card'] {
    const { grip } = this.display.screen().interaction;
    return this.#press?.phase === 'dragging' && grip?.isDragged ? grip.card : undefined;
  }

  get isOnCards(): boolean {
    const target = this.#press?.target;
    return target?.card !== undefined || target?.pile === 'stock';
  }

  #start(event: PointerEvent): void {
    // A second finger changes nothing while the first is on a card.
    if (this.#press?.target?.card && !event.isPrimary) return;
    this.#cancel();
    if (event.button !== 0 || this.table.closest('.watching')) return;
    const origin = pointOn(this.table, event);
    this.#press = { first: event, latest: event, origin, target: this.#targetAt(origin), phase: 'pressed' };
    try {
      this.table.setPointerCapture(event.pointerId);
    } catch {
      // An event made up by a script or a screen reader has no pointer to capture.
    }
  }

  #move(event: PointerEvent): void {
    const press = this.#pressOf(event);
    if (!press) return;
    press.latest = event;
    if (press.phase === 'pressed' && hasStrayed(press)) this.#beginDrag(press);
    this.#follow();
  }

  #beginDrag(press: Press): void {
    const card = press.target?.card;
    // The game may have changed since the press.
    if (card && card === this.#targetAt(press.origin)?.card) {
      press.phase = 'dragging';
      this.#input({ type: 'drag', card });
    } else {
      press.phase = 'spent';
    }
  }

  #follow(): void {
    const [press, card, scene] = [this.#press, this.#draggedCard, this.display.scene()];
    if (press && card && scene) this.animator.drag(runFrom(scene.position, card), this.#shiftOf(press));
  }

  #end(event: PointerEvent): void {
    const press = this.#pressOf(event);
    if (!press) return;
    const [card, scene] = [this.#draggedCard, this.display.scene()];
    this.#press = undefined;
    this.#endedAt = event.timeStamp;
    if (card && scene) {
      this.#input({ type: 'drop', pile: dropTarget(scene, card, this.#shiftOf({ ...press, latest: event })) });
    } else if (press.phase === 'pressed' && !this.strayTaps.isStray) {
      this.#input({ type: 'tap', target: this.#targetAt(press.origin), time: event.timeStamp });
    }
  }

  #lose(event: PointerEvent): void {
    if (this.#pressOf(event)) this.#cancel();
  }

  #cancel(): void {
    if (this.#draggedCard) this.display.send({ type: 'letGo' });
    this.#press = undefined;
  }

  /** A right-click sends a card to its best place. A long touch asks for the menu too, and only keeps it shut. */
  #send(event: MouseEvent): void {
    const card = this.#targetAt(pointOn(this.table, event))?.card;
    if (!card) return;
    event.preventDefault();
    const isLongTouch = this.#press !== undefined && this.#press.first.pointerType !== 'mouse';
    if (isLongTouch || this.strayTaps.isStray || (event.button !== 2 && !event.ctrlKey)) return;
    this.#cancel();
    this.#input({ type: 'send', card });
  }

  /** Left alone, the browser would focus the pressed card, which unfolds its column, or drag a draggable ancestor. */
  #keepFocus(event: MouseEvent): void {
    if (event.button === 1) return;
    event.preventDefault();
    this.#takeFocus();
  }

  /** Even where nothing scrolls, Chromium takes a quick drag for a fling, and spends the next tap on stopping it. */
  #preventFling(event: TouchEvent): void {
    if (this.isOnCards && event.cancelable) event.preventDefault();
  }

  /** The click that follows a touch would land on any button that the move has just put under the finger. */
  #preventClick(event: TouchEvent): void {
    if (!event.cancelable) return;
    event.preventDefault();
    this.#endedAt = undefined;
    this.#takeFocus();
  }

  /** A card's button is clicked by the keyboard and by screen readers. After a tap, that would be the same press twice. */
  #swallowEcho(event: MouseEvent): void {
    if (this.#endedAt !== undefined && event.timeStamp - this.#endedAt < ECHO_MS) event.stopPropagation();
    this.#endedAt = undefined;
  }

  #input(input: Input): void {
    this.display.send({ type: 'input', input });
  }

  #takeFocus(): void {
    if (!this.table.matches(':focus-within')) this.table.focus({ preventScroll: true });
  }

  #pressOf({ pointerId }: PointerEvent): Press | undefined {
    return this.#press?.first.pointerId === pointerId ? this.#press : undefined;
  }

  #targetAt(point: Point): Target | undefined {
    const scene = this.display.scene();
    return scene && targetAt(scene, point);
  }

  #shiftOf({ latest, origin }: Press): Point {
    const { x, y } = pointOn(this.table, latest);
    return { x: x - origin.x, y: y - origin.y };
  }
}
