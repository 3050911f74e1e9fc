// How much room the game asks the page for, and how much of it the cards get.
import type { Room } from '../../../table/geometry/layout.js';
import { NOTICE_GAP } from '../views/geometry.js';

/** The windows that frame.css finds too low to fit the game in. Such a frame was not sized for it. */
const TOO_LOW =
  '(min-width: 1px) and (max-height: 300px), (min-width: 1px) and (max-width: 479px) and (max-height: 400px)';
/** A square that fits on A4 and Letter paper with a heading above it, in CSS pixels. */
const PRINTED_SIZE = 640;

function partOf(root: ShadowRoot, selector: string): HTMLElement {
  return root.querySelector(selector) as HTMLElement;
}

/**
 * With no CSS the game fits the viewport. But a frame may in turn fit its content, and then the two chase each other.
 * So in a frame the game stops at the screen's height, and once the frame is too low it goes by the width alone.
 */
export function watchFrame(root: ShadowRoot, signal: AbortSignal): void {
  const view = root.ownerDocument.defaultView;
  if (!view || view === view.top) return;
  const sizer = partOf(root, '.sizer');
  const look = (): void => {
    sizer.style.setProperty('--screen-height', `${view.screen.availHeight}px`);
    if (view.matchMedia(TOO_LOW).matches) sizer.toggleAttribute('data-by-width', true);
  };
  view.addEventListener('resize', look, { signal });
  look();
}

export function watchView(root: ShadowRoot, signal: AbortSignal): void {
  const view = root.ownerDocument.defaultView ?? window;
  const observer = new view.IntersectionObserver((entries) => {
    partOf(root, '.frame').toggleAttribute('data-out-of-view', !entries[entries.length - 1].isIntersecting);
  });
  observer.observe(partOf(root, '.box'));
  signal.addEventListener('abort', () => observer.disconnect());
}

/** No script runs while a page is laid out for paper, so the game is printed as it is on screen, scaled to fit. */
function prepareForPrint(root: ShadowRoot, { offsetWidth, offsetHeight }: HTMLElement): void {
  const scale = Math.min(1, PRINTED_SIZE / Math.max(1, offsetWidth, offsetHeight));
  const { style } = partOf(root, '.sizer');
  style.setProperty('--shown-width', String(offsetWidth));
  style.setProperty('--shown-height', String(offsetHeight));
  style.setProperty('--print-scale', String(scale));
}

/**
 * How much of the columns' room a notice takes. Making that room can change the notice's own height, so for one notice
 * in one room the answer only grows. Otherwise the two could chase each other for ever.
 */
export class CoverGauge {
  #last: { text?: string | null; room?: Room; cover: number } = { cover: 0 };

  measure(root: ShadowRoot, room?: Room): number {
    const notice = root.querySelector<HTMLElement>('.notice:not(.notice-win)');
    const text = notice?.textContent;
    const least = text === this.#last.text && room === this.#last.room ? this.#last.cover : 0;
    this.#last = { text, room, cover: Math.max(least, notice ? notice.offsetHeight + NOTICE_GAP : 0) };
    return this.#last.cover;
  }
}

function measure(root: ShadowRoot): Room {
  const area = partOf(root, '.play-area');
  const areBarsOnTable = area.offsetTop === 0;
  const heightOf = (selector: string): number => partOf(root, selector).offsetHeight;
  return {
    width: area.clientWidth,
    height: area.clientHeight,
    bars: areBarsOnTable ? { top: heightOf('.messages'), bottom: heightOf('.toolbar-room') } : undefined,
    leastFont: heightOf('.font-probe'),
  };
}

/**
 * An observer reports a frame late, and cards must be in place when a method resolves. So this reports at once too, and
 * gives a function that measures again.
 */
export function watchRoom(root: ShadowRoot, report: (room: Room) => void, signal: AbortSignal): () => void {
  const view = root.ownerDocument.defaultView ?? window;
  let last = '';
  const update = (): void => {
    const room = measure(root);
    if (JSON.stringify(room) === last) return;
    last = JSON.stringify(room);
    prepareForPrint(root, partOf(root, '.game'));
    report(room);
  };
  // An observer sees only elements of its own window.
  const observer = new view.ResizeObserver(update);
  for (const selector of ['.play-area', '.messages', '.toolbar-room', '.font-probe']) {
    observer.observe(partOf(root, selector));
  }
  signal.addEventListener('abort', () => observer.disconnect());
  update();
  return update;
}

/** Marks a panel that has more beneath its foot. */
export function markScrolling(root: ShadowRoot): void {
  const panel = root.querySelector('.panel-foot')?.parentElement;
  panel?.toggleAttribute('data-more', panel.scrollHeight - panel.scrollTop - panel.clientHeight > 4);
}
