// Each of these reports on the element's surroundings until its signal aborts.
import type { ErrorDetail } from '../../game/events.js';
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
    report(new Words(nearest?.getAttribute('lang') ?? '', /-([A-Z]{2})\b/.exec(navigator.languages.join())?.[1]));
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

/**
 * HTML ignores the slash in `<canfield-game />`, so the rest of the parent becomes the tag's children, which do not show.
 * Nothing then follows the tag, not even a line break, and its children begin with one or hold what no fallback would.
 */
export function watchClosingTag(host: Element, report: (detail: ErrorDetail) => void, signal: AbortSignal): void {
  const { localName, ownerDocument } = host;
  const check = (): void => {
    const hasContent =
      [...host.children].some((child) => !child.slot) || (!host.children.length && host.textContent?.trim());
    const beginsWithBreak = /^ *\r?\n/.test(host.firstChild?.nodeValue ?? '');
    const isOpen =
      beginsWithBreak ||
      host.querySelector(':not([slot], [slot] *):is(h1, h2, h3, p + p, canfield-game, canfield-diagram)');
    if (host.nextSibling || !hasContent || !isOpen) return;
    report({
      code: 'unclosed-tag',
      message: `The tag hides what follows it. End it with </${localName}>, not with "/>".`,
    });
  };
  if (ownerDocument.readyState === 'loading') ownerDocument.addEventListener('DOMContentLoaded', check, { signal });
  else queueMicrotask(check);
}
