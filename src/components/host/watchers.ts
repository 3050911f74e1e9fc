// Each of these reports on the element's surroundings until its signal aborts.
import { registry } from '../../lang/registry.js';
import { Words } from '../../lang/words.js';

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

/** Reports whether the page shows the element, in view or not. A closed dialog, tab or `<details>` does not. */
export function watchShowing(host: Element, report: (isShown: boolean) => void, signal: AbortSignal): void {
  const view = host.ownerDocument.defaultView ?? window;
  // The first is silent inside a closed `<details>`, and the second while the element is scrolled out of view.
  const observers = [
    new view.ResizeObserver((entries) => report(entries[entries.length - 1].contentRect.width > 0)),
    new view.IntersectionObserver((entries) => report(entries[entries.length - 1].boundingClientRect.width > 0)),
  ];
  for (const observer of observers) {
    observer.observe(host);
    signal.addEventListener('abort', () => observer.disconnect());
  }
}

/** A timer stands still while the device sleeps, so one that is set for midnight may come hours late. */
const LONGEST_WAIT_MS = 20_000;

/** Reports whenever the date may have changed. */
export function watchDate(report: () => void, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout>;
  const wait = (): void => {
    const untilMidnight = new Date().setHours(24, 0, 0, 0) - Date.now();
    timer = setTimeout(
      () => {
        report();
        wait();
      },
      Math.min(untilMidnight, LONGEST_WAIT_MS),
    );
  };
  wait();
  signal.addEventListener('abort', () => clearTimeout(timer));
}
