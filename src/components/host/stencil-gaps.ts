// What Stencil leaves undone for an element that can go anywhere.
import { attributeOf } from '../../engine/options.js';
import { DEFAULT_SETTINGS } from '../../settings/settings.js';

/**
 * The properties that a page set before the element was defined, where the tag has the attribute too. They are newer,
 * but Stencil lets the attribute overwrite them. Call it in the constructor, before that happens.
 */
export function earlyProperties(host: HTMLElement): object {
  const isContested = (name: string): boolean => name in DEFAULT_SETTINGS && host.hasAttribute(attributeOf(name));
  return Object.fromEntries(Object.entries(host).filter(([name]) => isContested(name)));
}

/** A shadow root drops its adopted sheets when it moves to another document, and Stencil adopts them only once. */
export function restoreStyles(host: Element, root: ShadowRoot): void {
  const view = host.ownerDocument.defaultView;
  if (!view || root.adoptedStyleSheets.length) return;
  const sheet = new view.CSSStyleSheet();
  // Stencil compiles the component's style sheets into this.
  sheet.replaceSync(String(Reflect.get(host.constructor, 'style')));
  root.adoptedStyleSheets = [sheet];
}

/** Lets a method wait until the DOM shows what it did. Stencil has no such promise in this output target. */
export class RenderTracker {
  #pending?: Promise<void>;
  #resolve?: () => void;

  begin(): void {
    this.#pending ??= new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  end(): void {
    this.#pending = undefined;
    this.#resolve?.();
  }

  /** One render can lead to another, as the first does once the table has been measured. */
  async settled(): Promise<void> {
    while (this.#pending) await this.#pending;
  }
}
