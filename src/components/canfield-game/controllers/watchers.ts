// Each of these reports on the element's surroundings until its signal aborts.
import { registry } from '../../../lang/registry.js';
import { Words } from '../../../lang/words.js';
import type { Size } from '../../../table/layout.js';

/** The element and those around it, nearest first, through any shadow roots on the way. */
function ancestry(element: Element | null | undefined): Element[] {
  if (!element) return [];
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return [element, ...ancestry(element.parentElement ?? host)];
}

/** Reports at once, and whenever the nearest `lang` changes or a language is registered. */
export function watchLanguage(host: Element, report: (words: Words) => void, signal: AbortSignal): void {
  const elements = ancestry(host);
  const update = (): void => {
    const nearest = elements.find((element) => element.hasAttribute('lang'));
    report(new Words(nearest?.getAttribute('lang') ?? ''));
  };
  const observer = new MutationObserver(update);
  for (const element of elements) observer.observe(element, { attributeFilter: ['lang'] });
  registry().listeners.add(update);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    registry().listeners.delete(update);
  });
  update();
}

/** Reports at once too: an observer first does so a frame later, and cards must be in place when a method resolves. */
export function watchSize(element: Element, report: (size: Size) => void, signal: AbortSignal): void {
  const measure = (): void => report({ width: element.clientWidth, height: element.clientHeight });
  // An observer sees only elements of its own window.
  const observer = new (element.ownerDocument.defaultView ?? window).ResizeObserver(measure);
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
  measure();
}

export function watchMidnight(report: () => void, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout>;
  const wait = (): void => {
    const untilMidnight = new Date().setHours(24, 0, 0, 0) - Date.now();
    timer = setTimeout(() => {
      report();
      wait();
    }, untilMidnight);
  };
  wait();
  signal.addEventListener('abort', () => clearTimeout(timer));
}
