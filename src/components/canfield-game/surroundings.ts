import { registry } from '../../lang/registry.js';
import { Words } from '../../lang/words.js';
import type { Presenter } from './presenter.js';

function watchLanguage(host: HTMLElement, presenter: Presenter, signal: AbortSignal): void {
  // The element and its ancestors, through any shadow roots on the way.
  const ancestors: Node[] = [];
  for (let node: Node = host; node; node = node.parentNode ?? (node as ShadowRoot).host) ancestors.push(node);
  const update = (): void => {
    presenter.words = new Words(ancestors.flatMap((each) => (each as Element).getAttribute?.('lang') ?? [])[0] ?? '');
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
  const view = page.defaultView!;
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

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** Games share a style sheet; but a sheet belongs to one document, and an element can be moved to another. */
export function adoptStyles(host: HTMLElement): void {
  const page = host.ownerDocument;
  if (!sheets.has(page)) {
    sheets.set(page, new page.defaultView!.CSSStyleSheet());
    // Stencil compiles the component's `styleUrl` into this.
    sheets.get(page)!.replaceSync((host.constructor as unknown as { style: string }).style);
  }
  host.shadowRoot!.adoptedStyleSheets = [sheets.get(page)!];
}
