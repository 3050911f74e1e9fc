import { registry } from '../../lang/registry.js';
import { Words } from '../../lang/words.js';
import type { Presenter } from './presenter.js';

/** The element and its ancestors, through any shadow roots on the way. */
function* ancestry(node: Node | null): Generator<Node> {
  for (; node; node = node.parentNode ?? (node as ShadowRoot).host) yield node;
}

function watchLanguage(host: HTMLElement, presenter: Presenter, signal: AbortSignal): void {
  const ancestors = [...ancestry(host)].filter((node): node is Element => node.nodeType === Node.ELEMENT_NODE);
  const update = (): void => {
    presenter.words = new Words(ancestors.find((each) => each.hasAttribute('lang'))?.getAttribute('lang') ?? '');
    presenter.refresh();
  };
  const changes = new MutationObserver(update);
  for (const each of ancestors) changes.observe(each, { attributeFilter: ['lang'] });
  registry().listeners.add(update);
  signal.addEventListener('abort', () => {
    changes.disconnect();
    registry().listeners.delete(update);
  });
  update();
}

/** Keeps the presenter told of the page's language, colour scheme and visibility, and of midnight. */
export function watchSurroundings(host: HTMLElement, presenter: Presenter, signal: AbortSignal): void {
  const page = host.ownerDocument;
  const view = page.defaultView ?? window;
  const darkScheme = view.matchMedia('(prefers-color-scheme: dark)');
  const update = (event?: Event): void => {
    presenter.controller.attended = !page.hidden && event?.type !== 'pagehide';
    presenter.prefersDark = darkScheme.matches;
    // Timers stand still while a device sleeps, so the date is looked at whenever the page comes back.
    presenter.catchUp();
  };
  darkScheme.addEventListener('change', update, { signal });
  page.addEventListener('visibilitychange', update, { signal });
  for (const type of ['pagehide', 'pageshow']) view.addEventListener(type, update, { signal });
  watchLanguage(host, presenter, signal);
  update();

  let midnight: ReturnType<typeof setTimeout>;
  const awaitMidnight = (): void => {
    midnight = setTimeout(() => (update(), awaitMidnight()), new Date().setHours(24, 0, 0, 0) - Date.now());
  };
  awaitMidnight();
  signal.addEventListener('abort', () => clearTimeout(midnight));
}

/** A style sheet belongs to one document, so an element that is moved to another needs a new one. */
export function keepStyles(host: HTMLElement): void {
  const root = host.shadowRoot!;
  if (root.adoptedStyleSheets?.length || root.querySelector('style')) return;
  const sheet = new host.ownerDocument.defaultView!.CSSStyleSheet();
  sheet.replaceSync((host.constructor as unknown as { style: string }).style);
  root.adoptedStyleSheets = [sheet];
}
